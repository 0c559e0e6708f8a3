"""A teacher's classes: their API, their pages, and what the roll's editor asks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.errors import BadInput, NotFound
from palpite.features.classrooms import classes, gradebook, seating, teacher
from palpite.features.classrooms.models import Pupil, Room, SchoolClass
from palpite.features.classrooms.queries.rooms import of_class
from palpite.features.classrooms.rolls import records, short_names
from palpite.features.classrooms.rolls.review import Cells, review
from palpite.features.classrooms.routes import results
from palpite.features.classrooms.routes.results import MaxGrade, download
from palpite.features.lists.editor import Remark, SkippedRow, as_remarks, as_skipped_rows
from palpite.features.lists.routes import FILE_AS_BODY, File, Separator
from palpite.i18n import _
from palpite.rolls.columns import Role
from palpite.rolls.limits import MAX_CELL_LENGTH, MAX_PUPILS
from palpite.rolls.reading import read_sheet
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, Id, PlayerId, TheServices, identify
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.rendering import render, render_offloaded
from palpite.web.services import Services
from palpite.words.letters import fold

api = APIRouter(tags=["classes"], route_class=RetrySafeRoute)
pages = APIRouter(prefix="/turma", dependencies=[Depends(identify)])

MAX_BODY = 2 * MAX_PUPILS * MAX_CELL_LENGTH
_DOUBTS_SHOWN = 20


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


@api.get("/classes")
def all_classes(player_id: PlayerId, services: TheServices) -> list[ClassView]:
    return [view_of_class(each) for each in classes.of_teacher(services, player_id)]


@api.post("/classes", dependencies=QUOTA_AND_IDEMPOTENCY)
async def add_class(sent: SentClass, player_id: PlayerId, services: TheServices) -> ClassView:
    return view_of_class(await classes.add(services, player_id, sent.name, sent.sent_roll()))


@api.get("/classes/{id}")
def one_class(own: OwnClass) -> ClassView:
    return view_of_class(own)


@api.put("/classes/{id}", dependencies=QUOTA_AND_IDEMPOTENCY)
async def change_class(sent: SentClass, own: OwnClass, services: TheServices) -> ClassView:
    """Text is matched with the earlier roll, and is refused if it is not clear who is who."""
    changed = await classes.change(services, own, sent.name, sent.sent_roll(), sent.version)
    await to_thread.run_sync(seating.seat_newcomers, services, own, changed)
    return view_of_class(changed)


@api.delete("/classes/{id}", status_code=204)
def delete_class(id: Id, player_id: PlayerId, services: TheServices) -> None:
    """Its rooms stay, with their students' short names."""
    classes.delete(services, player_id, id)


@api.get("/classes/{id}/gradebook.csv", response_class=Response)
async def class_gradebook(
    own: OwnClass,
    services: TheServices,
    by: gradebook.MatchBy = "email",
    max_grade: MaxGrade = gradebook.MOODLES_MAX_GRADE,
    room: Annotated[str, Query(description="A room's code, instead of the average.")] = "",
) -> Response:
    """For Moodle. It has the pupils who have a grade, and an e-mail or a number."""
    its_rooms = await to_thread.run_sync(of_class, services.database, own.id)
    rooms = [each for each in its_rooms if room in ("", each.code)]
    if room and not rooms:
        raise NotFound("no_such_room", _("That room is no longer this class’s. Reload the page."))
    title = gradebook.title_of(rooms[0]) if room else str(_("{name}: average", name=own.name))
    job = partial(gradebook.moodle_csv, own.roll, rooms, title, by, max_grade)
    content = await services.offload(job, await results.have_many_games(services, rooms))
    return download(content, f"moodle-{room or _file_name(own)}.csv")


@api.get("/classes/{id}/results.csv", response_class=Response)
async def class_results_csv(own: OwnClass, services: TheServices) -> Response:
    content = await _made_by(gradebook.to_csv, own, services)
    return download(content, f"{_file_name(own)}.csv")


@api.get("/classes/{id}/results.xlsx", response_class=Response)
async def class_results_xlsx(own: OwnClass, services: TheServices) -> Response:
    content = await _made_by(gradebook.to_xlsx, own, services)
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
    rooms = await to_thread.run_sync(of_class, services.database, own.id)
    values = {
        "max_name_length": teacher.MAX_TITLE_LENGTH,
        "school_class": view_of_class(own),
        "namesakes": short_names.of_namesakes(own.roll),
        "rooms": rooms,
        "left_out": gradebook.left_out(own.roll),
    }
    gather, is_heavy = partial(_results, own, rooms), await results.have_many_games(services, rooms)
    return await render_offloaded(request, "classrooms/class.html", values, gather, is_heavy)


async def _made_by(
    write: Callable[[Sequence[Pupil], Sequence[Room], Services], bytes],
    own: SchoolClass,
    services: Services,
) -> bytes:
    rooms = await to_thread.run_sync(of_class, services.database, own.id)
    job = partial(write, own.roll, rooms)
    return await services.offload(job, await results.have_many_games(services, rooms))


def _file_name(own: SchoolClass) -> str:
    """A header holds only ASCII."""
    return "-".join(re.findall("[A-Z0-9]+", fold(own.name))) or own.id


def _results(own: SchoolClass, rooms: Sequence[Room], services: Services) -> dict[str, object]:
    return {
        "lines": gradebook.lines(services, own.roll, rooms),
        "misses": gradebook.misses_in(services, rooms),
    }


@dataclass(frozen=True, kw_only=True)
class RollTable:
    rows: list[list[str]]  # The header, if any, comes first.
    roles: list[Role]
    has_header: bool
    left_out: list[str | None]  # For each row, why it seems to be no student of the class.
    skipped: list[SkippedRow]
    warnings: list[Remark]


class RollToReview(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rows: list[Cells] = Field(max_length=2 * MAX_PUPILS)
    earlier: list[Pupil] = Field(max_length=records.MAX_WITH_REMOVED)


@dataclass(frozen=True, kw_only=True)
class RollVerdict:
    name: str
    email: str | None
    number: str | None
    was: str | None  # An id from `earlier`.
    is_doubtful: bool
    has_namesake: bool
    problem: str | None


@api.post("/rolls/table", openapi_extra=FILE_AS_BODY)
async def roll_as_table(
    body: File, services: TheServices, separator: Separator = None
) -> RollTable:
    """Read a roll for the editor."""
    sheet = await services.workers.run(read_sheet, body, separator)
    header = [sheet.header] if sheet.header else []
    reasons = [str(row.left_out) if row.left_out else None for row in sheet.rows]
    doubts = [Remark("unclear_roll", str(doubt)) for doubt in sheet.doubts[:_DOUBTS_SHOWN]]
    return RollTable(
        rows=header + [row.cells for row in sheet.rows],
        roles=sheet.roles,
        has_header=bool(header),
        left_out=[None, *reasons] if header else reasons,
        skipped=as_skipped_rows(sheet.skipped),
        warnings=doubts + as_remarks(sheet.warnings),
    )


@api.post("/rolls/verdicts")
async def review_roll(sent: RollToReview, services: TheServices) -> list[RollVerdict]:
    """The record that each of the editor's rows gives, and who it was on the earlier roll."""
    return [
        RollVerdict(
            name=verdict.pupil.name,
            email=verdict.pupil.email,
            number=verdict.pupil.number,
            was=verdict.was.id if verdict.was else None,
            is_doubtful=verdict.is_doubtful,
            has_namesake=verdict.has_namesake,
            problem=str(verdict.problem) if verdict.problem else None,
        )
        for verdict in await services.workers.run(review, sent.rows, sent.earlier)
    ]
