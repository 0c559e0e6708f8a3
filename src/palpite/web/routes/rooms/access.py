"""Who may do what in a room."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from palpite.play.rooms import teacher, visits
from palpite.play.rooms.student import Pay
from palpite.play.rooms.visits import Visit, Visitor
from palpite.play.services import Services
from palpite.records import Room
from palpite.web.middleware.visitor import cookie, device_id_of
from palpite.web.routes.dependencies import PlayerId, TheServices, address_of, identify, spend

TEACHER_COOKIE = "palpite_teacher"
KEY_COOKIE = "palpite_room_key"

T = TypeVar("T")

_bearer = HTTPBearer(auto_error=False, description="The room's `teacher_token`.")


def remember(request: Request, response: Response, code: str, name: str, value: str) -> None:
    """Each room's cookie goes only to that room's addresses, so a device may have any number."""
    for path in (f"/sala/{code}", f"/api/v1/rooms/{code}"):
        response.headers.append("set-cookie", cookie(request, name, value, path))


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str:
    return bearer.credentials if bearer else request.cookies.get(TEACHER_COOKIE, "")


TeacherToken = Annotated[str, Depends(_token)]


def _taught(code: str, token: TeacherToken, player_id: PlayerId, services: TheServices) -> Room:
    return teacher.authorise(services, code, token, player_id)


def _visit(request: Request, code: str, player_id: PlayerId, services: TheServices) -> Visit:
    device_id, address = device_id_of(request), address_of(request)
    visitor = Visitor(player_id=player_id, device_id=device_id, address=address)
    key = request.query_params.get("k") or request.cookies.get(KEY_COOKIE, "")
    return visits.visit(services, visitor, code, key)


async def in_one_go(request: Request, code: str, act: Callable[[Services, Visit, Pay], T]) -> T:
    """As depending on `StudentsVisit` would, but without a thread for each step.

    For the routes that a whole school takes in a lesson's first minute.
    """

    def every_step(services: Services) -> T:
        player_id = identify(request, services)
        visit = _visit(request, code, player_id, services)
        return act(services, visit, partial(spend, request, player_id))

    return await run_in_threadpool(every_step, request.app.state.services)


def _same_seat(
    visit: Annotated[Visit, Depends(_visit)],
    seat: Annotated[str | None, Query(description="Refuse if the device is in another.")] = None,
) -> Visit:
    if seat:
        visits.require_seat(visit, seat)
    return visit


TeachersRoom = Annotated[Room, Depends(_taught)]
StudentsVisit = Annotated[Visit, Depends(_visit)]
SameSeatsVisit = Annotated[Visit, Depends(_same_seat)]
