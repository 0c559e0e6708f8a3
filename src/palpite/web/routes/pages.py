"""The home page and the pages of the two word games."""

from fastapi import APIRouter, Request, Response

from palpite.games.common import Kind
from palpite.games.hardword import DEFAULT_LENGTH, LENGTHS
from palpite.play.table import Table
from palpite.web.rendering import render
from palpite.web.views import view_of
from palpite.web.visitor import PlayerId, TheTable
from palpite.words import glossary

router = APIRouter()


@router.get("/")
def home(request: Request) -> Response:
    return render(request, "home.html", {})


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
        "unfinished": unfinished and view_of(unfinished),
        "built_in_words": table.words is None,
        "computing_topics": glossary.COMPUTING_TOPICS,
        "everyday_topics": glossary.EVERYDAY_TOPICS,
        "lengths": LENGTHS,
        "default_length": DEFAULT_LENGTH if kind == "hardword" and table.words is None else None,
    }
    return render(request, f"{kind}.html", values)
