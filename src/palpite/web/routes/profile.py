"""The pages about the player: statistics, the archive of past days, and linking a device."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from palpite.games.registry import KIND_OF_PUZZLE, KINDS
from palpite.i18n import current_language
from palpite.play import challenges, daily, players, statistics, terms
from palpite.web.rendering.pages import render
from palpite.web.routes.dependencies import PlayerId, TheServices
from palpite.web.views import PuzzleName

router = APIRouter()

_SUNDAY = 6


@router.get("/stats")
def stats(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: PuzzleName = "hardword"
) -> Response:
    missed = terms.to_practise(services, player_id)
    counts = [(kind, sum(kind.fits(entry) for entry in missed)) for kind in KINDS.values()]
    values = {
        "puzzle": puzzle,
        "kind": KIND_OF_PUZZLE[puzzle],
        "statistics": statistics.statistics(services, player_id)[puzzle],
        "seconds_left": daily.seconds_left(services),
        "terms": terms.met(services, player_id),
        "to_practise": [(kind, count) for kind, count in counts if count > 0],
        "devices": players.count_devices(services, player_id),
        "challenges": challenges.made_by(services, player_id),
    }
    return render(request, "stats.html", values)


@router.get("/archive")
def archive(
    request: Request,
    player_id: PlayerId,
    services: TheServices,
    puzzle: PuzzleName = "hardword",
    month: Annotated[date | None, Query(ge=daily.FIRST_DAY)] = None,
) -> Response:
    today, language = services.today(), current_language()
    first = min(month or today, today).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    values = {
        "puzzle": puzzle,
        "kind": KIND_OF_PUZZLE[puzzle],
        "today": today,
        "month": first,
        "earlier": first - timedelta(1) if first > daily.FIRST_DAY else None,
        "later": following if following <= today else None,
        "weeks": Calendar(_SUNDAY).monthdatescalendar(first.year, first.month),
        "statuses": statistics.past_days(services, player_id, puzzle, language),
    }
    return render(request, "archive.html", values)


@router.get("/link")
def link(request: Request) -> Response:
    return render(request, "link.html", {})
