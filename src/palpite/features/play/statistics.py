"""A player's statistics, all derived from their stored games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from palpite.features.play import daily
from palpite.features.play.queries import history
from palpite.features.play.queries.history import DayPlayed, OutcomeCount
from palpite.games.common import Status
from palpite.games.registry import PUZZLES
from palpite.i18n import Language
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


@dataclass(frozen=True)
class Today:
    """`statuses` has the puzzles that the player has begun today."""

    day: date
    seconds_left: int
    statuses: dict[str, Status]
    streaks: dict[str, int]


class Streaks(NamedTuple):
    current: int
    best: int


def today(services: Services, player_id: str, language: Language) -> Today:
    day, played = services.today(), history.days_played(services.database, player_id)
    return Today(
        day=day,
        seconds_left=daily.seconds_left(services),
        statuses={
            p.puzzle: Status(p.status) for p in played if (p.day, p.language) == (day, language)
        },
        streaks={puzzle: streaks(puzzle, played, day).current for puzzle in PUZZLES},
    )


def statistics(services: Services, player_id: str) -> dict[str, Statistics]:
    outcomes = history.outcomes(services.database, player_id)
    played = history.days_played(services.database, player_id)
    return {
        puzzle: _summarise(
            puzzle,
            [outcome for outcome in outcomes if outcome.puzzle == puzzle],
            streaks(puzzle, played, services.today()),
        )
        for puzzle in PUZZLES
    }


def streaks_to(services: Services, player_id: str, day: date) -> dict[str, int]:
    """Each puzzle's streak as it stood on `day`."""
    played = history.days_played(services.database, player_id)
    return {puzzle: streaks(puzzle, played, day).current for puzzle in PUZZLES}


def past_days(
    services: Services, player_id: str, puzzle: str, language: Language
) -> dict[str, Status]:
    """By ISO date."""
    played = history.days_played(services.database, player_id)
    return {str(p.day): p.status for p in played if (p.puzzle, p.language) == (puzzle, language)}


def streaks(puzzle: str, played: Sequence[DayPlayed], today: date) -> Streaks:
    """A day counts if it was won on the day itself, in either language."""
    dailies = [game for game in played if (game.puzzle, game.mode) == (puzzle, "daily")]
    run_to: dict[date, int] = {}
    for day in sorted(game.day for game in dailies if game.status == Status.WON):
        run_to[day] = run_to.get(day - timedelta(1), 0) + 1
    # Today breaks a streak only once it is lost.
    decided = any(game.day == today and game.status != Status.PLAYING for game in dailies)
    current = run_to.get(today if decided else today - timedelta(1), 0)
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
