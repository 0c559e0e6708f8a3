"""The home page and a page for each game."""

from fastapi import APIRouter, Depends, Request, Response

from palpite.features.classrooms import visits
from palpite.features.lists import library as lists
from palpite.features.play import coaching, statistics, viewing
from palpite.features.play.views import view_of
from palpite.games.game import Kind
from palpite.games.registry import KINDS
from palpite.i18n import current_language
from palpite.web import assets
from palpite.web.dependencies import PlayerId, TheServices, identify, services_of
from palpite.web.inline import catalogue_for
from palpite.web.rendering import render
from palpite.web.visitor import device_id_of

router = APIRouter()


@router.get("/")
def home(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    values = {
        "today": statistics.today(services, player_id, current_language()),
        "rooms": visits.open_rooms(services, device_id_of(request)),
        "built_in_words": services.words is None,
    }
    return render(request, "account/home.html", values)


@router.get("/list")
def library(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    return render(request, "lists/list.html", {"library": lists.latest_first(services, player_id)})


@router.get("/activity", dependencies=[Depends(identify)])
def activity(request: Request) -> Response:
    """It plays in the browser, on the list that is after the address's #."""
    catalogue = catalogue_for(assets.script("server", "activity"))
    return render(request, "activities/page.html", {"catalogue": catalogue})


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
