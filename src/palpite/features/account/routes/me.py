"""The player's devices, settings and data."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from palpite.features.account import keys, players
from palpite.web import queries, visitor
from palpite.web.addresses import qr_svg, shareable
from palpite.web.dependencies import QUOTA_AND_IDEMPOTENCY, PlayerId, TheServices, address_of
from palpite.web.idempotency import IDEMPOTENCY, RetrySafeRoute
from palpite.web.visitor import Preferences, device_id_of, end_guest, is_guest, new_token

router = APIRouter(prefix="/me", tags=["player"], route_class=RetrySafeRoute)


@dataclass(frozen=True)
class LinkCode:
    code: str
    url: str
    qr_svg: str
    seconds_left: int


@dataclass(frozen=True)
class Devices:
    count: int


@router.post("/link-code", dependencies=QUOTA_AND_IDEMPOTENCY)
def make_link_code(request: Request, services: TheServices) -> LinkCode:
    """A code that makes one other device this player."""
    code = players.offer_link(services, device_id_of(request))
    url = shareable(request, f"/link#{code}")
    return LinkCode(code, url, qr_svg(url), players.CODE_LIFE.seconds)


@router.post("/link", status_code=204, dependencies=[IDEMPOTENCY])
def link_device(
    code: Annotated[str, Body(embed=True, max_length=40)],
    request: Request,
    services: TheServices,
) -> None:
    """Become the player who made the code, bringing this device's games along."""
    players.link(services, device_id_of(request), address_of(request), code)


@router.get("/devices")
def count_devices(player_id: PlayerId, services: TheServices) -> Devices:
    """The count rises when a link code is used."""
    return Devices(queries.count_devices(services.database, player_id))


@router.get("/counts")
def count_things(player_id: PlayerId, services: TheServices) -> players.Counts:
    """How much of each thing `DELETE /me` would erase."""
    return players.count_things(services, player_id)


@router.patch("/settings", status_code=204)
def change_settings(wanted: Preferences, request: Request, response: Response) -> None:
    """How this browser shows the pages. Those that are left out stay as they are."""
    visitor.set_preferences(request, response, wanted.model_dump(exclude_unset=True))


@router.delete("", status_code=204)
def erase(request: Request, response: Response, player_id: PlayerId, services: TheServices) -> None:
    """Erase all that `GET /me/counts` counts, and start again as somebody new, or as the owner."""
    is_owner = keys.status(services, player_id).is_owner
    players.erase(services, player_id)
    if is_guest(request):
        end_guest(response)
    elif is_owner:  # Or whatever they save next would hang on this cookie alone.
        keys.link(services, device_id_of(request), None)
    else:
        request.state.own_token = new_token()
