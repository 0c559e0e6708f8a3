"""From bytes to text, with no word from the file about its encoding."""

import codecs
import re

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.lists.model import Notice

LOST = "\ufffd"  # What a decoder leaves in place of a character that it cannot read.

_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's, so it comes first.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ACCENTED_LINE = re.compile(rb"[\x80-\xff][^\r\n]*")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
# UTF-8 that was once read as Windows-1252 has "Ã§" for "ç". DOS and old Mac text has "‡" or "„".
_GARBLED = re.compile(
    "Ã[\xa1-\xa9\xad\xb1-\xb5\xbc‡‰ƒš]|[a-z][‡„ŽÆ¢£¡\u02c6\u201a\u2039\u203a][a-z]"
)


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Line by line, because a file that two editors have touched may mix the two encodings.
        return _ACCENTED_LINE.sub(_as_utf8, data).decode("utf-8")


def check_is_text(text: str) -> None:
    start = text[:4096].rstrip("\0")
    if _MARKUP.match(start) or len(_CONTROL.findall(start)) > max(len(start) / 50, 1):
        raise not_a_list()


def not_a_list() -> BadInput:
    message = _("This kind of file is not a word list. Save it as text, CSV, XLSX, ODS or JSON.")
    return BadInput("unsupported_format", message)


def damage(text: str) -> tuple[Notice, ...]:
    """A warning if accents were ruined before the text got here."""
    if LOST not in text and not _GARBLED.search(text):
        return ()
    message = _("Some accented letters look damaged. Correct them and save the list as UTF-8.")
    return (Notice("damaged_text", message),)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin text in UTF-16 still shows a zero in every other byte.
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _as_utf8(line: re.Match[bytes]) -> bytes:
    try:
        return line[0].decode("utf-8").encode()
    except UnicodeDecodeError:
        return line[0].decode("cp1252", "replace").encode()
