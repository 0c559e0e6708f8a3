"""Palpite's own export, as CSV or XLSX: its header says that every cell is to be taken as it is."""

import re
from dataclasses import replace

from palpite.wordlists.table import Table, TableRow

HEADERS = {
    "pt": ["Palavra", "Dica", "Tema", "Também aceita"],
    "en": ["Word", "Hint", "Topic", "Also accepted"],
}

# A spreadsheet may have saved it again, with its own separator and quotation marks.
_FIRST_LINE = re.compile(r'"?(?:Palavra|Word)"?([;,\t])[^\r\n]{1,60}')


def separator_of(text: str) -> str | None:
    """The separator of an export, or None if `text` is not one."""
    line = _FIRST_LINE.match(text)
    if line and line[0].replace('"', "").split(line[1]) in HEADERS.values():
        return line[1]
    return None


def is_export(rows: list[TableRow]) -> bool:
    return bool(rows) and rows[0].cells in HEADERS.values()


def read_export(table: Table) -> Table:
    """A table whose first row is one of the `HEADERS`.

    >>> entries_of("Word;Hint;Topic;Also accepted", "1. FC Köln;<b>time</b>;;")
    [('1. FC Köln', '<b>time</b>')]
    """
    header, *rows = table.rows
    return replace(
        table,
        rows=rows,
        separator=None,
        labels=header.cells,
        roles=("word", "hint", "topic", "also"),
        words_are_final=True,
    )
