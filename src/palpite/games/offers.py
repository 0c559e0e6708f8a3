"""The word lengths worth offering: with fewer than five words, a game keeps dealing the same."""

from collections import Counter
from collections.abc import Sequence

from palpite.games.game import Kind
from palpite.i18n import LANGUAGES
from palpite.words import dictionary, glossary
from palpite.words.entry import Entry
from palpite.words.letters import letters_of

FEWEST_WORDS = 5
_SAMPLE = 5000  # Of a long list. Any length that is common in it shows there.

Offers = dict[str, dict[str, list[int]]]
"""The lengths, by language and then by topic."""


def offers(kind: Kind, own_words: Sequence[Entry] | None) -> Offers:
    """`own_words` are a server's list, which stands in for the topic "computing"."""
    if own_words is not None:
        sample = own_words[:: len(own_words) // _SAMPLE + 1]
        lengths = _lengths(kind, sample)
        return {language: {"computing": lengths} for language in LANGUAGES}
    return {
        language: {t: _lengths(kind, glossary.entries(language, t)) for t in glossary.TOPICS}
        for language in LANGUAGES
    }


def _lengths(kind: Kind, entries: Sequence[Entry]) -> list[int]:
    counts = Counter(len(letters_of(entry.word)) for entry in entries if kind.fits(entry))
    allowed = kind.lengths or dictionary.LENGTHS
    return [length for length in allowed if counts[length] >= FEWEST_WORDS]
