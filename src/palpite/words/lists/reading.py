"""From a file, an upload or pasted text to a word list."""

import os
from dataclasses import replace
from pathlib import Path

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.decoding import damage, decode, unwrap
from palpite.words.lists.entries import word_list
from palpite.words.lists.formats.delimited import read_delimited
from palpite.words.lists.formats.json_lists import looks_like_json, read_json
from palpite.words.lists.model import Layout, MissingFile, WordList
from palpite.words.lists.sheet import Sheet

_DETECT = Layout()
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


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
        message = _("Could not read {path}: {reason}", path=path, reason=error.strerror)
        raise BadInput("unreadable_file", message) from None
    return read_bytes(data, layout)


def read_bytes(data: bytes, layout: Layout = _DETECT) -> WordList:
    """The list in an upload, whose format is told from its content."""
    if len(data) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    if data.startswith(_OLD_OFFICE):
        message = _("This is an old Office file, or has a password. Save it as plain XLSX or CSV.")
        raise BadInput("unsupported_format", message)
    if data.startswith(_ZIP):
        # Imported late, since most lists need no zip or XML.
        from palpite.words.lists.formats.workbooks import read_workbook

        return word_list(read_workbook(data), layout)
    return _read(decode(data), layout)


def read_text(text: str, layout: Layout = _DETECT) -> WordList:
    """The list in pasted text."""
    if len(text) > limits.MAX_BYTES or len(text.encode(errors="replace")) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    return _read(text, layout)


def _read(text: str, layout: Layout) -> WordList:
    text = unwrap(text)
    if layout.separator is None and looks_like_json(text):
        table = read_json(text)
    else:
        table = read_delimited(text, layout.separator)
    return word_list(replace(table, warnings=table.warnings + damage(text)), layout)


def read_sheet(data: bytes, separator: str | None = None) -> Sheet:
    """The list in an upload, as a table to correct."""
    words = read_bytes(data, Layout(separator))
    return Sheet(
        rows=[[entry.word, entry.hint or "", entry.topic or ""] for entry in words.entries],
        roles=["word", "hint", "topic"],
        has_header=False,
        words_are_final=False,
        skipped=words.skipped,
        warnings=words.warnings,
    )
