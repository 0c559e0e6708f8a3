"""The home page and the pages of the two word games."""

from fastapi import APIRouter, Request, Response

from palpite.games.common import Kind
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS
from palpite.i18n import current_language
from palpite.play import coaching, statistics
from palpite.play.table import Table
from palpite.store import own_lists
from palpite.web.rendering import render
from palpite.web.views import view_of
from palpite.web.visitor import PlayerId, TheTable

router = APIRouter()


@router.get("/")
def home(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    today = statistics.today(table, player_id, current_language())
    return render(request, "home.html", {"today": today})


@router.get("/list")
def own_list(request: Request) -> Response:
    return render(request, "list.html", {})


@router.get("/forca")
def forca(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    return _game_page(request, player_id, table, "forca")


@router.get("/hardword")
def hardword(request: Request, player_id: PlayerId, table: TheTable) -> Response:
    return _game_page(request, player_id, table, "hardword")


def _game_page(request: Request, player_id: str, table: Table, kind: Kind) -> Response:
    coaching.warm_up(table)
    unfinished = table.unfinished(player_id, kind)
    values = {
        "kind": kind,
        "unfinished": unfinished and view_of(table, unfinished),
        "today": statistics.today(table, player_id, current_language()),
        "own_list_size": own_lists.size(table.database, player_id),
        "built_in_words": table.words is None,
        "lengths": LENGTHS,
        "default_length": DEFAULT_LENGTH if kind == "hardword" and table.words is None else None,
    }
    return render(request, f"{kind}.html", values)
