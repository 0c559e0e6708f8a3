"""The pages about the player: statistics, the archive of past days, and linking a device."""

from fastapi import APIRouter, Request, Response

from palpite.features.account import players
from palpite.features.play import challenges, statistics, terms
from palpite.features.play.views import PuzzleName
from palpite.i18n import current_language
from palpite.web.dependencies import PlayerId, TheServices
from palpite.web.rendering import render

router = APIRouter()


@router.get("/stats")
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
        "devices": players.count_devices(services, player_id),
        "challenges": challenges.made_by(services, player_id),
    }
    return render(request, "play/stats.html", values)


@router.get("/archive")
def archive(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName = "hardword"
) -> Response:
    """The page's script reads `month` from the query."""
    values = {
        "today": statistics.today(services, player_id, current_language()),
        "past_days": statistics.past_days(services, player_id, puzzle, current_language()),
    }
    return render(request, "play/archive.html", values)


@router.get("/link")
def link(request: Request) -> Response:
    return render(request, "account/link.html", {})
