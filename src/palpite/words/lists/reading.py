"""From a file, an upload or pasted text to a word list."""

import os
from pathlib import Path

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.entry import make_entry
from palpite.words.lists.model import Layout, Skipped, WordList

MAX_BYTES = 10_000_000
_DETECT = Layout()


class MissingFile(BadInput, FileNotFoundError):
    """A refusal that `except FileNotFoundError` also catches."""


def read_file(path: str | os.PathLike[str], layout: Layout = _DETECT) -> WordList:
    try:
        return read_bytes(Path(path).read_bytes(), layout)
    except FileNotFoundError:
        raise MissingFile("file_not_found", _("There is no file {path}.", path=path)) from None


def read_bytes(data: bytes, layout: Layout = _DETECT) -> WordList:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return read_text(text, layout)


def read_text(text: str, layout: Layout = _DETECT) -> WordList:
    entries, skipped = [], []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not (number == 1 and line.strip().isdecimal()):
            try:
                entries.append(make_entry(*line.split(layout.separator or ";", 1)))
            except BadInput as error:
                skipped.append(Skipped(number, line, error.code, error.message))
    if not entries:
        raise BadInput("empty_list", _("The list is empty."))
    return WordList(tuple(entries), tuple(skipped))
