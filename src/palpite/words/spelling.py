"""Which guesses are known words, and how each is spelt."""

from functools import cache

from palpite.i18n import LANGUAGES, Language
from palpite.words import dictionary, glossary
from palpite.words.letters import fold, show


def spell(letters: str, language: Language) -> str | None:
    """The accented spelling of folded `letters` in any language, trying `language` first."""
    for candidate in sorted(LANGUAGES, key=lambda other: other != language):
        if word := dictionary.lookup(letters, candidate) or _terms(candidate).get(letters):
            return word
    return None


@cache
def _terms(language: Language) -> dict[str, str]:
    entries = glossary.entries(language, "computing") + glossary.entries(language, "everyday")
    return {fold(entry.word): show(entry.word) for entry in entries}
