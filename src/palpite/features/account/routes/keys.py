"""Making a teacher's key, opening one on a browser, and leaving that browser.

No reply here is kept for a retry, since it would hold the key. Each request can be sent again.
"""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Path, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.account import keys
from palpite.features.classrooms.routes.dependencies import LINK_COOKIE, TOKEN_COOKIE, cookie_paths
from palpite.web import visitor
from palpite.web.addresses import KEY_PAGE, is_at_the_machine, qr_svg, shareable
from palpite.web.dependencies import QUOTA, PlayerId, TheServices
from palpite.web.idempotency import new_secret
from palpite.web.rendering import render

router = APIRouter(prefix="/me", tags=["player"])
pages = APIRouter()


class SentKey(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: str = Field(max_length=500, description="Or its whole link.")


class Opening(SentKey):
    guest: bool = Field(True, description="Until the browser closes, and with nothing merged.")


@dataclass(frozen=True)
class NewKey:
    key: str
    url: str
    qr_svg: str


@dataclass(frozen=True, kw_only=True)
class KeyView(keys.KeyStatus):
    is_guest: bool


@router.get("/key")
def key_status(request: Request, player_id: PlayerId, services: TheServices) -> KeyView:
    return KeyView(**vars(keys.status(services, player_id)), is_guest=visitor.is_guest(request))


@router.post("/key", dependencies=[QUOTA])
def make_key(
    request: Request, services: TheServices, replace: Annotated[bool, Body(embed=True)] = False
) -> NewKey:
    """It is shown only here. Replacing one also unlinks all of the player's other devices.

    The same `Idempotency-Key` from the same device gives the same key again.
    """
    key = keys.make(services, visitor.device_id_of(request), new_secret(request), replace)
    url = shareable(request, f"{KEY_PAGE}#{key}")
    return NewKey(key, url, qr_svg(url))


@router.post("/key/preview")
def preview_key(sent: SentKey, request: Request, services: TheServices) -> keys.Preview:
    """What this browser would bring along, if it opened the key for good."""
    own_device = visitor.device_id(request.state.own_token)
    return keys.preview(services, own_device, _read(request, sent))


@router.post("/key/open", status_code=204, dependencies=[QUOTA])
def open_key(opening: Opening, request: Request, response: Response, services: TheServices) -> None:
    """Become the key's player. Unless as a `guest`, this browser's things join theirs for good."""
    digest = _read(request, opening)
    if opening.guest:
        token = visitor.guest_token(request, digest or "")
        keys.link(services, visitor.device_id(token), digest)
        visitor.begin_guest(request, response, token)
    else:  # Not a guest's token, or the teacher before would be merged into this one.
        keys.link(services, visitor.device_id(request.state.own_token), digest)
        visitor.end_guest(response)


@router.post("/leave", status_code=204)
def leave(
    guest: Annotated[bool, Body(embed=True, description="`is_guest`, as the sender knows it.")],
    request: Request,
    response: Response,
    services: TheServices,
) -> None:
    """Unlink this browser and erase nothing. After a guest, it is again who it was before."""
    if guest == visitor.is_guest(request):  # A guest's second try must not unlink their host.
        keys.leave(services, visitor.device_id_of(request))
        visitor.end_guest(response)


@router.delete("/room-cookies/{code}", status_code=204)
def drop_room_cookie(
    code: Annotated[str, Path(pattern=r"^[0-9A-Z]+$")], response: Response
) -> None:
    """Take a room's teacher token off this browser.

    One room at a time, since a proxy would refuse a reply with the cookies of a year's rooms.
    """
    for path in cookie_paths(code):
        for name in (TOKEN_COOKIE, LINK_COOKIE):
            response.delete_cookie(name, path)


@pages.get(KEY_PAGE)
def key_page(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    """A key comes in the fragment, which reaches no log: the page's script reads it."""
    values = {
        "status": key_status(request, player_id, services),
        "at_the_machine": is_at_the_machine(request),
    }
    return render(request, "account/key.html", values)


def _read(request: Request, sent: SentKey) -> str | None:
    """A class may see the owner's link on a projected console, so it works on no other device."""
    owners_key = request.app.state.settings.owners_key if is_at_the_machine(request) else None
    return keys.read(sent.key, owners_key)
