"""The pages about the player: statistics, the archive of past days, and linking a device."""

from calendar import Calendar
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from palpite.games.common import PUZZLES, Puzzle
from palpite.i18n import current_language
from palpite.play import daily, statistics
from palpite.store import challenges, history
from palpite.web.rendering import render
from palpite.web.visitor import PlayerId, TheTable
from palpite.words.letters import fold

router = APIRouter()

_SUNDAY = 6


@router.get("/stats")
def stats(
    request: Request, player_id: PlayerId, table: TheTable, puzzle: Puzzle = "hardword"
) -> Response:
    terms = {entry.word: entry for entry in history.terms_met(table.database, player_id)}
    values = {
        "puzzle": puzzle,
        "statistics": statistics.statistics(table, player_id)[puzzle],
        "seconds_left": daily.seconds_left(table),
        "terms": sorted(terms.values(), key=lambda entry: fold(entry.word)),
        "challenges": challenges.made_by(table.database, player_id),
    }
    return render(request, "stats.html", values)


@router.get("/archive")
def archive(
    request: Request,
    player_id: PlayerId,
    table: TheTable,
    puzzle: Puzzle = "hardword",
    month: Annotated[date | None, Query(ge=daily.FIRST_DAY)] = None,
) -> Response:
    today, language = table.today(), current_language()
    first = min(month or today, today).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    played = history.days_played(table.database, player_id)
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
