"""The site's words of the day.

A season is a list of days that goes round, from its start until the next season's. The built-in
seasons are committed and never edited, so no release changes a day that has passed.
"""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random

from palpite.errors import BadInput
from palpite.games.daily import FIRST_DAY, NO_REPEAT_DAYS, Neighbour, daily_words, deal_day
from palpite.games.dealing import GameRequest
from palpite.games.game import Kind
from palpite.i18n import Language
from palpite.words import glossary
from palpite.words.entry import Entry

FOLDER = Path(glossary.__file__).parent / "data" / "calendar"
SEASON_DAYS = 364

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
    return [Season(FIRST_DAY, plan(kinds, words, Random(0)))]


def plan(
    kinds: Sequence[Kind], words: Sequence[Entry], rng: Random, before: Sequence[Day] = ()
) -> list[Day]:
    """A season's days, dealt as the server deals its own. `before` has the days that lead to it."""
    requests = [
        GameRequest(kind=kind.name, language="pt", board_count=puzzle.secret_count)
        for kind in kinds
        for puzzle in kind.puzzles
    ]
    pools = [daily_words(wanted, words) for wanted in requests]
    days: list[Day] = []
    for _number in range(SEASON_DAYS):
        days.append({})
        for wanted, pool in zip(requests, pools, strict=True):
            try:
                secrets = deal_day(wanted, rng, pool, _neighbours(days, before)).secrets
            except BadInput:  # The list has no words for this puzzle.
                secrets = ()
            days[-1][wanted.puzzle.name] = secrets
    return days


def _neighbours(days: Sequence[Day], before: Sequence[Day]) -> list[Neighbour]:
    """Of the last of `days`: those behind it, and those that come round again after it."""
    behind = enumerate(reversed([*before, *days]))
    ahead = enumerate(days, SEASON_DAYS - len(days) + 1)
    return [
        Neighbour(secret.word, puzzle, apart)
        for apart, day in [*behind, *ahead]
        if apart <= NO_REPEAT_DAYS
        for puzzle, secrets in day.items()
        for secret in secrets
    ]
