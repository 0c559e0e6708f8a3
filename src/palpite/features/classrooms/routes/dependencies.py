"""What a room's routes ask FastAPI for: its teacher or its student, from cookies and headers."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from palpite.features.classrooms import login
from palpite.features.classrooms.login import Visit, Visitor
from palpite.features.classrooms.models import Room
from palpite.web.dependencies import address_of, identify, services_of
from palpite.web.visitor import cookie, device_id_of

TOKEN_COOKIE = "palpite_teacher"
# It only lets the board show the teacher's link, so that access ends with the room's listing.
LINK_COOKIE = "palpite_teacher_link"
KEY_COOKIE = "palpite_room_key"

# Only so that the header is documented. `token_of` reads it.
_BEARER = Depends(HTTPBearer(auto_error=False, description="The room's `teacher_token`."))


def cookie_paths(code: str) -> list[str]:
    """Each room's cookie goes only to that room's addresses, so a device may have any number."""
    return [f"/sala/{code}", f"/api/v1/rooms/{code}"]


def remember(request: Request, response: Response, code: str, name: str, value: str) -> None:
    for path in cookie_paths(code):
        response.headers.append("set-cookie", cookie(request, name, value, path))


def token_of(request: Request) -> str:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    is_given = scheme.lower() == "bearer" and token
    return token if is_given else request.cookies.get(TOKEN_COOKIE, "")


def room_taught(request: Request, code: str) -> Room:
    return login.authorise(services_of(request), code, token_of(request), identify(request))


def visit_to(request: Request, code: str) -> Visit:
    visitor = Visitor(device_id=device_id_of(request), address=address_of(request))
    key = request.query_params.get("k") or request.cookies.get(KEY_COOKIE, "")
    return login.device_in_room(services_of(request), visitor, code, key)


def _taught(request: Request, code: str, _declared: Annotated[object, _BEARER]) -> Room:
    return room_taught(request, code)


def _same_seat(
    visit: Annotated[Visit, Depends(visit_to)],
    seat: Annotated[str | None, Query(description="Refuse if the device is in another.")] = None,
) -> Visit:
    if seat:
        login.require_seat(visit, seat)
    return visit


TeachersRoom = Annotated[Room, Depends(_taught)]
StudentsVisit = Annotated[Visit, Depends(visit_to)]
SameSeatsVisit = Annotated[Visit, Depends(_same_seat)]
