"""The Portuguese and English words that count as known guesses, and how each is spelt."""

import lzma
from bisect import bisect_left
from functools import cache
from pathlib import Path

from palpite.i18n import LANGUAGES, Language
from palpite.words import glossary
from palpite.words.letters import ALPHABET, fold, show

LENGTHS = range(4, 12)
FOLDER = Path(__file__).parent / "data" / "dictionaries"


def lookup(word: str, language: Language) -> str | None:
    """`word` as players see it (ACAO gives AÇÃO), or None if the dictionary lacks it.

    Case and accents in `word` do not matter. Of spellings that differ only in their accents,
    the dictionary holds the commonest.
    """
    wanted = fold(word)
    length = len(wanted)
    if length not in LENGTHS:
        return None
    text = _load(language, length)

    def line(number: int) -> str:
        start = number * (length + 1)
        return text[start : start + length]

    lines = range(len(text) // (length + 1))
    found = line(bisect_left(lines, wanted, key=lambda number: fold(line(number))))
    return found if fold(found) == wanted else None


def words(language: Language, length: int) -> list[str]:
    return _load(language, length).split()


def path_of(language: Language, length: int) -> Path:
    """The file of one length: UTF-8 under xz, a word a line, in the order of the folded words."""
    return FOLDER / f"{language}-{length}.txt.xz"


@cache  # Threads that race here each unpack an equal string, so no lock is needed.
def _load(language: Language, length: int) -> str:
    # One string costs a byte a letter; a set of these words would take ten times as much.
    return lzma.decompress(path_of(language, length).read_bytes()).decode()


def spell(letters: str, language: Language) -> str | None:
    """The accented spelling of folded `letters` in any language, trying `language` first."""
    for candidate in sorted(LANGUAGES, key=lambda other: other != language):
        if word := lookup(letters, candidate) or _terms(candidate).get(letters):
            return word
    return None


def known_words(language: Language, length: int) -> list[str]:
    """All that `spell` knows in one language, as it spells them."""
    terms = [
        word
        for letters, word in _terms(language).items()
        if len(letters) == length and ALPHABET.issuperset(letters)
    ]
    unlisted = [term for term in terms if lookup(term, language) is None]
    return words(language, length) + unlisted


@cache
def _terms(language: Language) -> dict[str, str]:
    return {fold(entry.word): show(entry.word) for entry in glossary.all_entries(language)}
