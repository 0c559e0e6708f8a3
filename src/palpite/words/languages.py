"""The languages of a list's words and hints, which choose the voices that read them aloud."""

import math
import re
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
# Spanish is too like Portuguese for counting letters, so it is known by what only it has.
_SPANISH = re.compile(r"[ñ¿¡]|ción\b|(?<![\w-])(?:el|la|los|las|una?|y) \w", re.IGNORECASE)
_SPANISH_SHARE = 0.2  # So that El Niño alone, in a list of geography, decides nothing.


class Languages(NamedTuple):
    words: ListLanguage
    hints: ListLanguage


def languages_of(
    entries: Sequence[Entry], words: ListLanguage | None = None, hints: ListLanguage | None = None
) -> Languages:
    """Those that its author named, or else Portuguese, English or Spanish, by the text."""
    some = entries[:_ENTRIES_JUDGED]
    return Languages(
        words or _guess([entry.word for entry in some]),
        hints or _guess([entry.clue or "" for entry in some]),
    )


def _guess(texts: list[str]) -> ListLanguage:
    in_spanish = sum(bool(_SPANISH.search(text)) for text in texts)
    return "es" if in_spanish > len(texts) * _SPANISH_SHARE else guess_language(texts)


def guess_language(texts: Iterable[str]) -> Language:
    """By naive Bayes, on how often each pair and trio of letters comes in the glossary."""
    seen = list(_letter_runs(" ".join(texts)))

    def likelihood(language: Language) -> float:
        counts, total = _counts_in(language)
        return sum(math.log((counts[run] + 0.5) / total) for run in seen)

    return max(LANGUAGES, key=likelihood)


@cache
def _counts_in(language: Language) -> tuple[Counter[str], int]:
    text = " ".join(f"{entry.word} {entry.hint}" for entry in glossary.all_entries(language))
    counts = Counter(_letter_runs(" ".join(set(text.split()))))
    return counts, counts.total()


def _letter_runs(text: str) -> Iterator[str]:
    letters = "".join(each if each.isalpha() else " " for each in text.lower())
    for word in letters.split():
        padded = f" {word} "  # How a word starts and ends tells the most.
        for size in (2, 3):
            yield from (padded[start : start + size] for start in range(len(padded) - size + 1))
