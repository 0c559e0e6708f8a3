"""From a file, an upload or pasted text to a word list."""

import os
import re
from dataclasses import replace
from pathlib import Path

from palpite.errors import BadInput, system_cause
from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.decoding import damage, decode, unwrap
from palpite.words.lists.entries import sheet_of, word_list
from palpite.words.lists.formats import anki, exports
from palpite.words.lists.formats.delimited import read_delimited
from palpite.words.lists.formats.json_lists import looks_like_json, read_json
from palpite.words.lists.model import Layout, MissingFile, WordList
from palpite.words.lists.sheet import Sheet
from palpite.words.lists.table import Table

_DETECT = Layout()
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_XML_ROOT = re.compile(r"[\s\ufeff]*+(?:<[?!][^<]*+)*+(?:\]>\s*+)?<(GLOSSARY|kvtml)[\s>]")


def read_file(path: str | os.PathLike[str], layout: Layout = _DETECT) -> WordList:
    """The list in a file. Raises `BadInput`; for a missing file it is a `FileNotFoundError` too."""
    if os.path.isdir(path):  # noqa: PTH112 - Unlike `Path.is_dir`, this never raises.
        raise BadInput("not_a_file", _("{path} is a folder, not a file.", path=path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise MissingFile("file_not_found", _("There is no file {path}.", path=path)) from None
    except OSError as error:
        message = _("Could not read {path}: {reason}", path=path, reason=system_cause(error))
        raise BadInput("unreadable_file", message) from None
    return read_bytes(data, layout)


def read_bytes(data: bytes, layout: Layout = _DETECT) -> WordList:
    """The list in an upload, whose format is told from its content."""
    return word_list(table_in_bytes(data, layout.separator), layout)


def read_text(text: str, layout: Layout = _DETECT) -> WordList:
    """The list in pasted text."""
    if len(text) > limits.MAX_BYTES or len(text.encode(errors="replace")) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    return word_list(_table_in_text(text, layout.separator), layout)


def read_sheet(data: bytes, separator: str | None = None) -> Sheet:
    """The list in an upload, as a table to correct."""
    return sheet_of(table_in_bytes(data, separator), Layout(separator))


def table_in_bytes(data: bytes, separator: str | None) -> Table:
    """The rows and cells of an upload, before anything is made of them."""
    if len(data) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    if data.startswith(_OLD_OFFICE):
        message = _(
            "This is an old Office file, or has a password. Save it as XLSX or DOCX, with none."
        )
        raise BadInput("unsupported_format", message)
    if data.startswith(_ZIP):
        # Imported late, since most lists need no zip or XML.
        from palpite.words.lists.formats.office import read_office

        return read_office(data, separator)
    return _table_in_text(decode(data), separator)


def _table_in_text(text: str, separator: str | None) -> Table:
    if root := _XML_ROOT.match(text):
        from palpite.words.lists.formats.kvtml import read_kvtml
        from palpite.words.lists.formats.moodle import read_glossary

        table = read_kvtml(text) if root[1] == "kvtml" else read_glossary(text)
    else:
        text = unwrap(text)
        table = _table_in_plain_text(text, separator)
    return replace(table, warnings=table.warnings + damage(text))


def _table_in_plain_text(text: str, separator: str | None) -> Table:
    if own_separator := exports.separator_of(text):
        return exports.read_export(read_delimited(text, own_separator))
    if anki.looks_like_anki(text):
        return anki.read_anki(text, separator)
    if separator is None and looks_like_json(text):
        return read_json(text)
    return read_delimited(text, separator)
