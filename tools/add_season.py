"""Add a season to the site's calendar, from the first-year terms of today's glossary.

    python -m tools.add_season 2028-01-01

The date must be later than the release that will carry it, or days already played would change.
"""

import csv
import sys
from collections.abc import Sequence
from datetime import date
from random import SystemRandom

from palpite.games.daily import NO_REPEAT_DAYS, REST_DAYS
from palpite.games.registry import KINDS, PUZZLES
from palpite.i18n import LANGUAGES
from palpite.site import calendar
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import comparable

TRIES = 20


def soonest_repeat(days: list[calendar.Day], *puzzles: str) -> int:
    """The fewest days after which a word of these puzzles comes back."""
    last_seen, gaps = {}, []
    for number, day in enumerate(days):
        for word in (comparable(secret.word) for puzzle in puzzles for secret in day[puzzle]):
            if word in last_seen:
                gaps.append(number - last_seen[word])
            last_seen[word] = number
    return min(gaps)


def plan(words: Sequence[Entry], before: list[calendar.Day]) -> list[calendar.Day]:
    """The last days must avoid the first ones too, and chance may leave them too few words."""
    for _try in range(TRIES):
        days = calendar.plan(list(KINDS.values()), words, SystemRandom(), before)
        if soonest_repeat(days + days, *PUZZLES) > REST_DAYS:
            return days
    sys.exit(f"The glossary has too few first-year words for each to rest {REST_DAYS} days.")


def main() -> None:
    start = date.fromisoformat(sys.argv[1])
    for language in LANGUAGES:
        latest = calendar.built_in(language)[-1]
        if start <= date.today() or (start - latest.start).days < NO_REPEAT_DAYS:  # noqa: DTZ011
            sys.exit(f"Choose a future day, {NO_REPEAT_DAYS} days or more after {latest.start}.")
        days = plan(glossary.first_year(language), calendar.days_before(start, latest))
        path = calendar.FOLDER / f"{start}.{language}.csv"
        with path.open("x", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=";", lineterminator="\n")
            writer.writerow(days[0])
            for day in days:
                writer.writerow("|".join(secret.word for secret in each) for each in day.values())
        print(path)


if __name__ == "__main__":
    main()
