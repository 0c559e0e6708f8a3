"""The codes that Cesar's keyboard gives for typed text."""

import unicodedata

ENTER = 0x0D
BACKSPACE = 0x08
ESCAPE = 0x1B


def key_codes(text: str) -> list[int]:
    """As in the official simulator: a character's low byte, and nothing for Tab or Delete."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    return [ENTER if key == "\n" else ord(key) & 0xFF for key in text if key not in "\t\x7f"]


def without_strays(text: str) -> str:
    """Only Latin-1. The low byte of anything else is another key: an emoji could type an N."""
    return unicodedata.normalize("NFC", text).encode("latin-1", "ignore").decode("latin-1")
