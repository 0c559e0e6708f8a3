"""The home page and the pages of the two word games."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from palpite.games.common import Kind
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS
from palpite.i18n import current_language
from palpite.play import statistics
from palpite.play.table import Table
from palpite.store import own_lists
from palpite.web.assets import static_url
from palpite.web.rendering import render
from palpite.web.views import view_of
from palpite.web.visitor import PlayerId, TheTable
from palpite.words import glossary

router = APIRouter()


@router.get("/")
def home(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    today = statistics.today(table, player_id, current_language())
    return render(request, "home.html", {"today": today})


@router.get("/list")
def own_list(request: Request) -> Response:
    return render(request, "list.html", {})


@router.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": static_url(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": "Palpite",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0e1420",
        "theme_color": "#0e1420",
        "icons": icons,
    }
    return JSONResponse(description, media_type="application/manifest+json")


@router.get("/forca")
def forca(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    return _game_page(request, player_id, table, "forca")


@router.get("/hardword")
def hardword(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    return _game_page(request, player_id, table, "hardword")


def _game_page(request: Request, player_id: str, table: Table, kind: Kind) -> Response:
    unfinished = table.unfinished(player_id, kind)
    values = {
        "kind": kind,
        "unfinished": unfinished and view_of(table, unfinished),
        "today": statistics.today(table, player_id, current_language()),
        "own_list_size": own_lists.size(table.database, player_id),
        "built_in_words": table.words is None,
        "computing_topics": glossary.COMPUTING_TOPICS,
        "everyday_topics": glossary.EVERYDAY_TOPICS,
        "lengths": LENGTHS,
        "default_length": DEFAULT_LENGTH if kind == "hardword" and table.words is None else None,
    }
    return render(request, f"{kind}.html", values)
