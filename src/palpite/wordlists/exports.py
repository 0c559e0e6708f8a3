"""Writing a list as a file, and knowing such a file by its header when it comes back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from palpite import spreadsheet
from palpite.i18n import Language, _, ngettext
from palpite.wordlists.columns import listed
from palpite.wordlists.entries import FORM_SEPARATOR, has_forms
from palpite.wordlists.model import Notice, WordList
from palpite.wordlists.table import TOP_ROWS, Table, TableRow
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
_JUDGED_LENGTH = 4096

# A spreadsheet may have saved it again, with its own separator and quotation marks.
_HEADER_LINE = re.compile(r'(?<![^\r\n])"?(?:Palavra|Word)"?([;,\t])[^\r\n]+', re.IGNORECASE)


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
    line = _HEADER_LINE.search(text, 0, _JUDGED_LENGTH)
    if line and _is_header(line[0].replace('"', "").split(line[1]), is_first=line.start() == 0):
        return line[1]
    return None


def _is_header(cells: list[str], is_first: bool) -> bool:
    """A teacher may add a title or more columns. Four names alone could be anybody's, though."""
    names = [cell.strip().capitalize() for cell in cells[: _MARKS + 1]]
    return any(names == own or (is_first and cells == own[:_MARKS]) for own in HEADERS.values())


def header_of(rows: list[TableRow]) -> TableRow | None:
    """That of an export, or None if the rows are not one."""
    return next((row for row in rows[:TOP_ROWS] if _is_header(row.cells, row is rows[0])), None)


def read_export(table: Table, header: TableRow) -> Table:
    """The rows below `header`, whose marks become the table's final lines."""
    rows = [row for row in table.rows if row.line > header.line]
    final = {row.line for row in rows}
    if len(header.cells) > _MARKS:
        marks = {row.line: row.cells.pop(_MARKS) for row in rows if len(row.cells) > _MARKS}
        final = {line for line, mark in marks.items() if mark and fold(mark.strip()) not in _NO}
    table = table.with_rows(rows, ("word", "hint", "topic", "also"), first_line=header.line)
    labels = header.cells[:_MARKS] + header.cells[_MARKS + 1 :]
    return replace(table, labels=labels, final_lines=final)
