"""From bytes to text, with no word from the file about its encoding."""

import codecs
import re

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.lists.model import Notice

LOST = "\ufffd"  # What a decoder leaves in place of a character that it cannot read.

_JUDGED_LENGTH = 4096  # The kind of a file is told from its start.
_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's, so it comes first.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ACCENTED_LINE = re.compile(rb"[\x80-\xff][^\r\n]*")  # From its first accent on.
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80")  # "ç", or a long dash or curly quote.

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CHARACTERS_PER_CONTROL = 50  # Text has fewer controls than one in so many.
_OTHER_FORMAT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)

_BYTE_ORDER_MARK = r"\ufeff"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"  # Escape, then "[32m" for green.
_CODE_FENCE = r"```(?<![^\r\n]```)\w*(?![^\r\n])"  # A line such as "```csv", copied from a chat.
_WRAPPING = re.compile(f"{_BYTE_ORDER_MARK}|{_TERMINAL_COLOUR}|{_CODE_FENCE}")

_UTF8_READ_AS_WINDOWS = "Ã[\xa1-\xa9\xad\xb1-\xb5\xbc‡‰ƒš]"  # "maÃ§Ã£"
_DOS_OR_MAC_READ_AS_WINDOWS = "[‡„ŽÆ¢£¡\u02c6\u201a\u2039\u203a](?<=[a-z].)[a-z]"  # "nÆo"
_GARBLED = re.compile(f"{_UTF8_READ_AS_WINDOWS}|{_DOS_OR_MAC_READ_AS_WINDOWS}")

# What one of the two code pages makes of the other's letters: a sign, or the wrong case, in a word.
_MISREAD_SIGN = "[‡ƒ¢£€¶\u02c6\u201a\ufffd\u2500-\u25ff]"
_MISREAD = re.compile(
    f"{_MISREAD_SIGN}[A-Za-z]|[A-Za-z](?:{_MISREAD_SIGN}|[¡¤¥µÆ]|“[a-z])|[a-z][À-Ý]|[A-Z]{{2}}[à-ý]"
    r"|(?<!\S)[\u201a\ufffd] "
)
_DOS_LETTERS = frozenset("áàâãçéêíóôõúüñèäößÁÀÂÃÇÉÊÍÓÔÕÚÜÑºª°¿¡")
_FEWEST_DOS_LETTERS = 0.8  # As a share. A Mac's accents give other letters.


def decode(data: bytes) -> str:
    """What is not UTF-32, UTF-16 or UTF-8 is taken for Windows-1252, or for code page 850.

    >>> decode("maçã".encode("cp1252")), decode("maçã".encode("cp850"))
    ('maçã', 'maçã')
    """
    if encoding := _marked_encoding(data) or _unmarked_utf16(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if _UTF8_LETTER.search(data):
            return _decode_each_line(data)
        return data.decode("cp850" if _is_from_dos(data) else "cp1252", "replace")


def unwrap(text: str) -> str:
    r"""`text` without what programs put around it. Refuses what is not plain text at all.

    >>> unwrap("```csv\ngato;mia\n```")
    '\ngato;mia\n'
    """
    if any(sign in text for sign in "\ufeff\x1b`"):  # Far quicker than the search.
        text = _WRAPPING.sub("", text)
    text = text.rstrip("\0\x1a")  # DOS ends a file with Ctrl-Z.
    start = text[:_JUDGED_LENGTH]
    if _OTHER_FORMAT.match(start) or _looks_binary(start):
        raise not_a_list()
    return text


def not_a_list() -> BadInput:
    message = _("This kind of file cannot be read. Save it as text, CSV, XLSX or DOCX.")
    return BadInput("unsupported_format", message)


def damage(text: str) -> tuple[Notice, ...]:
    """A warning if accents were ruined before the text got here.

    >>> warnings_of("maÃ§Ã£;fruta"), warnings_of("bola;nÆo")
    (['damaged_text'], ['damaged_text'])
    """
    if LOST not in text and not _GARBLED.search(text):
        return ()
    message = _("Some accented letters look damaged. Correct them and save the list as UTF-8.")
    return (Notice("damaged_text", message),)


def _looks_binary(start: str) -> bool:
    r"""Whether control characters are too many to be strays.

    >>> _looks_binary("PNG\0\0\0"), _looks_binary("gato\0")
    (True, False)
    """
    strays_allowed = max(len(start) / _CHARACTERS_PER_CONTROL, 1)
    return len(_CONTROL.findall(start)) > strays_allowed


def _is_from_dos(data: bytes) -> bool:
    """Whether the accents read better in the code page of Excel's "CSV (MS-DOS)" in Brazil."""
    first_accent = next(_ACCENTED_LINE.finditer(data)).start()
    start = data[max(first_accent - 2, 0) : first_accent + _JUDGED_LENGTH]
    as_windows, as_dos = start.decode("cp1252", "replace"), start.decode("cp850")
    accents = [character for character in as_dos if not character.isascii()]
    if sum(accent in _DOS_LETTERS for accent in accents) < len(accents) * _FEWEST_DOS_LETTERS:
        return False
    return len(_MISREAD.findall(as_dos)) < len(_MISREAD.findall(as_windows))


def _marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark names.

    >>> _marked_encoding("gato".encode("utf-32"))
    'utf-32'
    """
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    return None


def _unmarked_utf16(data: bytes) -> str | None:
    r"""Without a mark, Latin text in UTF-16 still shows a zero in every other byte.

    >>> _unmarked_utf16(b"g\0a\0t\0o\0")
    'utf-16-le'
    """
    start = data[:_JUDGED_LENGTH]
    zeros_first, zeros_second = start[::2].count(0), start[1::2].count(0)
    characters = len(start) / 2
    if abs(zeros_first - zeros_second) <= characters / 2:
        return None
    return "utf-16-be" if zeros_first > zeros_second else "utf-16-le"


def _decode_each_line(data: bytes) -> str:
    r"""A file that two editors have touched may mix UTF-8 with Windows-1252.

    >>> _decode_each_line("maçã\n".encode("utf-8") + "leão".encode("cp1252"))
    'maçã\nleão'
    """
    return _ACCENTED_LINE.sub(_as_utf8, data).decode("utf-8")


def _as_utf8(line: re.Match[bytes]) -> bytes:
    try:
        return line[0].decode("utf-8").encode()
    except UnicodeDecodeError:
        return line[0].decode("cp1252", "replace").encode()
