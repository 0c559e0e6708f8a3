"""The pages about the player: statistics, and the archive of past days."""

from fastapi import APIRouter, Request, Response

from palpite.features.play import challenges, statistics, terms, viewing
from palpite.features.play.statistics import Statistics, Today
from palpite.features.play.views import GameView, KindName, PuzzleName, view_of
from palpite.i18n import Language, current_language
from palpite.web.dependencies import PlayerId, TheServices
from palpite.web.queries import count_devices
from palpite.web.rendering import render

router = APIRouter(prefix="/me", tags=["player"])
pages = APIRouter()


@pages.get("/stats")
def stats(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName | None = None
) -> Response:
    """The page's script reads `puzzle` from the query. It is here so that a wrong one is a 404."""
    values = {
        "today": statistics.today(services, player_id, current_language()),
        "summary": {
            "statistics": statistics.statistics(services, player_id),
            **vars(terms.glossary_of(services, player_id)),
        },
        "devices": count_devices(services.database, player_id),
        "challenges": challenges.made_by(services, player_id),
    }
    return render(request, "play/stats.html", values)


@pages.get("/archive")
def archive(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName = "hardword"
) -> Response:
    """The page's script reads `month` from the query."""
    values = {
        "today": statistics.today(services, player_id, current_language()),
        "past_days": statistics.past_days(services, player_id, puzzle, current_language()),
    }
    return render(request, "play/archive.html", values)


@router.get("/today")
def today(player_id: PlayerId, services: TheServices, language: Language | None = None) -> Today:
    return statistics.today(services, player_id, language or current_language())


@router.get("/statistics")
def get_statistics(player_id: PlayerId, services: TheServices) -> dict[PuzzleName, Statistics]:
    return statistics.statistics(services, player_id)


@router.get("/unfinished")
def unfinished(kind: KindName, player_id: PlayerId, services: TheServices) -> GameView | None:
    """The latest practice or two-player game, if unfinished. The next of those replaces it."""
    saved = viewing.unfinished_casual(services, player_id, kind)
    return view_of(services, saved) if saved else None
