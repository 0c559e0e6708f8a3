"""Add a season to the site's calendar, from today's glossary.

    python -m tools.add_season 2028-01-01

The date must be later than the release that will carry it, or days already played would change.
"""

import csv
import sys
from datetime import date
from random import SystemRandom

from palpite.games.daily import NO_REPEAT_DAYS
from palpite.games.registry import KINDS
from palpite.i18n import LANGUAGES, Language
from palpite.site import calendar
from palpite.words import glossary


def days_before(start: date, language: Language) -> list[calendar.Day]:
    seasons = calendar.built_in(language)
    if not seasons:
        return []
    latest = seasons[-1]
    elapsed = (start - latest.start).days
    if start <= date.today() or elapsed < NO_REPEAT_DAYS:  # noqa: DTZ011
        sys.exit(f"Choose a future day, {NO_REPEAT_DAYS} days or more after {latest.start}.")
    return [latest.days[n % len(latest.days)] for n in range(elapsed - NO_REPEAT_DAYS, elapsed)]


def main() -> None:
    start = date.fromisoformat(sys.argv[1])
    for language in LANGUAGES:
        words, before = glossary.entries(language), days_before(start, language)
        days = calendar.plan(list(KINDS.values()), words, SystemRandom(), before)
        path = calendar.FOLDER / f"{start}.{language}.csv"
        with path.open("x", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=";", lineterminator="\n")
            writer.writerow(days[0])
            for day in days:
                writer.writerow("|".join(secret.word for secret in each) for each in day.values())
        print(path)


if __name__ == "__main__":
    main()
