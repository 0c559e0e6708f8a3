"""The address at which the server's window opens the browser.

Lists and rooms belong to a browser's cookie, which no backup holds. So each browser that the
window opens is linked to one player, whom a copy of the database brings along.
"""

import secrets

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from palpite.play import players
from palpite.web.routes.dependencies import PlayerId, TheServices


def router_with(key: str) -> APIRouter:
    """Only who can read the user's own folder knows `key`."""
    router = APIRouter(include_in_schema=False)

    @router.get("/open/{given}")
    def open_as_owner(given: str, player_id: PlayerId, services: TheServices) -> Response:
        if secrets.compare_digest(given.encode(), key.encode()):
            players.link_to_owner(services, player_id)
        return RedirectResponse("/")

    return router
