"""What routes ask FastAPI for: the services, the player, and the limit on what they store."""

from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from palpite.play import housekeeping, players
from palpite.play.services import Services
from palpite.web.hosting.addresses import is_at_the_machine
from palpite.web.middleware.visitor import device_id_of
from palpite.web.routes.idempotency import HAPPENS_ONCE

ID_PATTERN = r"^[ -~]+$"
Id = Annotated[str, Path(pattern=ID_PATTERN)]


def address_of(request: HTTPConnection) -> str:
    return request.client.host[:64] if request.client else ""


async def _services(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


TheServices = Annotated[Services, Depends(_services)]


def identify(request: HTTPConnection, services: TheServices) -> str:
    return players.identify(services, device_id_of(request))


PlayerId = Annotated[str, Depends(identify)]


def spend(request: HTTPConnection, player_id: str, kilobytes: int) -> None:
    """Somebody at the server's own keyboard has no limit."""
    if not is_at_the_machine(request):
        housekeeping.spend(request.app.state.services, player_id, address_of(request), kilobytes)


def _spend_on_the_body(request: HTTPConnection, player_id: PlayerId) -> None:
    spend(request, player_id, 1 + request.state.body_size // 1000)


STORES_SOMETHING = [Depends(_spend_on_the_body), HAPPENS_ONCE]
"""For a route that adds to the database. Its router needs `route_class=RetrySafeRoute`."""
