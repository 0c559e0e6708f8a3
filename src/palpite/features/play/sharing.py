"""What a player shares after a game: that game, or all of its day's puzzles.

The page turns these results into a message. They hold marks, and never a letter.
"""

from dataclasses import dataclass
from datetime import date

from palpite.errors import Conflict
from palpite.features.play import statistics, views
from palpite.features.play.models import SavedGame
from palpite.features.play.queries import games
from palpite.features.play.views import PuzzleName
from palpite.games.common import Mark, Status
from palpite.games.registry import PUZZLES, puzzle_of
from palpite.i18n import Language, _
from palpite.web.services import Services


@dataclass(frozen=True, kw_only=True)
class Result:
    """`boards` has the marks of each row. `streak` is 0 unless this game is a part of it."""

    puzzle: PuzzleName
    status: Status
    score: str
    boards: list[list[tuple[Mark, ...]]]
    risked: bool
    hinted: bool
    streak: int


@dataclass(frozen=True)
class Results:
    day: date | None
    language: Language
    results: list[Result]


def results(services: Services, player_id: str, saved: SavedGame) -> Results:
    streaks = statistics.streaks_to(services, player_id, saved.day) if saved.day else {}
    shared = [_result(one, streaks) for one in _games_to_share(services, saved)]
    return Results(saved.day, saved.language, shared)


def _games_to_share(services: Services, saved: SavedGame) -> list[SavedGame]:
    """The finished games that go in one message, `saved` among them."""
    if views.permitted_view(services, saved).answers is None:
        raise Conflict("game_in_play", _("A game is shared once its answer is shown."))
    if saved.day is None:
        return [saved]
    that_day = [
        games.find_daily(services.database, saved.player_id, puzzle, saved.language, saved.day)
        for puzzle in PUZZLES
    ]
    return [other for other in that_day if other and other.game.status is not Status.PLAYING]


def _result(saved: SavedGame, streaks: dict[str, int]) -> Result:
    recap, puzzle = saved.game.recap(), puzzle_of(saved.game).name
    counts = saved.mode == "daily" and saved.game.status is Status.WON
    return Result(
        puzzle=puzzle,
        status=saved.game.status,
        score=str(recap.score),
        boards=[[row.marks for row in rows] for rows in recap.boards],
        risked=recap.risked is not None,
        hinted=saved.hints > 0,
        streak=streaks[puzzle] if counts else 0,
    )
