"""A page for each game."""

from fastapi import APIRouter, Request, Response

from palpite.features.lists import library as lists
from palpite.features.play import coaching, statistics, viewing
from palpite.features.play.views import view_of
from palpite.games.game import Kind
from palpite.games.registry import KINDS
from palpite.i18n import current_language
from palpite.web.dependencies import identify, services_of
from palpite.web.rendering import render

router = APIRouter()


def _add_game_page(kind: Kind) -> None:
    @router.get(f"/{kind.name}")
    def game_page(request: Request) -> Response:
        services, player_id = services_of(request), identify(request)
        coaching.warm_up(services)
        unfinished = viewing.unfinished(services, player_id, kind.name)
        values = {
            "kind": kind,
            "left": {"unfinished": unfinished and view_of(services, unfinished)},
            "today": statistics.today(services, player_id, current_language()),
            "library": lists.latest_first(services, player_id),
            "built_in_words": services.words is None,
            "offers": services.offers[kind.name],
        }
        return render(request, f"play/{kind.name}.html", values)


for registered in KINDS.values():
    _add_game_page(registered)
