"""Which guesses are known words, and how each is spelt."""

from functools import cache

from palpite.i18n import LANGUAGES, Language
from palpite.words import dictionary, glossary
from palpite.words.letters import ALPHABET, fold, show


def spell(letters: str, language: Language) -> str | None:
    """The accented spelling of folded `letters` in any language, trying `language` first."""
    for candidate in sorted(LANGUAGES, key=lambda other: other != language):
        if word := dictionary.lookup(letters, candidate) or _terms(candidate).get(letters):
            return word
    return None


def known_words(language: Language, length: int) -> list[str]:
    """All that `spell` knows in one language, as it spells them."""
    terms = [
        word
        for letters, word in _terms(language).items()
        if len(letters) == length and ALPHABET.issuperset(letters)
    ]
    unlisted = [term for term in terms if dictionary.lookup(term, language) is None]
    return dictionary.words(language, length) + unlisted


@cache
def _terms(language: Language) -> dict[str, str]:
    return {fold(entry.word): show(entry.word) for entry in glossary.all_entries(language)}
