"""The results that a page turns into a message. They hold marks, and never a letter."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter

from palpite.features.play import sharing, statistics
from palpite.features.play.models import SavedGame
from palpite.features.play.routes.games import OwnGame
from palpite.features.play.views import PuzzleName
from palpite.games.common import Mark, Status
from palpite.games.registry import puzzle_of
from palpite.i18n import Language
from palpite.web.dependencies import PlayerId, TheServices

router = APIRouter(tags=["games"])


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


@router.get("/games/{id}/results")
def get_results(saved: OwnGame, player_id: PlayerId, services: TheServices) -> Results:
    """Of this game, or of all the finished puzzles of its day. 409 until its answer is shown."""
    streaks = statistics.streaks_to(services, player_id, saved.day) if saved.day else {}
    results = [_result(one, streaks) for one in sharing.shared_with(services, saved)]
    return Results(saved.day, saved.language, results)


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
