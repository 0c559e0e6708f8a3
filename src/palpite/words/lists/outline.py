"""Telling a table's rows of data from its count line, title, header, comments and headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.labels import Role, is_exact, is_unmistakable, role_of
from palpite.words.lists.markers import MARKER
from palpite.words.lists.model import Notice, Skipped
from palpite.words.lists.table import Table, TableRow, excerpt, sample, share

_HEADER_WITHIN = 20
_COUNT = re.compile(r"[0-9]{1,9}")
_COMMENT = re.compile(r"\s*(#+ |//)")
_HEADING = re.compile(r"\[([^\[\]]{1,60})\]|([^:]{1,60}):|#+(\w.{0,60})|\*+([^*]{1,60}?):?\*+:?")


@dataclass
class Outline:
    """A table, sorted into its parts."""

    table: Table
    rows: list[TableRow]
    labels: Sequence[str] = ()
    original: bool = False  # A right count, then `WORD;hint`: there is nothing to guess.
    topics: dict[int, str] = field(default_factory=dict)  # By line, from the heading above it.
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


def outline_of(table: Table) -> Outline:
    outline = Outline(table, [*table.rows], table.labels, warnings=[*table.warnings])
    if table.labels:
        return outline
    count = _take_count(outline)
    if count == len(outline.rows) and _is_original(table, outline.rows):
        outline.original = True
        return outline
    _take_header(outline)
    _take_comments_and_headings(outline)
    if not outline.labels:
        _take_title(outline)
        _unfold_single_row(outline)
    if count is not None and count != len(outline.rows):
        message = _(
            "The first line announces {count} entries, but the list has {found}.",
            count=count,
            found=len(outline.rows),
        )
        outline.warnings.append(Notice("wrong_count", message))
    return outline


def find_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the row that names the columns beyond doubt."""
    full_rows = 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cells = row.filled[: limits.MAX_COLUMNS]
        roles = {role_of(cell) for cell in cells if is_exact(cell)}
        # Under other full rows, "TERMO;definição" is more likely an entry.
        if Role.WORD in roles and len(roles) > 1 and (not full_rows or _names_a_column(cells)):
            return index
        full_rows += len(cells) > 1
    return None


def _take_count(outline: Outline) -> int | None:
    cells = outline.rows[0].filled if outline.rows else []
    if len(cells) != 1 or not _COUNT.fullmatch(cells[0]):
        return None
    del outline.rows[0]
    return int(cells[0])


def _is_original(table: Table, rows: list[TableRow]) -> bool:
    pairs = table.separator == ";" and all(len(row.cells) == 2 for row in rows)
    return pairs and share(row.cells[0].strip().isdecimal() for row in sample(rows)) < 0.5


def _take_header(outline: Outline) -> None:
    index = find_header(outline.rows)
    if index is None and (index := _likely_header(outline.rows)) is not None:
        _report_likely_header(outline, outline.rows[index])
    if index is None:
        return
    for row in outline.rows[:index]:
        _skip_title(outline, row)
    header, rows, outline.rows = outline.rows[index], outline.rows[index + 1 :], []
    outline.labels = header.cells[: limits.MAX_COLUMNS]
    for row in rows:
        if row.cells == header.cells:  # As when two files were joined.
            _skip_header(outline, row)
        else:
            outline.rows.append(row)


def _likely_header(rows: list[TableRow]) -> int | None:
    """The first row below any title, if it is all labels and one is known: "Animal;Dica"."""
    top = [row.filled[: limits.MAX_COLUMNS] for row in rows[:_HEADER_WITHIN]]
    # A title has one cell, and spaces in it.
    index = next((i for i, cells in enumerate(top) if len(cells) > 1 or " " not in cells[0]), None)
    if index is None or len(rows) == index + 1:
        return None
    cells = top[index]
    labels = all(role_of(cell) or cell.replace("_", "").isalpha() for cell in cells)
    roles = {*map(role_of, cells)}
    known = _names_a_column(cells) or (roles >= {Role.WORD, Role.HINT})
    return index if (labels and known) or _tops_numbers(rows[index:]) else None


def _names_a_column(cells: list[str]) -> bool:
    return any(map(is_unmistakable, cells))


