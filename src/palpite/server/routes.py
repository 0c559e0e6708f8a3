"""The addresses of the server itself: its health, and opening it to phones."""

from fastapi import APIRouter, Request

from palpite.errors import Forbidden
from palpite.i18n import _
from palpite.web.addresses import is_at_the_machine
from palpite.web.dependencies import TheServices

health_check = APIRouter()
api = APIRouter(tags=["network"])


@health_check.get("/health")
def health(services: TheServices) -> dict[str, str]:
    """200 while the database can take a move. Otherwise 503, with the cause."""
    services.database.check_health(services.clock())
    return {"status": "ok"}


@api.post("/network/open")
async def open_to_phones(request: Request) -> list[str]:
    """Start listening on the local network. Only the computer that runs the server may ask."""
    if not is_at_the_machine(request):
        message = _("Only the computer that runs Palpite can open it to phones.")
        raise Forbidden("not_at_the_machine", message)
    listener = request.app.state.lan
    listener.open(request.app, request.scope["server"][1])
    return list(listener.addresses())
