"""Who may do what in a room."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from palpite.play.rooms import student, teacher
from palpite.play.rooms.student import Visit
from palpite.records import Room
from palpite.web.middleware.visitor import cookie
from palpite.web.routes.dependencies import Address, PlayerId, TheServices

TEACHER_COOKIE = "palpite_teacher"

_bearer = HTTPBearer(auto_error=False, description="The room's `teacher_token`.")


def remember_teacher(request: Request, response: Response, code: str, token: str) -> None:
    """Each room's cookie goes only to that room's addresses, so a teacher may have any number."""
    for path in (f"/sala/{code}", f"/api/v1/rooms/{code}"):
        response.headers.append("set-cookie", cookie(request, TEACHER_COOKIE, token, path))


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str:
    return bearer.credentials if bearer else request.cookies.get(TEACHER_COOKIE, "")


TeacherToken = Annotated[str, Depends(_token)]


def _taught(code: str, token: TeacherToken, services: TheServices) -> Room:
    return teacher.authorise(services, code, token)


def _visit(code: str, player_id: PlayerId, address: Address, services: TheServices) -> Visit:
    return student.visit(services, player_id, address, code)


def _same_seat(
    visit: Annotated[Visit, Depends(_visit)],
    seat: Annotated[str | None, Query(description="Refuse if the device is in another.")] = None,
) -> Visit:
    if seat:
        student.require_seat(visit, seat)
    return visit


TeachersRoom = Annotated[Room, Depends(_taught)]
StudentsVisit = Annotated[Visit, Depends(_visit)]
SameSeatsVisit = Annotated[Visit, Depends(_same_seat)]
