"""Add a season to the site's calendar, from the first-year terms of today's glossary.

    python -m tools.add_season 2028-01-01

The date must be later than the release that will carry it, or days already played would change.
"""

import csv
import sys
from datetime import date
from random import SystemRandom

from palpite.games.daily import NO_REPEAT_DAYS
from palpite.games.registry import KINDS
from palpite.i18n import LANGUAGES
from palpite.site import calendar
from palpite.words import glossary


def main() -> None:
    start = date.fromisoformat(sys.argv[1])
    for language in LANGUAGES:
        latest = calendar.built_in(language)[-1]
        if start <= date.today() or (start - latest.start).days < NO_REPEAT_DAYS:  # noqa: DTZ011
            sys.exit(f"Choose a future day, {NO_REPEAT_DAYS} days or more after {latest.start}.")
        words, before = glossary.first_year(language), calendar.days_before(start, latest)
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
