"""Writing a list as a file, and knowing such a file by its header when it comes back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from palpite import spreadsheet
from palpite.i18n import Language, _, ngettext
from palpite.wordlists.columns import listed
from palpite.wordlists.entries import FORM_SEPARATOR, has_forms
from palpite.wordlists.model import ColumnRole, Notice, WordList
from palpite.wordlists.table import Table, TableRow
from palpite.words.entry import Entry
from palpite.words.letters import fold

Format = Literal["xlsx", "csv", "txt"]


HEADERS = {
    "pt": ["Palavra", "Dica", "Tema", "Também aceita", "Como está escrita"],
    "en": ["Word", "Hint", "Topic", "Also accepted", "As written"],
}
_YES = {"pt": "sim", "en": "yes"}
_NO = ("", "N", "NAO", "NO", "FALSE", "FALSO", "0")
_MARKS = 4  # The index of their column. A file from before there was one has only final words.
_KNOWN_HEADERS = [*HEADERS.values(), *(header[:_MARKS] for header in HEADERS.values())]

# A spreadsheet may have saved it again, with its own separator and quotation marks.
_FIRST_LINE = re.compile(r'"?(?:Palavra|Word)"?([;,\t])[^\r\n]{1,60}')


def as_file(entries: Sequence[Entry], form: Format, language: Language) -> bytes:
    if form == "txt":
        return original_format(entries).encode()
    between = f" {FORM_SEPARATOR} "
    rows = [HEADERS[language]]
    for entry in entries:
        mark = _YES[language] if has_forms(entry.word) else ""
        rows.append(
            [entry.word, entry.hint or "", entry.topic or "", between.join(entry.also), mark]
        )
    if form == "csv":
        return spreadsheet.to_csv(rows, protect=_not_a_formula)
    return spreadsheet.to_xlsx({"Palpite": rows})


def original_format(entries: Sequence[Entry]) -> str:
    lines = [f"{len(entries)}\n"]
    for entry in entries:
        word, hint = _cell(fold(entry.word)), _cell(entry.clue or "")
        lines.append(f"{word};{hint}\n")
    return "".join(lines)


def losses(words: WordList) -> Iterator[Notice]:
    """What `words` has that the original format has no place for."""
    if count := sum(1 for entry in words.entries if entry.hint and entry.topic):
        message = ngettext(
            "The original format has no topics: {count} entry keeps only its hint.",
            "The original format has no topics: {count} entries keep only their hints.",
            count,
        )
        yield Notice("topics_dropped", message)
    if count := sum(1 for entry in words.entries if entry.also):
        message = ngettext(
            "The original format has one form of each word: {count} entry loses its others.",
            "The original format has one form of each word: {count} entries lose their others.",
            count,
        )
        yield Notice("forms_dropped", message)
    if words.unused_columns:
        message = _("Columns left out: {columns}.", columns=listed(words.unused_columns))
        yield Notice("columns_dropped", message)


def _not_a_formula(cell: object) -> str:
    """A spreadsheet does not run what starts with a space, and the reader drops that space."""
    text = str(cell)
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text


def _cell(text: str) -> str:
    text = _not_a_formula(text)
    if ";" in text or text.startswith('"') or text.endswith('"'):
        return '"' + text.replace('"', '""') + '"'
    return text


def separator_of(text: str) -> str | None:
    """The separator of an export, or None if `text` is not one."""
    line = _FIRST_LINE.match(text)
    if line and line[0].replace('"', "").split(line[1]) in _KNOWN_HEADERS:
        return line[1]
    return None


def is_export(rows: list[TableRow]) -> bool:
    return bool(rows) and rows[0].cells in _KNOWN_HEADERS


def read_export(table: Table) -> Table:
    """A table whose first row is one of the `HEADERS`. Its marks become its final lines."""
    header, *rows = table.rows
    has_marks = len(header.cells) > _MARKS
    final = {row.line for row in rows if not has_marks or fold(row.cell(_MARKS).strip()) not in _NO}
    if has_marks:
        for row in rows:
            del row.cells[_MARKS : _MARKS + 1]
    roles: list[ColumnRole] = ["word", "hint", "topic", "also"]
    labels = header.cells[:_MARKS]
    return replace(table, rows=rows, separator=None, labels=labels, roles=roles, final_lines=final)
