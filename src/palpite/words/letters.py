"""Normalising text: how it is compared and shown. Case and accents never matter to a guess."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_uppercase

ALPHABET = frozenset(ascii_uppercase)
PARTICLES = {"DA", "DAS", "DE", "DO", "DOS", "E"}  # Of people's names, as `fold` gives them.

# Unicode calls these letters, but in "1º" and "nª" they are read as punctuation.
_ORDINAL_SIGNS = "ºª"
_INVISIBLE = {"Cc", "Cf", "Cs", "Mn", "Me"}
_MOST_MARKS = 8  # On one letter. No language needs as many.
_LIGATURES = re.compile("[\ufb00-\ufb06]")
# Nearly all text stays within these ranges, which have nothing to compose or to hide.
_UNUSUAL = re.compile("[^\t\n\r -~\xa0-\xac\xae-\u02ff\u2010-\u2027]")
_NOT_COMPARED = re.compile(rf"[\W_{_ORDINAL_SIGNS}]+")
_NOT_A_TO_Z = re.compile("[^A-Z]+")

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)  # The flags of England, Scotland and Wales are spelt in these.
_INVISIBLE_IN_PROSE = {"Cc", "Cf", "Cs"}
_MOST_SHRINKAGE = 4  # Composing joins at most four characters into one.
_MOST_IN_A_PICTURE = 24  # A family is seven characters.


def tidy(text: str) -> str:
    """`text` with one code point per letter, single spaces and nothing invisible."""
    if not is_ordinary(text):
        composed = unicodedata.normalize("NFC", without_piled_marks(without_ligatures(text)))
        text = "".join(filter(_is_visible, composed))
    return " ".join(text.split())


def is_ordinary(text: str) -> bool:
    """Whether it has nothing to compose or to hide."""
    return (text.isascii() and text.isprintable()) or not _UNUSUAL.search(text)


def without_ligatures(text: str) -> str:
    """Text copied from a PDF spells "fi" as one character."""
    return _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def without_piled_marks(text: str) -> str:
    """Normalising sorts each letter's marks, which takes seconds if there are thousands."""
    kept, pile = [], 0
    for character in text:
        pile = pile + 1 if unicodedata.category(character).startswith("M") else 0
        if pile <= _MOST_MARKS:
            kept.append(character)
    return "".join(kept)


def show(text: str) -> str:
    """`text` as players see it: in upper case, with its accents."""
    return "".join(map(_upper, tidy(text)))


def fold(text: str) -> str:
    """`text` in upper case without accents. It has a character for each one of `show(text)`."""
    text = tidy(text)
    return text.upper() if text.isascii() else "".join(map(_fold, text))


def letters_of(text: str) -> str:
    """The letters from A to Z in `text`, folded, and nothing else."""
    return _NOT_A_TO_Z.sub("", fold(text))


def comparable(text: str) -> str:
    """What counts when whole words are compared: folded letters and digits."""
    return _NOT_COMPARED.sub("", fold(text))


def unreachable_letters(text: str) -> str:
    """The letters of `text`, such as ß or Ж, that no key from A to Z matches."""
    if text.isascii() or (folded := comparable(text)).isascii():
        return ""
    return "".join(c for c in folded if c.isalpha() and c not in ALPHABET)


@lru_cache(maxsize=1024)
def _is_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in _INVISIBLE


@lru_cache(maxsize=1024)
def _upper(character: str) -> str:
    upper = character.upper()
    return upper if len(upper) == 1 else character  # "ß" would become two letters.


@lru_cache(maxsize=1024)
def _fold(character: str) -> str:
    upper = _upper(character)
    base = unicodedata.normalize("NFD", upper)[0]
    return base if base in ALPHABET else upper


def tidy_prose(text: str) -> str:
    """`tidy` for a name or a hint. It keeps the marks and joiners that 👩‍👦 and राम कुमार need."""
    if not is_ordinary(text):
        visible = "".join(filter(_is_visible_in_prose, without_ligatures(text)))
        text = unicodedata.normalize("NFC", without_piled_marks(visible))
    return " ".join(text.split())


def has_emoji(text: str) -> bool:
    """Unicode files emoji under "other symbols", and the key around a digit as "enclosing"."""
    return any(unicodedata.category(character) in ("So", "Me") for character in text)


def is_picture(hint: str) -> bool:
    """Whether it is a few emoji and nothing to read, and so drawn large. As in `emoji.js`."""
    return len(hint) <= _MOST_IN_A_PICTURE and has_emoji(hint) and not any(map(str.isalpha, hint))


def is_surely_longer(text: str, limit: int) -> bool:
    """Whether no tidying could bring `text` within `limit`. Ask this first: it costs far less."""
    return len(text) > limit and len("".join(text.split())) > limit * _MOST_SHRINKAGE


def _is_visible_in_prose(character: str) -> bool:
    if character.isspace() or character in _JOINERS or ord(character) in _FLAG_TAGS:
        return True
    return unicodedata.category(character) not in _INVISIBLE_IN_PROSE
