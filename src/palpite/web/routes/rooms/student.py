"""Joining a room and playing in it. Moves go through the routes of any other game."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel, Field

from palpite.play.rooms import student
from palpite.play.rooms.progress import kind_of, recall_question
from palpite.play.rooms.report import LABELS
from palpite.web.rendering.pages import render
from palpite.web.routes.dependencies import STORES_SOMETHING, TheServices
from palpite.web.routes.idempotency import RetrySafeRoute
from palpite.web.routes.rooms.access import SameSeatsVisit, StudentsVisit
from palpite.web.views import GameView, view_of

router = APIRouter(prefix="/rooms/{code}", tags=["rooms"], route_class=RetrySafeRoute)
pages = APIRouter()


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str


class Recall(BaseModel):
    round: int
    number: int
    word: str = Field(max_length=500)


@router.post("/players", dependencies=STORES_SOMETHING)
def join(
    name: Annotated[str, Body()],
    visit: StudentsVisit,
    services: TheServices,
    returning: Annotated[bool, Body(description="To a seat left on this device.")] = False,
) -> SeatView:
    """Asking again returns the same seat."""
    seat = student.join(services, visit, name, returning)
    return SeatView(seat.id, seat.name)


@router.post("/leave", status_code=204)
def leave(visit: SameSeatsVisit, services: TheServices) -> None:
    """Pass the device to the next student."""
    student.leave(services, visit)


@router.post(
    "/next",
    dependencies=STORES_SOMETHING,
    response_model=GameView,
    responses={204: {"description": "No word is left"}},
)
def next_game(visit: StudentsVisit, services: TheServices) -> Any:
    """The player's game in play, or else the next one."""
    saved = student.next_game(services, visit)
    return view_of(services, saved) if saved else Response(status_code=204)


@router.post("/recall", status_code=204)
def recall(answer: Recall, visit: SameSeatsVisit, services: TheServices) -> None:
    """Answer the question that the student's page shows."""
    student.recall(services, visit, answer.round, answer.number, answer.word)


@pages.get("/sala/{code}")
def room_page(request: Request, visit: StudentsVisit, services: TheServices) -> Response:
    room, seat = visit.room, visit.seat
    closed = room.is_closed(services.clock())
    step = student.step(services, visit) if seat and not closed else None
    values = {
        "code": room.code,
        "title": room.title,
        "locked": room.locked,
        "closed": closed,
        "seat": seat,
        "left_here": student.names_left_here(services, visit),
        "step": step,
        "kind": step and kind_of(room, step.word),
        "hint": step and step.task == "recall" and recall_question(room, step.word),
        # Not before the end, or the list would give the recall step away.
        "results": student.results(services, visit) if seat and not step else [],
        "labels": LABELS,
    }
    return render(request, "rooms/student.html", values)
