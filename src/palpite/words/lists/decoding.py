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
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
# Byte order marks, a terminal's colours, and the fence around a block copied from a chat.
_WRAPPING = re.compile(r"\ufeff|\x1b\[[0-9;]*m|```(?<![^\r\n]```)\w*(?![^\r\n])")
# UTF-8 that was once read as Windows-1252 has "Ã§" for "ç". DOS and old Mac text has "‡" or "„".
_GARBLED = re.compile(
    "Ã[\xa1-\xa9\xad\xb1-\xb5\xbc‡‰ƒš]|[‡„ŽÆ¢£¡\u02c6\u201a\u2039\u203a](?<=[a-z].)[a-z]"
)


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if not _UTF8_LETTER.search(data):
            return data.decode("cp1252", "replace")
        # Line by line, because a file that two editors have touched may mix the two encodings.
        return _ACCENTED_LINE.sub(_as_utf8, data).decode("utf-8")


def unwrap(text: str) -> str:
    """`text` without what programs put around it. Refuses what is not plain text at all."""
    if any(sign in text for sign in "\ufeff\x1b`"):  # Far quicker than the search.
        text = _WRAPPING.sub("", text)
    text = text.rstrip("\0\x1a")  # DOS ends a file with Ctrl-Z.
    start = text[:4096]
    if _MARKUP.match(start) or len(_CONTROL.findall(start)) > max(len(start) / 50, 1):
        raise not_a_list()
    return text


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
