"""The site's words of the day.

A season is a list of days that goes round, from its start until the next season's. The built-in
seasons are committed and never edited, so no release changes a day that has passed.
"""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from random import Random

from palpite.errors import BadInput
from palpite.games.daily import (
    FIRST_DAY,
    NO_REPEAT_DAYS,
    REST_DAYS,
    Neighbour,
    daily_words,
    deal_day,
)
from palpite.games.dealing import GameRequest
from palpite.games.game import Kind, Puzzle
from palpite.i18n import Language
from palpite.words import glossary
from palpite.words.entry import Entry

FOLDER = Path(glossary.__file__).parent / "data" / "calendar"
SEASON_DAYS = 364

# A site's own list has no committed days, so its first season is dealt by the rules of that time.
_FIRST_LENGTHS = {"hardword": range(5, 9), "dueto": range(5, 7), "quarteto": range(5, 7)}
_FIRST_REST_DAYS = 7
_SECOND_START = date(2027, 3, 1)

Day = dict[str, Sequence[Entry]]
"""Each puzzle's secrets."""


@dataclass(frozen=True)
class Season:
    start: date
    days: list[Day]


def built_in(language: Language) -> list[Season]:
    """The meanings are today's glossary's. A word that has left it is played without one."""
    known = {entry.word: entry for entry in glossary.entries(language)}

    def entries(cell: str) -> list[Entry]:
        return [known.get(word, Entry(word)) for word in cell.split("|")]

    seasons = []
    for path in sorted(FOLDER.glob(f"*.{language}.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter=";")
            days: list[Day] = [{name: entries(cell) for name, cell in row.items()} for row in rows]
        seasons.append(Season(date.fromisoformat(path.name.partition(".")[0]), days))
    return seasons


def of_own_list(kinds: Sequence[Kind], words: Sequence[Entry]) -> list[Season]:
    """The same list always gives the same days."""
    as_at_first = [
        replace(kind, puzzles=tuple(map(_with_first_lengths, kind.puzzles))) for kind in kinds
    ]
    first = Season(FIRST_DAY, plan(as_at_first, words, Random(0), rest_days=_FIRST_REST_DAYS))
    before = days_before(_SECOND_START, first)
    return [first, Season(_SECOND_START, plan(kinds, words, Random(0), before))]


def _with_first_lengths(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, daily_lengths=_FIRST_LENGTHS.get(puzzle.name))


def days_before(start: date, season: Season) -> list[Day]:
    """Those of `season` whose words a new one, from `start`, must avoid."""
    elapsed = (start - season.start).days
    return [season.days[n % len(season.days)] for n in range(elapsed - NO_REPEAT_DAYS, elapsed)]


def plan(
    kinds: Sequence[Kind],
    words: Sequence[Entry],
    rng: Random,
    before: Sequence[Day] = (),
    rest_days: int = REST_DAYS,
) -> list[Day]:
    """A season's days, dealt as the server deals its own. `before` has the days that lead to it."""
    puzzles = [(kind, puzzle) for kind in kinds for puzzle in kind.puzzles]
    requests = [
        GameRequest(kind=kind.name, language="pt", board_count=puzzle.secret_count)
        for kind, puzzle in puzzles
    ]
    pools = [daily_words(kind, puzzle, words) for kind, puzzle in puzzles]
    days: list[Day] = []
    for _number in range(SEASON_DAYS):
        days.append({})
        for wanted, pool in zip(requests, pools, strict=True):
            neighbours = _neighbours(days, before, wanted.puzzle.name)
            try:
                secrets = deal_day(wanted, rng, pool, neighbours, rest_days).secrets
            except BadInput:  # The list has no words for this puzzle.
                secrets = ()
            days[-1][wanted.puzzle.name] = secrets
    return days


def _neighbours(days: Sequence[Day], before: Sequence[Day], dealt: str) -> list[Neighbour]:
    """Of the last of `days`: those behind it, and those that come round again after it."""
    behind = enumerate(reversed([*before, *days]))
    ahead = enumerate(days, SEASON_DAYS - len(days) + 1)
    return [
        Neighbour(secret.word, puzzle, apart)
        for apart, day in [*behind, *ahead]
        if apart <= NO_REPEAT_DAYS
        for puzzle, secrets in day.items()
        if apart <= REST_DAYS or puzzle == dealt  # No other is avoided.
        for secret in secrets
    ]
