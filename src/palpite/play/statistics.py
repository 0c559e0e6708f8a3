"""A player's statistics, all derived from their stored games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from palpite.games.common import PUZZLES, Puzzle, Status
from palpite.games.hangman import MAX_ERRORS
from palpite.games.hardword import TRIES_FOR_BOARDS
from palpite.i18n import Language
from palpite.play import daily
from palpite.play.services import Services
from palpite.store import history
from palpite.store.history import DayPlayed, OutcomeCount


@dataclass(frozen=True)
class Statistics:
    """`histogram` counts wins by their guesses, or for Forca by their errors.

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
    statuses: dict[Puzzle, Status]
    streaks: dict[Puzzle, int]


def today(services: Services, player_id: str, language: Language) -> Today:
    day, played = services.today(), history.days_played(services.database, player_id)
    return Today(
        day=day,
        seconds_left=daily.seconds_left(services),
        statuses={
            p.puzzle: Status(p.status) for p in played if (p.day, p.language) == (day, language)
        },
        streaks={puzzle: streaks(puzzle, played, day)[0] for puzzle in PUZZLES},
    )


def statistics(services: Services, player_id: str) -> dict[Puzzle, Statistics]:
    outcomes = history.outcomes(services.database, player_id)
    played = history.days_played(services.database, player_id)
    return {
        puzzle: _summarise(
            puzzle,
            [outcome for outcome in outcomes if outcome.puzzle == puzzle],
            *streaks(puzzle, played, services.today()),
        )
        for puzzle in PUZZLES
    }


def streaks(puzzle: Puzzle, played: Sequence[DayPlayed], today: date) -> tuple[int, int]:
    """The current and the longest run of days won on the day itself, in either language."""
    dailies = [game for game in played if (game.puzzle, game.mode) == (puzzle, "daily")]
    run_to: dict[date, int] = {}
    for day in sorted(game.day for game in dailies if game.status == Status.WON):
        run_to[day] = run_to.get(day - timedelta(1), 0) + 1
    # Today breaks a streak only once it is lost.
    decided = any(game.day == today and game.status != Status.PLAYING for game in dailies)
    current = run_to.get(today if decided else today - timedelta(1), 0)
    return current, max(run_to.values(), default=0)


def _summarise(puzzle: Puzzle, outcomes: list[OutcomeCount], streak: int, best: int) -> Statistics:
    kind, boards = PUZZLES[puzzle]
    bars = range(MAX_ERRORS) if kind == "forca" else range(boards, TRIES_FOR_BOARDS[boards] + 1)
    histogram, hinted = dict.fromkeys(bars, 0), dict.fromkeys(bars, 0)
    for outcome in outcomes:
        if outcome.status == Status.WON:
            bar = outcome.errors if kind == "forca" else outcome.turns
            histogram[bar] += outcome.games
            hinted[bar] += outcome.games if outcome.hints else 0
    played = sum(outcome.games for outcome in outcomes)
    return Statistics(played, sum(histogram.values()), streak, best, histogram, hinted)
