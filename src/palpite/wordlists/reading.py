"""From a file, an upload or pasted text to a word list."""

import os
import re
from dataclasses import replace
from pathlib import Path

from palpite.decoding import USUAL, decode
from palpite.errors import BadInput, system_cause
from palpite.i18n import _
from palpite.wordlists import exports, limits
from palpite.wordlists.entries import LOST
from palpite.wordlists.formats import anki, quizzes
from palpite.wordlists.formats.json_lists import looks_like_json, read_json
from palpite.wordlists.model import Layout, MissingFile, Notice, Shape, Sheet, WordList, not_a_list
from palpite.wordlists.sheet import sheet_of, word_list
from palpite.wordlists.splitting import split_text, with_plain_line_ends
from palpite.wordlists.table import Table

_DETECT = Layout()
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_XML_ROOT = re.compile(r"[\s\ufeff]*+(?:<[?!][^<]*+)*+(?:\]>\s*+)?<(GLOSSARY|kvtml)[\s>]")
_ENCODINGS = ("cp850", *USUAL)  # Excel's "CSV (MS-DOS)" is in code page 850.

_JUDGED_LENGTH = 4096  # The kind of a file is told from its start.
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CHARACTERS_PER_CONTROL = 50  # Text has fewer controls than one in so many.
_OTHER_FORMAT = re.compile(r"\s*(\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)

_BYTE_ORDER_MARK = r"\ufeff"
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"  # Escape, then "[32m" for green.
_CODE_FENCE = r"```(?<![^\r\n]```)\w*(?![^\r\n])"  # A line such as "```csv", copied from a chat.
_WRAPPING = re.compile(f"{_BYTE_ORDER_MARK}|{_TERMINAL_COLOUR}|{_CODE_FENCE}")

_ODD_IN_LOWER_CASE = "[À-ÖØ-Þþ‡„Ž¢£¡§¾¶\u02c6\u201a\u2039\u203a]"
_ODD_IN_CAPITALS = "[à-öø-ÿ€µ¶ƒ]"
# What accents become when text is read in the wrong encoding.
_GARBLED_FORMS = (
    "Ã[\xa1-\xa9\xad\xb1-\xb5\xbc‡‰ƒš]",  # "maÃ§Ã£"
    f"[a-z]{_ODD_IN_LOWER_CASE}[a-z]|[a-z][a-z]{_ODD_IN_LOWER_CASE}|‡[a-z]",  # "nÆo", "cafŽ"
    f"[A-Z][A-Z]{_ODD_IN_CAPITALS}|{_ODD_IN_CAPITALS}[A-Z][A-Z]",  # "LI€AO", "çGUA"
    "[A-Z][\u2550-\u259f]|[\u2550-\u259f][A-Z]",  # "CAF╔"
    r"ïo\b|ìï|ìø|ç[bcdfgjpqstvxz]",  # "pïo", "maìï"
)
_GARBLED = re.compile("|".join(_GARBLED_FORMS))


def read_file(path: str | os.PathLike[str], layout: Layout = _DETECT) -> WordList:
    """The list in a file. Raises `BadInput`; for a missing file it is a `FileNotFoundError` too."""
    return read_bytes(file_bytes(path), layout)


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    """Of a file that is over the limit, only enough to show that."""
    if os.path.isdir(path):  # noqa: PTH112 - Unlike `Path.is_dir`, this never raises.
        raise BadInput("not_a_file", _("{path} is a folder, not a file.", path=path))
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise MissingFile("file_not_found", _("There is no file {path}.", path=path)) from None
    except OSError as error:
        message = _("Could not read {path}: {reason}", path=path, reason=system_cause(error))
        raise BadInput("unreadable_file", message) from None


def read_bytes(data: bytes, layout: Layout = _DETECT) -> WordList:
    """The list in an upload, whose format is told from its content."""
    return word_list(table_in(data, layout.separator), layout)


def read_text(text: str, layout: Layout = _DETECT) -> WordList:
    """The list in pasted text."""
    return word_list(table_in(text, layout.separator), layout)


def read_sheet(
    data: bytes | str, separator: str | None = None, shape: Shape | None = None
) -> Sheet:
    """The list in an upload or in pasted text, as a table to correct."""
    return sheet_of(table_in(data, separator), Layout(separator, shape=shape))


def table_in(data: bytes | str, separator: str | None) -> Table:
    """The rows and cells of an upload or of pasted text, before anything is made of them."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    if isinstance(data, str):
        return _table_in_text(data, separator)
    if data.startswith(_OLD_OFFICE):
        message = _(
            "This is an old Office file, or has a password. Save it as XLSX or DOCX, with none."
        )
        raise BadInput("unsupported_format", message)
    if data.lstrip().startswith(b"%PDF-"):
        message = _("A PDF cannot be read. Copy just its list, and paste it or save it as text.")
        raise BadInput("unsupported_format", message)
    if data.startswith(_ZIP):
        # Imported late, since most lists need no ZIP or XML.
        from palpite.wordlists.formats.office import read_office

        return read_office(data, separator)
    return _table_in_text(decode(data, _ENCODINGS), separator)


def _table_in_text(text: str, separator: str | None) -> Table:
    if root := _XML_ROOT.match(text):
        from palpite.wordlists.formats.glossaries import read_glossary

        table = read_glossary(root)
    else:
        text = _unwrap(text)
        table = _table_in_plain_text(text, separator)
    return replace(table, warnings=table.warnings + _damage(text))


def _table_in_plain_text(text: str, separator: str | None) -> Table:
    if own_separator := exports.separator_of(text):
        table = split_text(text, own_separator)
        if header := exports.header_of(table.rows):
            return exports.read_export(table, header)
    if anki.looks_like_anki(text):
        return anki.read_anki(text, separator)
    if separator is None and "{" in text and quizzes.looks_like_gift(with_plain_line_ends(text)):
        return quizzes.read_gift(with_plain_line_ends(text))
    if separator is None and looks_like_json(text):
        return read_json(text)
    return split_text(text, separator)


def _unwrap(text: str) -> str:
    """`text` without what programs put around it. Refuses what is not plain text at all."""
    if any(sign in text for sign in "\ufeff\x1b`"):  # Far quicker than the search.
        text = _WRAPPING.sub("", text)
    text = text.rstrip("\0\x1a")  # DOS ends a file with Ctrl-Z.
    start = text[:_JUDGED_LENGTH]
    has_controls = len(_CONTROL.findall(start)) > max(len(start) / _CHARACTERS_PER_CONTROL, 1)
    if has_controls or _OTHER_FORMAT.match(start):
        raise not_a_list()
    return text


def _damage(text: str) -> tuple[Notice, ...]:
    """A warning if accents were ruined before the text got here."""
    if LOST not in text and not _GARBLED.search(text):
        return ()
    message = _("Some accented letters look damaged. Correct them and save the list as UTF-8.")
    return (Notice("damaged_text", message),)
