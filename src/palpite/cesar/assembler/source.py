"""From a file's bytes to statements, cut into words as Daedalus cuts them."""

import codecs
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from palpite.decoding import decode
from palpite.errors import TooLarge
from palpite.i18n import _

MAX_LINE = 1001  # Daedalus reads no further.
MAX_LINES = 100_000  # More than the fullest memory needs. Each costs memory, even an empty one.

# Windows keeps the five bytes that its code page leaves out; Python's codec refuses them.
_WINDOWS_1252 = "".join(bytes([n]).decode("cp1252", "ignore") or chr(n) for n in range(256))
WINDOWS_BYTE = {character: n for n, character in enumerate(_WINDOWS_1252)}

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ASCII_UPPER = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(
    r"""
      (?P<label> [^ \t,;:']+ ) :
    | (?P<word>  [^ \t,;:']* ' (?: . [^']* '? )?  # Even an apostrophe may come first in quotes.
               | [^ \t,;:']+ )
    | ; .*
    """,
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    key: str  # The text in upper case.
    line: int
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def part(self, start: int, end: int | None = None) -> "Word":
        return Word(self.text[start:end], self.key[start:end], self.line, self.start + start)


class Statement(NamedTuple):
    line: int
    labels: list[Word]  # Only the last one counts.
    operation: Word | None
    operands: list[Word]


class Source:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.misread_utf8 = False  # Whether it is UTF-8 that lacks a byte order mark.
        if data.startswith(_MARKS):
            text = decode(data, ("utf-16", "utf-8-sig"))
        else:  # Daedalus takes each byte for a character, whatever the author's editor meant.
            text = data.decode("latin-1").translate(_WINDOWS_1252)
            self.misread_utf8 = data.decode("utf-8", "ignore").encode() == data
        text, _nul, rest = text.partition("\0")
        self.cut_by_nul = bool(rest.strip("\0 \t\r\n"))
        self.lines = _LINE_END.split(text, maxsplit=MAX_LINES)
        if not self.lines[-1] and not self.cut_by_nul:
            self.lines.pop()
        if len(self.lines) > MAX_LINES:
            reason = _("A source may have at most {limit} lines.", limit=MAX_LINES)
            raise TooLarge("too_many_lines", _("{path}: {reason}", path=name, reason=reason))

    def statements(self) -> Iterator[Statement]:
        for number, line in enumerate(self.lines, 1):
            labels: list[Word] = []
            words: list[Word] = []
            for match in _WORD.finditer(line, 0, MAX_LINE):
                if kind := match.lastgroup:
                    text = match[kind]
                    # `upper` alone would turn some other letters into ASCII ones.
                    key = text.upper() if text.isascii() else text.translate(_ASCII_UPPER)
                    word = Word(text, key, number, match.start())
                    (words if kind == "word" else labels).append(word)
            yield Statement(number, labels, words[0] if words else None, words[1:])

    def decoded(self, text: str) -> str:
        """Part of the source as its author's editor has it."""
        if not text.isascii() and self.misread_utf8:
            return bytes(WINDOWS_BYTE[c] for c in text).decode("utf-8", "replace")
        return text

    def shown(self, text: str) -> str:
        """As `decoded`, with nothing that a terminal would obey."""
        text = self.decoded(text)
        if text.replace("\t", " ").isprintable():
            return text
        return "".join(c if c.isprintable() or c == "\t" else "\ufffd" for c in text)


def cuts_code(line: str) -> bool:
    """Whether a line is so long that more than a comment is lost."""
    kept = (match[0] for match in _WORD.finditer(line, 0, MAX_LINE))
    lost = line[MAX_LINE:].partition(";")[0].strip(" \t,")
    return bool(lost) and not any(word.startswith(";") for word in kept)
