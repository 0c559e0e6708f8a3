"""A player's statistics and streaks, which are derived from their stored games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from palpite.features.play.moves import deadline_of
from palpite.features.play.queries import statistics as queries
from palpite.features.play.queries.statistics import DayPlayed, OutcomeCount
from palpite.games.common import Status
from palpite.games.registry import PUZZLES
from palpite.web.services import Services


@dataclass(frozen=True)
class Statistics:
    """`histogram` counts wins by their score: Hardword's guesses, or Forca's errors.

    `hinted` counts those of them that took a hint.
    """

    played: int
    wins: int
    streak: int
    best_streak: int
    histogram: dict[int, int]
    hinted: dict[int, int]


class Streaks(NamedTuple):
    current: int
    best: int


def statistics(services: Services, player_id: str) -> dict[str, Statistics]:
    outcomes = queries.outcomes(services.database, player_id)
    played = queries.days_played(services.database, player_id)
    now = services.local_time()
    return {
        puzzle: _summarise(
            puzzle,
            [outcome for outcome in outcomes if outcome.puzzle == puzzle],
            streaks(puzzle, played, now.date(), still_open(played, now)),
        )
        for puzzle in PUZZLES
    }


def streaks_to(services: Services, player_id: str, day: date) -> dict[str, int]:
    """Each puzzle's streak as it stood on `day`."""
    played = queries.days_played(services.database, player_id)
    return {puzzle: streaks(puzzle, played, day).current for puzzle in PUZZLES}


def still_open(played: Sequence[DayPlayed], now: datetime) -> list[DayPlayed]:
    """Yesterday's unfinished games, while there is time to finish them."""
    return [
        game
        for game in played
        if (game.mode, game.status) == ("daily", Status.PLAYING)
        and game.day < now.date()
        and now < deadline_of(game.day, now)
    ]


def streaks(
    puzzle: str, played: Sequence[DayPlayed], today: date, open_games: Sequence[DayPlayed] = ()
) -> Streaks:
    """A day counts if it was won on the day itself, in either language."""
    dailies = [game for game in played if (game.puzzle, game.mode) == (puzzle, "daily")]
    run_to: dict[date, int] = {}
    for day in sorted(game.day for game in dailies if game.status == Status.WON):
        run_to[day] = run_to.get(day - timedelta(1), 0) + 1
    # Today breaks a streak only once it is lost.
    decided = any(game.day == today and game.status != Status.PLAYING for game in dailies)
    current = run_to.get(today if decided else today - timedelta(1), 0)
    # Nor does yesterday break it while its game is still open.
    if (current or not decided) and any(game.puzzle == puzzle for game in open_games):
        current = max(current, run_to.get(today - timedelta(2), 0))
    return Streaks(current, best=max(run_to.values(), default=0))


def _summarise(puzzle: str, outcomes: list[OutcomeCount], runs: Streaks) -> Statistics:
    scores = PUZZLES[puzzle].scores
    histogram, hinted = dict.fromkeys(scores, 0), dict.fromkeys(scores, 0)
    for outcome in outcomes:
        if outcome.status == Status.WON:
            histogram[outcome.score] += outcome.games
            hinted[outcome.score] += outcome.games if outcome.hints else 0
    played = sum(outcome.games for outcome in outcomes)
    return Statistics(played, sum(histogram.values()), runs.current, runs.best, histogram, hinted)
