"""The students' pages: typing the code, the room's door, and their own seat."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from palpite.features.classrooms import claims, classes, grades, recall, seating, student, visits
from palpite.features.classrooms.progress import kind_of
from palpite.features.classrooms.queries.rooms import NoSuchRoom
from palpite.features.classrooms.routes.access import KEY_COOKIE, StudentsVisit, remember, visit_to
from palpite.features.classrooms.short_names import short_names
from palpite.features.classrooms.visits import Visit
from palpite.web.dependencies import TheServices, identify, services_of
from palpite.web.refusals import json_refusal, wants_a_page
from palpite.web.rendering import render
from palpite.web.services import Services

router = APIRouter()


@router.get("/entrar", dependencies=[Depends(identify)])
def code_page(request: Request) -> Response:
    return render(request, "classrooms/enter.html", {"problem": "", "typed": ""})


@router.get("/sala/{code}")
def room_page(request: Request, code: str, name: str = "", pupil: str = "") -> Response:
    """`name` or `pupil` is who a student said that they are, when a seat has that name already."""
    services, visit = services_of(request), visit_to(request, code)
    room = visit.room
    values = {
        "room": room,
        "closed": room.is_closed(services.clock()),
        "seat": visit.seat,
        "claim": claims.of_visitor(services, visit),
    }
    if visit.seat and not visit.seat.removed:
        return render(request, "classrooms/student.html", values | _in_the_seat(services, visit))
    response = render(
        request, "classrooms/join.html", values | _at_the_door(services, visit, name, pupil)
    )
    remember(request, response, room.code, KEY_COOKIE, visits.key_of(room))
    return response


@router.get("/sala/{code}/engano")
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


def _at_the_door(services: Services, visit: Visit, name: str, pupil: str) -> dict[str, object]:
    who = seating.identify(services, visit.room, name, pupil) if name or pupil else None
    taken = seating.seats_of(services, visit.room) if who else []
    return {
        "roll": short_names(classes.roll_of(services, visit.room)),
        "left_here": [seat for seat in visit.own if not seat.removed],
        "who": who,
        "namesakes": seating.seats_answering_to(who, taken) if who else [],
    }


def _in_the_seat(services: Services, visit: Visit) -> dict[str, object]:
    room = visit.room
    step = student.step(services, room, visit.seated)
    return {
        "step": step,
        "kind": step and kind_of(room, step.word),
        "hint": step and step.task == "recall" and recall.question(room, step.word),
        # Not before the end, or the list would give the recall step away.
        "results": None if step else student.results(services, visit),
        "rule": grades.rule(room),
    }


async def refuse_unknown_room(request: Request, error: NoSuchRoom) -> Response:
    """Most likely a slip, which the student can see and correct."""
    if not wants_a_page(request):
        return json_refusal(error)
    values = {"problem": error, "typed": request.path_params.get("code", "")}
    return render(request, "classrooms/enter.html", values, 404)
