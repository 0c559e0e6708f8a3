"""The home page and the pages of the two word games."""

from fastapi import APIRouter, Request, Response

from palpite.games.common import Kind
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS
from palpite.i18n import current_language
from palpite.play import coaching, statistics
from palpite.play.services import Services
from palpite.store import own_lists
from palpite.web.middleware.visitor import PlayerId, TheServices
from palpite.web.rendering.pages import render
from palpite.web.views import view_of

router = APIRouter()


@router.get("/")
def home(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    today = statistics.today(services, player_id, current_language())
    return render(request, "home.html", {"today": today})


@router.get("/list")
def own_list(request: Request) -> Response:
    return render(request, "list.html", {})


@router.get("/forca")
def forca(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    return _game_page(request, player_id, services, "forca")


@router.get("/hardword")
def hardword(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    return _game_page(request, player_id, services, "hardword")


def _game_page(request: Request, player_id: str, services: Services, kind: Kind) -> Response:
    coaching.warm_up(services)
    unfinished = services.unfinished(player_id, kind)
    values = {
        "kind": kind,
        "unfinished": unfinished and view_of(services, unfinished),
        "today": statistics.today(services, player_id, current_language()),
        "own_list_size": own_lists.size(services.database, player_id),
        "built_in_words": services.words is None,
        "lengths": LENGTHS,
        "default_length": DEFAULT_LENGTH if kind == "hardword" and services.words is None else None,
    }
    return render(request, f"{kind}.html", values)
