"""The students' API and pages. Moves go through the routes of any other game."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from palpite.features.classrooms import claims, classes, grades, login, progress, recall, seating
from palpite.features.classrooms.login import Visit
from palpite.features.classrooms.progress import kind_of
from palpite.features.classrooms.queries import seats
from palpite.features.classrooms.queries.rooms import NoSuchRoom
from palpite.features.classrooms.rolls.short_names import short_names
from palpite.features.classrooms.routes.dependencies import (
    KEY_COOKIE,
    SameSeatsVisit,
    StudentsVisit,
    remember,
    visit_to,
)
from palpite.features.play.views import GameView, view_of
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, TheServices, identify, services_of
from palpite.web.idempotency import IDEMPOTENCY, RetrySafeRoute
from palpite.web.refusals import json_refusal, wants_a_page
from palpite.web.rendering import render
from palpite.web.services import Services

api = APIRouter(prefix="/rooms/{code}", tags=["rooms"], route_class=RetrySafeRoute)
pages = APIRouter()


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


@api.post("/players", dependencies=[IDEMPOTENCY])
def join(code: str, joining: Joining, request: Request) -> SeatView:
    """Asking again returns the same seat."""
    services, visit = services_of(request), visit_to(request, code)
    who = seating.identify(services, visit.room, joining.name, joining.pupil)
    seat = seating.join(services, visit, who, joining.returning, joining.namesake)
    return SeatView(seat.id, seat.name)


@api.post("/not-me", status_code=204)
def give_up_seat(visit: SameSeatsVisit, services: TheServices) -> None:
    """Give up a seat that was taken by mistake. 409 once it has a guess or a final grade."""
    seating.give_up(services, visit)


@api.post("/leave", status_code=204)
def leave(visit: SameSeatsVisit, services: TheServices) -> None:
    """Pass the device to the next student."""
    seating.leave(services, visit)


@api.post("/claim", status_code=204, dependencies=QUOTA_AND_IDEMPOTENCY)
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


@api.delete("/claim", status_code=204)
def withdraw_claim(visit: StudentsVisit, services: TheServices) -> None:
    claims.withdraw(services, visit)


@api.post(
    "/next",
    dependencies=[IDEMPOTENCY],
    response_model=GameView,
    responses={204: {"description": "No word is left, or the teacher has not started"}},
)
def next_game(code: str, request: Request) -> Any:
    """The player's game in play, or else the next one."""
    services = services_of(request)
    saved = progress.next_game(services, visit_to(request, code))
    return view_of(services, saved) if saved else Response(status_code=204)


@api.post("/recall", status_code=204)
def answer_recall(answer: Recall, visit: SameSeatsVisit, services: TheServices) -> None:
    """Answer the question that the student's page shows."""
    recall.answer(services, visit, answer.round, answer.number, answer.word, answer.question)


@pages.get("/entrar", dependencies=[Depends(identify)])
def code_page(request: Request) -> Response:
    return render(request, "classrooms/enter.html", {"problem": "", "typed": ""})


@pages.get("/sala/{code}")
def room_page(request: Request, code: str, name: str = "", pupil: str = "") -> Response:
    """`name` or `pupil` is who a student said that they are, when a seat has that name already."""
    identify(request)
    services, visit = services_of(request), visit_to(request, code)
    room = visit.room
    values = {
        "room": room,
        "closed": room.is_closed(services.clock()),
        "seat": visit.seat,
        "claim": claims.of_visitor(services, visit),
    }
    if visit.seat and not visit.seat.removed:
        return render(
            request, "classrooms/student.html", values | _student_page_values(services, visit)
        )
    response = render(
        request, "classrooms/join.html", values | _join_page_values(services, visit, name, pupil)
    )
    remember(request, response, room.code, KEY_COOKIE, login.key_of(room))
    return response


@pages.get("/sala/{code}/engano")
def wrong_name_page(request: Request, visit: StudentsVisit, services: TheServices) -> Response:
    """For a student who has joined under a name that is not theirs."""
    if visit.seat is None or visit.seat.removed:
        return RedirectResponse(f"/sala/{visit.room.code}")
    values = {
        "room": visit.room,
        "seat": visit.seat,
        "must_ask": not seating.may_give_up(services, visit.room, visit.seat),
        "roll": short_names(classes.roll_of(services, visit.room)),
    }
    return render(request, "classrooms/wrong_name.html", values)


def _join_page_values(services: Services, visit: Visit, name: str, pupil: str) -> dict[str, object]:
    who = seating.identify(services, visit.room, name, pupil) if name or pupil else None
    taken = seats.of_room(services.database, visit.room.code) if who else []
    return {
        "roll": short_names(classes.roll_of(services, visit.room)),
        "left_here": [seat for seat in visit.own if not seat.removed],
        "who": who,
        "namesakes": seating.seats_answering_to(who, taken) if who else [],
    }


def _student_page_values(services: Services, visit: Visit) -> dict[str, object]:
    room = visit.room
    step = progress.current_step(services, room, visit.seated)
    return {
        "step": step,
        "kind": step and kind_of(room, step.word),
        "hint": step and step.task == "recall" and recall.question(room, step.word),
        # Not before the end, or the list would give the recall step away.
        "results": None if step else progress.results(services, visit),
        "rule": grades.rule(room),
    }


async def refuse_unknown_room(request: Request, error: NoSuchRoom) -> Response:
    """Most likely a slip, which the student can see and correct."""
    if not wants_a_page(request):
        return json_refusal(error)
    values = {"problem": error, "typed": request.path_params.get("code", "")}
    return render(request, "classrooms/enter.html", values, 404)
