"""Joining a room and playing in it. Moves go through the routes of any other game."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from palpite.features.classrooms import claims, recall, seating, student
from palpite.features.classrooms.routes.access import SameSeatsVisit, StudentsVisit, visit_to
from palpite.features.play.views import GameView, view_of
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, TheServices, services_of
from palpite.web.idempotency import IDEMPOTENCY, RetrySafeRoute

router = APIRouter(prefix="/rooms/{code}", tags=["rooms"], route_class=RetrySafeRoute)


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str


class Who(BaseModel):
    name: str = ""
    pupil: str | None = Field(None, description="An id on the room's roll, instead of `name`.")


class Joining(Who):
    returning: bool = Field(
        False, description="To a seat left on this device. If it was played, it must be claimed."
    )
    namesake: seating.Namesake = Field(
        None, description="If a seat has this name, `ask` is 409. Otherwise the name is numbered."
    )


class Claiming(Who):
    seat: str | None = Field(None, description="A seat's id, instead of a new seat.")
    rename: bool = Field(False, description="Ask that this device's seat become that student's.")


class Recall(BaseModel):
    round: int
    number: int
    word: str = Field(max_length=500)
    question: str | None = Field(None, description="The answer is dropped if this has changed.")


@router.post("/players", dependencies=[IDEMPOTENCY])
def join(code: str, joining: Joining, request: Request) -> SeatView:
    """Asking again returns the same seat."""
    services, visit = services_of(request), visit_to(request, code)
    who = seating.identify(services, visit.room, joining.name, joining.pupil)
    seat = seating.join(services, visit, who, joining.returning, joining.namesake)
    return SeatView(seat.id, seat.name)


@router.post("/not-me", status_code=204)
def give_up_seat(visit: SameSeatsVisit, services: TheServices) -> None:
    """Give up a seat that was taken by mistake. 409 once it has a guess or a final grade."""
    seating.give_up(services, visit)


@router.post("/leave", status_code=204)
def leave(visit: SameSeatsVisit, services: TheServices) -> None:
    """Pass the device to the next student."""
    seating.leave(services, visit)


@router.post("/claim", status_code=204, dependencies=QUOTA_AND_IDEMPOTENCY)
def claim(claiming: Claiming, visit: SameSeatsVisit, services: TheServices) -> None:
    """Ask the teacher for a seat."""
    if claiming.seat:
        claims.ask_for_seat(services, visit, claiming.seat)
        return
    who = seating.identify(services, visit.room, claiming.name, claiming.pupil)
    if claiming.rename:
        claims.ask_to_rename(services, visit, who)
    else:
        claims.ask_to_join(services, visit, who)


@router.delete("/claim", status_code=204)
def withdraw_claim(visit: StudentsVisit, services: TheServices) -> None:
    claims.withdraw(services, visit)


@router.post(
    "/next",
    dependencies=[IDEMPOTENCY],
    response_model=GameView,
    responses={204: {"description": "No word is left, or the teacher has not started"}},
)
def next_game(code: str, request: Request) -> Any:
    """The player's game in play, or else the next one."""
    services = services_of(request)
    saved = student.next_game(services, visit_to(request, code))
    return view_of(services, saved) if saved else Response(status_code=204)


@router.post("/recall", status_code=204)
def answer_recall(answer: Recall, visit: SameSeatsVisit, services: TheServices) -> None:
    """Answer the question that the student's page shows."""
    recall.answer(services, visit, answer.round, answer.number, answer.word, answer.question)
