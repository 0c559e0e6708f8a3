"""A player's statistics, streaks and glossary, all derived from their stored games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from palpite.features.play.queries import statistics as queries
from palpite.features.play.queries.statistics import DayPlayed, FinishedGame, OutcomeCount
from palpite.games.common import Status
from palpite.games.registry import KINDS, PUZZLES
from palpite.i18n import Language
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import fold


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
class Glossary:
    terms: list[Entry]  # The secrets of the finished games, each once, from A to Z.
    to_practise: dict[str, int]  # How many missed words each kind of game can take.


class Streaks(NamedTuple):
    current: int
    best: int


def statistics(services: Services, player_id: str) -> dict[str, Statistics]:
    outcomes = queries.outcomes(services.database, player_id)
    played = queries.days_played(services.database, player_id)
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
    played = queries.days_played(services.database, player_id)
    return {puzzle: streaks(puzzle, played, day).current for puzzle in PUZZLES}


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


def glossary_of(services: Services, player_id: str) -> Glossary:
    finished = queries.finished_games(services.database, player_id)
    terms = {secret.word: secret for game in finished for secret in game.secrets}
    missed = _missed(finished)
    return Glossary(
        sorted(terms.values(), key=lambda entry: fold(entry.word)),
        {name: sum(kind.fits(entry) for entry in missed) for name, kind in KINDS.items()},
    )


def to_practise(services: Services, player_id: str) -> dict[Entry, Language]:
    """The words whose latest game was lost or took hints, each with its language."""
    return _missed(queries.finished_games(services.database, player_id))


def _missed(finished: list[FinishedGame]) -> dict[Entry, Language]:
    pending: dict[str, tuple[Entry, Language]] = {}
    for game in finished:
        guessed = {fold(guess) for guess in game.guesses}
        for secret in game.secrets:
            word = fold(secret.word)
            found = game.status == Status.WON or word in guessed
            if found and not game.hints:
                pending.pop(word, None)
            else:
                pending[word] = (secret, game.language)
    return dict(pending.values())
