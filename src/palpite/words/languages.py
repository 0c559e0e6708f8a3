"""The languages of a list's words and hints, which choose the voices that read them aloud."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from palpite.i18n import LANGUAGES, Language
from palpite.words import glossary
from palpite.words.entry import Entry

ListLanguage = Literal["pt", "en", "es", "fr", "de", "it", "und"]
"""BCP 47 codes. `und` is any other language, which is not read aloud."""

_ENTRIES_JUDGED = 50


class Languages(NamedTuple):
    words: ListLanguage
    hints: ListLanguage


def languages_of(
    entries: Sequence[Entry], words: ListLanguage | None = None, hints: ListLanguage | None = None
) -> Languages:
    """Those that the list's author named. Otherwise, whichever of ours the text is more like."""
    some = entries[:_ENTRIES_JUDGED]
    return Languages(
        words or guess_language(entry.word for entry in some),
        hints or guess_language(entry.clue or "" for entry in some),
    )


def guess_language(texts: Iterable[str]) -> Language:
    """By naive Bayes, on how often each pair and trio of letters comes in the glossary."""
    seen = list(_letter_runs(" ".join(texts)))

    def likelihood(language: Language) -> float:
        counts = _counts_in(language)
        total = counts.total()
        return sum(math.log((counts[run] + 0.5) / total) for run in seen)

    return max(LANGUAGES, key=likelihood)


@cache
def _counts_in(language: Language) -> Counter[str]:
    text = " ".join(f"{entry.word} {entry.hint}" for entry in glossary.all_entries(language))
    return Counter(_letter_runs(" ".join(set(text.split()))))


def _letter_runs(text: str) -> Iterator[str]:
    letters = "".join(each if each.isalpha() else " " for each in text.lower())
    for word in letters.split():
        padded = f" {word} "  # How a word starts and ends tells the most.
        for size in (2, 3):
            yield from (padded[start : start + size] for start in range(len(padded) - size + 1))
