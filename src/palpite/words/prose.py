"""Text that is only shown, such as a name or a hint. It may be in any script, or an emoji."""

import unicodedata

from palpite.words.letters import is_ordinary, without_ligatures, without_piled_marks

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)  # The flags of England, Scotland and Wales are spelt in these.
_INVISIBLE = {"Cc", "Cf", "Cs"}
_MOST_SHRINKAGE = 4  # Composing joins at most four characters into one.


def tidy_prose(text: str) -> str:
    """Like `tidy`, but it keeps the marks and joiners that 👩‍👦 and राम कुमार need."""
    if not is_ordinary(text):
        visible = "".join(filter(_belongs, without_ligatures(text)))
        text = unicodedata.normalize("NFC", without_piled_marks(visible))
    return " ".join(text.split())


def is_surely_longer(text: str, limit: int) -> bool:
    """Whether no tidying could bring `text` within `limit`. Ask this first: it costs far less."""
    return len(text) > limit and len("".join(text.split())) > limit * _MOST_SHRINKAGE


def _belongs(character: str) -> bool:
    if character.isspace() or character in _JOINERS or ord(character) in _FLAG_TAGS:
        return True
    return unicodedata.category(character) not in _INVISIBLE
