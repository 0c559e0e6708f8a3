"""Different ways to write one word, such as H₂O and H2O, or cœur and coeur.

Stored games replay with `letters.py`, which therefore never changes. These leniencies are for a
new guess or a new entry.
"""

import re
import unicodedata
from functools import lru_cache

from palpite.words.letters import comparable, tidy

_BLANK = "___"
_SPELLINGS = {"œ": "oe", "æ": "ae", "ø": "o", "ß": "ss", "Œ": "OE", "Æ": "AE", "Ø": "O", "ẞ": "SS"}
_APOSTROPHES = "\u02b9\u02bb\u02bc\u02bd"  # Unicode calls these letters.
_KEYBOARD_FORMS = str.maketrans(_SPELLINGS | dict.fromkeys(_APOSTROPHES, "’"))


def spell_out(text: str) -> str:
    """`text` with the letters that no key reaches as keys write them: "straße" is "strasse"."""
    if text.isascii():
        return text
    # Taken apart first, so that ǽ is an æ with an accent.
    return tidy(unicodedata.normalize("NFD", tidy(text)).translate(_KEYBOARD_FORMS))


def plain(text: str) -> str:
    """The letters and digits of `text`, as a plain keyboard would type them."""
    return comparable(spell_out(unicodedata.normalize("NFKC", tidy(text))))


def same_word(one: str, other: str) -> bool:
    if one == other:
        return True
    # "1ª" is both "1" and "1a", so either reading will do.
    return comparable(one) == comparable(other) or plain(one) == plain(other)


@lru_cache(maxsize=4096)
def hide(word: str, text: str) -> str:
    """`text` with a blank for `word`, however it is spelt there. Its plural becomes "___s"."""
    pieces = [_plain_or_gap(character) for character in text]
    origins = [place for place, piece in enumerate(pieces) for _character in piece]
    parts = "".join(map(_plain_or_gap, word)).split()
    spelling = " *".join(map(re.escape, parts))  # WI-FI also matches WIFI.
    pattern = rf"\b({spelling})(?:E?S)?\b"
    # From the end, so that the places of earlier matches stay true.
    for found in reversed(list(re.finditer(pattern, "".join(pieces)))):
        first, last = origins[found.start(1)], origins[found.end(1) - 1]
        text = text[:first] + _BLANK + text[last + 1 :]
    return text


@lru_cache(maxsize=1024)
def _plain_or_gap(character: str) -> str:
    return plain(character) or " "
