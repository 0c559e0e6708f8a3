"""A teacher's classes, and their pages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.errors import BadInput, NotFound
from palpite.features.classrooms import (
    assigning,
    class_spreadsheets,
    classes,
    gradebook,
    short_names,
    sizes,
    teacher,
)
from palpite.features.classrooms.models import Pupil, Room, SchoolClass
from palpite.features.classrooms.rolls import pupils
from palpite.features.classrooms.routes.results import MaxGrade, download
from palpite.i18n import _
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, Id, PlayerId, TheServices
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.rendering import render, render_offloaded
from palpite.web.services import Services
from palpite.words.letters import fold

router = APIRouter(prefix="/classes", tags=["classes"], route_class=RetrySafeRoute)
pages = APIRouter(prefix="/turma")

MAX_BODY = 2 * pupils.MAX_PUPILS * pupils.MAX_CELL_LENGTH


class SentPupil(BaseModel):
    """With an id, a field that is not sent stays as it is. Null takes an e-mail or a number off."""

    model_config = ConfigDict(extra="forbid")

    id: str | None = Field(None, max_length=64, description="None for a new student.")
    name: str
    email: str | None = None
    number: str | None = None
    near_misses_count: bool = False
    removed: bool = Field(False, description="Ignored, so that an answer can be sent back.")


class SentClass(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=teacher.MAX_TITLE_LENGTH)
    roll: str | None = Field(None, description="A name on each line. Send this or `pupils`.")
    pupils: list[SentPupil] | None = Field(None, description="Whoever is left out is hidden.")
    version: str | None = Field(None, description="Save only if the class is still at this one.")

    def sent_roll(self) -> classes.SentRoll:
        if self.pupils is None and self.roll is not None:
            return self.roll
        if self.pupils is not None and self.roll is None:
            return [
                each.model_dump(exclude_unset=True, exclude={"removed"}) for each in self.pupils
            ]
        raise BadInput("bad_roll", _("Send either “roll” or “pupils”."))


@dataclass(frozen=True)
class ClassView:
    id: str
    name: str
    roll: Sequence[Pupil]
    removed: Sequence[Pupil]
    version: str


def _own_class(id: Id, player_id: PlayerId, services: TheServices) -> SchoolClass:
    return classes.require(services, player_id, id)


OwnClass = Annotated[SchoolClass, Depends(_own_class)]


def view_of_class(school_class: SchoolClass) -> ClassView:
    removed = [pupil for pupil in school_class.pupils if pupil.removed]
    version = classes.version_of(school_class)
    return ClassView(school_class.id, school_class.name, school_class.roll, removed, version)


@router.get("")
def all_classes(player_id: PlayerId, services: TheServices) -> list[ClassView]:
    return [view_of_class(each) for each in classes.of_teacher(services, player_id)]


@router.post("", dependencies=QUOTA_AND_IDEMPOTENCY)
async def add_class(sent: SentClass, player_id: PlayerId, services: TheServices) -> ClassView:
    return view_of_class(await classes.add(services, player_id, sent.name, sent.sent_roll()))


@router.get("/{id}")
def one_class(own: OwnClass) -> ClassView:
    return view_of_class(own)


@router.put("/{id}", dependencies=QUOTA_AND_IDEMPOTENCY)
async def change_class(sent: SentClass, own: OwnClass, services: TheServices) -> ClassView:
    """Text is matched with the earlier roll, and is refused if it is not clear who is who."""
    changed = await classes.change(services, own, sent.name, sent.sent_roll(), sent.version)
    await to_thread.run_sync(assigning.seat_newcomers, services, own, changed)
    return view_of_class(changed)


@router.delete("/{id}", status_code=204)
def delete_class(id: Id, player_id: PlayerId, services: TheServices) -> None:
    """Its rooms stay, with their students' short names."""
    classes.delete(services, player_id, id)


@router.get("/{id}/gradebook.csv", response_class=Response)
async def class_gradebook(
    own: OwnClass,
    services: TheServices,
    by: gradebook.MatchBy = "email",
    max_grade: MaxGrade = gradebook.MOODLES_MAX_GRADE,
    room: Annotated[str, Query(description="A room's code, instead of the average.")] = "",
) -> Response:
    """For Moodle. It has the pupils who have a grade, and an e-mail or a number."""
    its_rooms = await to_thread.run_sync(gradebook.rooms_of, services, own.id)
    rooms = [each for each in its_rooms if room in ("", each.code)]
    if room and not rooms:
        raise NotFound("no_such_room", _("That room is no longer this class’s. Reload the page."))
    title = gradebook.title_of(rooms[0]) if room else str(_("{name}: average", name=own.name))
    job = partial(gradebook.to_csv, own.roll, rooms, title, by, max_grade)
    content = await services.offload(job, await sizes.have_many_games(services, rooms))
    return download(content, f"moodle-{room or _file_name(own)}.csv")


@router.get("/{id}/results.csv", response_class=Response)
async def class_results_csv(own: OwnClass, services: TheServices) -> Response:
    content = await _made_by(class_spreadsheets.to_csv, own, services)
    return download(content, f"{_file_name(own)}.csv")


@router.get("/{id}/results.xlsx", response_class=Response)
async def class_results_xlsx(own: OwnClass, services: TheServices) -> Response:
    content = await _made_by(class_spreadsheets.to_xlsx, own, services)
    return download(content, f"{_file_name(own)}.xlsx")


@pages.get("")
def new_class_page(request: Request) -> Response:
    values: dict[str, object] = {
        "max_name_length": teacher.MAX_TITLE_LENGTH,
        "school_class": None,
        "namesakes": {},
    }
    return render(request, "classrooms/class.html", values)


@pages.get("/{id}")
async def class_page(request: Request, own: OwnClass, services: TheServices) -> Response:
    rooms = await to_thread.run_sync(gradebook.rooms_of, services, own.id)
    values = {
        "max_name_length": teacher.MAX_TITLE_LENGTH,
        "school_class": view_of_class(own),
        "namesakes": short_names.of_namesakes(own.roll),
        "rooms": rooms,
        "left_out": gradebook.left_out(own.roll),
    }
    gather, is_heavy = partial(_results, own, rooms), await sizes.have_many_games(services, rooms)
    return await render_offloaded(request, "classrooms/class.html", values, gather, is_heavy)


async def _made_by(
    write: Callable[[Sequence[Pupil], Sequence[Room], Services], bytes],
    own: SchoolClass,
    services: Services,
) -> bytes:
    rooms = await to_thread.run_sync(gradebook.rooms_of, services, own.id)
    job = partial(write, own.roll, rooms)
    return await services.offload(job, await sizes.have_many_games(services, rooms))


def _file_name(own: SchoolClass) -> str:
    """A header holds only ASCII."""
    return "-".join(re.findall("[A-Z0-9]+", fold(own.name))) or own.id


def _results(own: SchoolClass, rooms: Sequence[Room], services: Services) -> dict[str, object]:
    return {
        "lines": gradebook.lines(services, own.roll, rooms),
        "kept_missing": gradebook.words_kept_missing(services, rooms),
    }
