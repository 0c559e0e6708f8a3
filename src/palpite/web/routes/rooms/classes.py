"""A teacher's classes, and their pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.play import apart
from palpite.play.rooms import classes, gradebook, roll, sizes, teacher
from palpite.play.services import Services
from palpite.records import Pupil, Room, SchoolClass
from palpite.web.rendering.pages import render, render_apart
from palpite.web.routes.dependencies import STORES_SOMETHING, Id, PlayerId, TheServices
from palpite.web.routes.idempotency import RetrySafeRoute
from palpite.web.routes.rooms.results import download

router = APIRouter(prefix="/classes", tags=["classes"], route_class=RetrySafeRoute)
pages = APIRouter(prefix="/turma")

MAX_BODY = 2 * roll.MAX_PUPILS * roll.MAX_LINE_LENGTH


class SentClass(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=teacher.MAX_TITLE_LENGTH)
    roll: str = Field(description="A name on each line, with an e-mail or a number if you wish.")


@dataclass(frozen=True)
class ClassView:
    id: str
    name: str
    roll: Sequence[Pupil]


def _own_class(id: Id, player_id: PlayerId, services: TheServices) -> SchoolClass:
    return classes.require(services, player_id, id)


OwnClass = Annotated[SchoolClass, Depends(_own_class)]


def view_of_class(school_class: SchoolClass) -> ClassView:
    return ClassView(school_class.id, school_class.name, school_class.roll)


@router.get("")
def all_classes(player_id: PlayerId, services: TheServices) -> list[ClassView]:
    return [view_of_class(each) for each in classes.of_teacher(services, player_id)]


@router.post("", dependencies=STORES_SOMETHING)
def add_class(sent: SentClass, player_id: PlayerId, services: TheServices) -> ClassView:
    return view_of_class(classes.add(services, player_id, sent.name, sent.roll))


@router.put("/{id}", dependencies=STORES_SOMETHING)
def change_class(sent: SentClass, own: OwnClass, services: TheServices) -> ClassView:
    """A pupil with the same e-mail, number or name as before keeps their id and their grades."""
    return view_of_class(classes.change(services, own, sent.name, sent.roll))


@router.delete("/{id}", status_code=204)
def delete_class(id: Id, player_id: PlayerId, services: TheServices) -> None:
    """Its rooms stay, with their students' short names."""
    classes.delete(services, player_id, id)


@router.get("/{id}/gradebook.csv", response_class=Response)
def class_gradebook(
    own: OwnClass, services: TheServices, by: gradebook.MatchBy = "email"
) -> Response:
    """For Moodle, with a column for each room."""
    rooms = gradebook.rooms_of(services, own.id)
    job = partial(gradebook.to_csv, own.roll, rooms, by)
    return download(apart.run(services, job, sizes.have_many_games(services, rooms)), "moodle.csv")


@pages.get("")
def new_class_page(request: Request) -> Response:
    return render(request, "rooms/class.html", {"school_class": None})


@pages.get("/{id}")
def class_page(request: Request, own: OwnClass, services: TheServices) -> Response:
    rooms = gradebook.rooms_of(services, own.id)
    values = {
        "school_class": own,
        "roll_text": roll.as_text(own.roll),
        "rooms": rooms,
        "left_out": gradebook.left_out(own.roll),
    }
    gather, is_heavy = partial(_results, own, rooms), sizes.have_many_games(services, rooms)
    return render_apart(request, "rooms/class.html", values, gather, is_heavy)


def _results(own: SchoolClass, rooms: Sequence[Room], services: Services) -> dict[str, object]:
    return {
        "lines": gradebook.lines(services, own.roll, rooms),
        "kept_missing": gradebook.words_kept_missing(services, rooms),
    }
