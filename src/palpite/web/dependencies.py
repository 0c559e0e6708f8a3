"""What routes ask FastAPI for: the services, the player, and the limit on what they store.

Each dependency takes a trip to a thread, so the routes that a whole school takes at once call
these functions themselves.
"""

from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from palpite.web.addresses import is_at_the_machine
from palpite.web.idempotency import IDEMPOTENCY
from palpite.web.quota import charge_quota
from palpite.web.services import Services
from palpite.web.visitor import device_id_of

ID_PATTERN = r"^[ -~]+$"
Id = Annotated[str, Path(pattern=ID_PATTERN)]


def address_of(request: HTTPConnection) -> str:
    return request.client.host[:64] if request.client else ""


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


async def _services(request: HTTPConnection) -> Services:
    return services_of(request)


TheServices = Annotated[Services, Depends(_services)]


def identify(request: HTTPConnection) -> str:
    """The player's id. It counts as a visit, which keeps their games from expiring."""
    if not hasattr(request.state, "player_id"):
        request.state.player_id = services_of(request).player_of(device_id_of(request))
    return str(request.state.player_id)


PlayerId = Annotated[str, Depends(identify)]


def _charge_for_the_body(request: HTTPConnection, player_id: PlayerId) -> None:
    """Somebody at the server's own keyboard has no limit."""
    if not is_at_the_machine(request):
        kilobytes = 1 + len(request.state.body) // 1000
        charge_quota(services_of(request), player_id, address_of(request), kilobytes)


QUOTA = Depends(_charge_for_the_body)
QUOTA_AND_IDEMPOTENCY = [QUOTA, IDEMPOTENCY]
"""For a route that adds to the database. Its router needs `route_class=RetrySafeRoute`."""
