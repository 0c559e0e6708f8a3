"""The pages about the player: statistics, the archive of past days, and linking a device."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from palpite.games.common import PUZZLES, Puzzle
from palpite.i18n import current_language
from palpite.play import daily, statistics
from palpite.store import challenges, history
from palpite.web.middleware.visitor import PlayerId, TheServices
from palpite.web.rendering.pages import render
from palpite.words.letters import fold

router = APIRouter()

_SUNDAY = 6


@router.get("/stats")
def stats(
    request: Request, player_id: PlayerId, services: TheServices, puzzle: Puzzle = "hardword"
) -> Response:
    terms = {entry.word: entry for entry in history.terms_met(services.database, player_id)}
    values = {
        "puzzle": puzzle,
        "statistics": statistics.statistics(services, player_id)[puzzle],
        "seconds_left": daily.seconds_left(services),
        "terms": sorted(terms.values(), key=lambda entry: fold(entry.word)),
        "challenges": challenges.made_by(services.database, player_id),
    }
    return render(request, "stats.html", values)


@router.get("/archive")
def archive(
    request: Request,
    player_id: PlayerId,
    services: TheServices,
    puzzle: Puzzle = "hardword",
    month: Annotated[date | None, Query(ge=daily.FIRST_DAY)] = None,
) -> Response:
    today, language = services.today(), current_language()
    first = min(month or today, today).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    played = history.days_played(services.database, player_id)
    values = {
        "puzzle": puzzle,
        "kind": PUZZLES[puzzle][0],
        "today": today,
        "month": first,
        "earlier": first - timedelta(1) if first > daily.FIRST_DAY else None,
        "later": following if following <= today else None,
        "weeks": Calendar(_SUNDAY).monthdatescalendar(first.year, first.month),
        "statuses": {
            p.day: p.status for p in played if (p.puzzle, p.language) == (puzzle, language)
        },
    }
    return render(request, "archive.html", values)


@router.get("/link")
def link(request: Request) -> Response:
    return render(request, "link.html", {})