def _tops_numbers(rows: list[TableRow]) -> bool:
    """Whether the first row has a label such as "id" over a column of numbers."""
    return any(
        is_exact(cell) and all(row.cell(column).strip().isdecimal() for row in sample(rows[1:]))
        for column, cell in enumerate(rows[0].cells[: limits.MAX_COLUMNS])
    )


def _report_likely_header(outline: Outline, row: TableRow) -> None:
    _skip_header(outline, row)
    if len(row.filled) > 1:
        message = _("Line {line} was taken for the names of the columns.", line=row.line)
        outline.warnings.append(Notice("guessed_header", message, about_layout=True))


def _take_comments_and_headings(outline: Outline) -> None:
    rows, outline.rows, topic = outline.rows, [], ""
    comment, heading = _("A comment."), _("A heading, used as the topic of the rows below it.")
    unmarked = _unmarked_headings(rows)
    for row in rows:
        first = row.cells[0].strip()
        plain = first.isalpha()  # As most are, and quick to tell.
        if not plain and _COMMENT.match(row.cells[0]):
            outline.skipped.append(outline.table.skip(row, "comment", comment))
        elif not plain and (found := _HEADING.fullmatch(first)) and len(row.filled) == 1:
            topic = "".join(found.groups(""))
            outline.skipped.append(outline.table.skip(row, "heading", heading))
        elif row.line in unmarked:
            topic = row.filled[0]
            outline.skipped.append(outline.table.skip(row, "heading", heading))
        else:
            outline.rows.append(row)
            if topic:
                outline.topics[row.line] = topic


def _unmarked_headings(rows: list[TableRow]) -> set[int]:
    """The lines of lone cells that open groups from the top, written unlike the rows in them."""
    if not rows or len(rows[0].filled) > 1:
        return set()
    openers = {rows[0].line} | {b.line for a, b in pairwise(rows) if b.line > a.line + 1}
    if share(map(_is_item, sample(rows))) > 0.5:  # These need no blank line.
        openers |= {a.line for a, b in pairwise(rows) if not _is_item(a) and _is_item(b)}
    usual = {_style(row) for row in sample(rows) if row.line not in openers}
    lone = (row for row in rows[:-1] if row.line in openers and len(row.filled) == 1)
    lines = {row.line for row in lone if not _is_item(row) and _style(row) not in usual}
    grouped = rows[0].line in lines and max(lines) > rows[len(lines) - 1].line
    return lines if usual and grouped else set()


def _is_item(row: TableRow) -> bool:
    return bool(MARKER.match(row.cells[0]))


def _style(row: TableRow) -> tuple[bool, ...]:
    first, *others = row.filled
    return bool(others), _is_item(row), first.isupper(), first[0].isupper()


def _take_title(outline: Outline) -> None:
    """A lone cell is a title above bullets, or above hints if it is long or stands apart."""
    rows = outline.rows
    if (
        len(rows) > 2
        and all(map(_is_item, rows[1:]))
        and not (rows[0].filled[1:] or _is_item(rows[0]))
    ):
        _skip_title(outline, rows.pop(0))
    first = next((i for i, row in enumerate(rows[:_HEADER_WITHIN]) if len(row.filled) > 1), 0)
    if first and share(len(row.filled) > 1 for row in sample(rows[first:])) > 0.9:
        stands_apart = rows[first].line > rows[first - 1].line + 1
        if stands_apart or all(len(excerpt(row.filled[0]).split()) > 2 for row in rows[:first]):
            for row in rows[:first]:
                _skip_title(outline, row)
            del rows[:first]


def _unfold_single_row(outline: Outline) -> None:
    """A lone `gato, cachorro, rato` is three words."""
    if len(outline.rows) != 1:
        return
    row = outline.rows[0]
    words = row.filled
    fewest = 4 if outline.table.separator in (";", None) else 3  # Else word, hint and topic.
    if len(words) >= fewest and all(word.count(" ") < 3 for word in words):
        outline.rows = [TableRow(row.line, [word]) for word in words]
        message = _("The list has a single line, so each of its parts was read as a word.")
        outline.warnings.append(Notice("single_line", message))


def _skip_title(outline: Outline, row: TableRow) -> None:
    outline.skipped.append(outline.table.skip(row, "title", _("A title above the list.")))


def _skip_header(outline: Outline, row: TableRow) -> None:
    outline.skipped.append(outline.table.skip(row, "header", _("The names of the columns.")))
