"""The player's devices, settings, data and teacher's key, and the pages that span features."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Body, Depends, Path, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.account import export, keys, players
from palpite.features.account.queries import players as player_queries
from palpite.features.classrooms import login
from palpite.features.classrooms.routes.dependencies import LINK_COOKIE, TOKEN_COOKIE, cookie_paths
from palpite.features.lists.queries import lists_of
from palpite.features.play import daily, spaced_review
from palpite.i18n import current_language
from palpite.web import queries, visitor
from palpite.web.addresses import KEY_PAGE, is_at_the_machine, qr_svg, shareable
from palpite.web.dependencies import (
    QUOTA,
    QUOTA_AND_IDEMPOTENCY,
    PlayerId,
    TheServices,
    address_of,
    identify,
)
from palpite.web.idempotency import IDEMPOTENCY, RetrySafeRoute, new_secret
from palpite.web.rendering import render
from palpite.web.visitor import Preferences, device_id_of, end_guest, is_guest, new_token

api = APIRouter(prefix="/me", tags=["player"], route_class=RetrySafeRoute)
pages = APIRouter(dependencies=[Depends(identify)])


@dataclass(frozen=True)
class LinkCode:
    code: str
    url: str
    qr_svg: str
    seconds_left: int


@dataclass(frozen=True)
class Devices:
    count: int


@api.post("/link-code", dependencies=QUOTA_AND_IDEMPOTENCY)
def make_link_code(request: Request, services: TheServices) -> LinkCode:
    """A code that makes one other device this player."""
    code = players.offer_link(services, device_id_of(request))
    url = shareable(request, f"/link#{code}")
    return LinkCode(code, url, qr_svg(url), players.CODE_LIFE.seconds)


@api.post("/link", status_code=204, dependencies=[IDEMPOTENCY])
def link_device(
    code: Annotated[str, Body(embed=True, max_length=40)],
    request: Request,
    services: TheServices,
) -> None:
    """Become the player who made the code, bringing this device's games along."""
    players.link(services, device_id_of(request), address_of(request), code)


@api.get("/devices")
def count_devices(player_id: PlayerId, services: TheServices) -> Devices:
    """The count rises when a link code is used."""
    return Devices(queries.count_devices(services.database, player_id))


@api.get("/counts")
def count_things(player_id: PlayerId, services: TheServices) -> player_queries.Counts:
    """How much of each thing `DELETE /me` would erase."""
    return player_queries.count_things(services.database, player_id)


@api.patch("/settings", status_code=204)
def change_settings(wanted: Preferences, request: Request, response: Response) -> None:
    """How this browser shows the pages. Those that are left out stay as they are."""
    visitor.set_preferences(request, response, wanted.model_dump(exclude_unset=True))


@api.delete("", status_code=204)
def erase(request: Request, response: Response, player_id: PlayerId, services: TheServices) -> None:
    """Erase all that `GET /me/counts` counts, and start again as somebody new, or as the owner."""
    is_owner = keys.status(services, player_id).is_owner
    player_queries.erase(services.database, player_id)
    if is_guest(request):
        end_guest(response)
    elif is_owner:  # Or whatever they save next would hang on this cookie alone.
        keys.link(services, device_id_of(request), None)
    else:
        request.state.own_token = new_token()


@api.get("/export", response_model=dict[str, object])
async def download_export(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    """All that is kept about the player, but for the answers of unfinished games."""
    library = await to_thread.run_sync(lists_of, services.database, player_id)
    job = partial(export.everything, player_id=player_id, device_id=device_id_of(request))
    response = await services.offload_json(job, any(saved.is_long for saved in library))
    response.headers["content-disposition"] = 'attachment; filename="palpite.json"'
    return response


class SentKey(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: str = Field(max_length=500, description="Or its whole link.")


class KeyToOpen(SentKey):
    guest: bool = Field(True, description="Until the browser closes, and with nothing merged.")


@dataclass(frozen=True)
class NewKey:
    key: str
    url: str
    qr_svg: str


@dataclass(frozen=True, kw_only=True)
class KeyView(keys.KeyStatus):
    is_guest: bool


@api.get("/key")
def key_status(request: Request, player_id: PlayerId, services: TheServices) -> KeyView:
    return KeyView(**vars(keys.status(services, player_id)), is_guest=is_guest(request))


@api.post("/key", dependencies=[QUOTA])
def make_key(
    request: Request, services: TheServices, replace: Annotated[bool, Body(embed=True)] = False
) -> NewKey:
    """It is shown only here. Replacing one also unlinks all of the player's other devices.

    The same `Idempotency-Key` from the same device gives the same key again, with no reply stored.
    """
    key = keys.make(services, device_id_of(request), new_secret(request), replace)
    url = shareable(request, f"{KEY_PAGE}#{key}")
    return NewKey(key, url, qr_svg(url))


@api.post("/key/preview")
def preview_key(sent: SentKey, request: Request, services: TheServices) -> keys.Preview:
    """What this browser would bring along, if it opened the key for good."""
    own_device = visitor.device_id(request.state.own_token)
    return keys.preview(services, own_device, _key_digest(request, sent))


@api.post("/key/open", status_code=204, dependencies=[QUOTA])
def open_key(sent: KeyToOpen, request: Request, response: Response, services: TheServices) -> None:
    """Become the key's player. Unless as a `guest`, this browser's things join theirs for good."""
    digest = _key_digest(request, sent)
    if sent.guest:
        token = visitor.guest_token(request, digest or "")
        keys.link(services, visitor.device_id(token), digest)
        visitor.begin_guest(request, response, token)
    else:  # Not a guest's token, or the teacher before would be merged into this one.
        keys.link(services, visitor.device_id(request.state.own_token), digest)
        end_guest(response)


@api.post("/leave", status_code=204)
def leave(
    guest: Annotated[bool, Body(embed=True, description="`is_guest`, as the sender knows it.")],
    request: Request,
    response: Response,
    services: TheServices,
) -> None:
    """Unlink this browser and erase nothing. After a guest, it is again who it was before."""
    if guest == is_guest(request):  # A guest's second try must not unlink their host.
        keys.leave(services, device_id_of(request))
        end_guest(response)


@api.delete("/room-cookies/{code}", status_code=204)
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


def _key_digest(request: Request, sent: SentKey) -> str | None:
    """A class may see the owner's link on a projected console, so it works on no other device."""
    owners_key = request.app.state.settings.owners_key if is_at_the_machine(request) else None
    return keys.read(sent.key, owners_key)


@pages.get("/")
def home(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    values = {
        "today": daily.today(services, player_id, current_language()),
        "due": len(spaced_review.due_terms(services, player_id)),
        "rooms": login.open_rooms(services, device_id_of(request)),
        "built_in_words": services.words is None,
    }
    return render(request, "account/home.html", values)


@pages.get("/link")
def link(request: Request) -> Response:
    return render(request, "account/link.html", {})
