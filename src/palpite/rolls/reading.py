"""From a paste or a file to a table of students, which the teacher can correct."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from palpite.i18n import Message, _
from palpite.rolls import limits
from palpite.rolls.columns import (
    Column,
    Role,
    choose_roles,
    find_header,
    guess_header,
    is_header,
)
from palpite.rolls.free_text import (
    EMAIL,
    kinds_in,
    pieces_of,
    sort_into_columns,
    without_tails,
)
from palpite.rolls.rows import Row, judge_rows, text_of
from palpite.rolls.vocabulary import is_heading, label_of, says_nothing
from palpite.wordlists import Notice, Skipped
from palpite.wordlists.limits import MAX_COLUMNS
from palpite.wordlists.reading import table_in
from palpite.wordlists.separators import commonest_separator
from palpite.wordlists.table import Table, TableRow, filled_width, most

_ROWS_JUDGED = 60
_AROUND_A_NUMBER = re.compile(r"""^'|^="|"$|\.0$""")  # CSV files have '007, ="007" and 7.0.


@dataclass(frozen=True, kw_only=True)
class RollSheet:
    header: list[str]  # Empty if there is none.
    roles: list[Role]
    rows: list[Row]  # Each has a cell for each role.
    skipped: list[Skipped] = field(default_factory=list)  # What came before the header.
    warnings: Sequence[Notice] = ()
    doubts: list[Message]  # The editor shows these. With nobody to ask, the first is a refusal.

    def by_role(self, row: Row) -> dict[str, str]:
        pairs = zip(self.roles, row.cells, strict=True)
        return {role: cell for role, cell in pairs if role != "unused"}

    def names(self) -> list[str]:
        students = [self.by_role(row) for row in self.rows if not row.left_out]
        return [full_name(each.get("name", ""), each.get("surname", "")) for each in students]


def full_name(name: str, surname: str) -> str:
    """Beside a column of surnames, that of names may still have whole ones."""
    is_whole = f" {name}".endswith(f" {surname}") and name != surname
    return name if is_whole else f"{name} {surname}".strip()


def read_sheet(data: bytes, separator: str | None = None, known: Sequence[str] = ()) -> RollSheet:
    """`known` are the names that the class has already, which are never taken for headings."""
    table = _table_in(data, separator)
    rows, doubts = _one_for_each_student(table.rows)
    top = find_header(rows)
    if top is None and (top := guess_header(rows)) is not None:
        doubts.append(_("“{text}” was taken for a header.", text=text_of(rows[top])))
    body = rows if top is None else rows[top + 1 :]
    if not body:
        limits.require_size(0)
    has_titles = top is not None and len(rows[top].filled) > 1
    header, cells = _under(rows[top or 0], body) if has_titles else _untitled(body)
    places, unclear = choose_roles(_columns(header, cells))
    if "surname" in places and not has_titles and _is_surname_first(table):
        places["name"], places["surname"] = places["surname"], places["name"]
    _clean(cells, header, places)
    judged, odd = judge_rows(body, cells, header, places, known)
    roles = {place: role for role, place in places.items()}
    above = [table.skip(row, "title", _("It comes before the header.")) for row in rows[: top or 0]]
    return RollSheet(
        header=header if has_titles else [],
        roles=[roles.get(place, "unused") for place in range(len(header))],
        rows=judged,
        skipped=[*above, *table.skipped],
        warnings=table.warnings,
        doubts=doubts + unclear + odd,
    )


def _table_in(data: bytes, separator: str | None) -> Table:
    """The reader is always told a separator, or it would look for words and their hints."""
    table = table_in(data, separator or "none")
    if len(table.rows) > 2 * limits.MAX_PUPILS:  # There is room for titles, and those who left.
        limits.require_size(len(table.rows))
    if separator is None and filled_width(table.rows) == 1:
        table = table_in(data, commonest_separator([row.cells[0] for row in table.rows]) or "none")
    # One character past the limit is enough for a cell to be refused as too long.
    rows = [
        TableRow(line, [cell[: limits.MAX_CELL_LENGTH + 1] for cell in cells])
        for line, cells in table.rows
    ]
    return replace(table, rows=rows)


def _one_for_each_student(rows: list[TableRow]) -> tuple[list[TableRow], list[Message]]:
    """A lone line may hold them all: "Ana, Bia, Caio", or the recipients of an e-mail."""
    if len(rows) == 1 and not is_header(rows[0], rows):
        line, cells = rows[0].line, rows[0].filled
        if len(cells) > limits.MAX_PUPILS:
            limits.require_size(len(cells))
        kinds = {tuple(kinds_in(cell)) for cell in cells}
        last = cells[-1].split(" e ", 1) if len(cells) > 1 else cells
        names = [*cells[:-1], *last]
        if kinds == {("text", "email")}:
            return [TableRow(line, [cell]) for cell in cells], []
        if kinds == {("text",)} and len(names) > 2:
            doubt = _("“{text}” was taken for two students.", text=cells[-1].strip())
            return [TableRow(line, [name]) for name in names], [doubt] if len(last) > 1 else []
    rows = [TableRow(line, [cell.strip() for cell in cells[:MAX_COLUMNS]]) for line, cells in rows]
    return [row for row in rows if row.filled], []


def _untitled(body: Sequence[TableRow]) -> tuple[list[str], list[list[str]]]:
    cells = [row[:MAX_COLUMNS] or [""] for row in sort_into_columns([row.cells for row in body])]
    return [""] * len(cells[0]), cells


def _under(top: TableRow, body: Sequence[TableRow]) -> tuple[list[str], list[list[str]]]:
    """The header's columns, and new ones for whatever shares a cell with a name."""
    header = [top.cell(place) for place in range(filled_width([top, *body]))]
    cells = [[row.cell(place) for place in range(len(header))] for row in body]
    titled = [column for column in _columns(header, cells) if column.label == "name"]
    name = next((column.place for column in titled if column.has("text")), None)
    if name is None:
        return header, cells
    extras = []
    for row in cells:
        pieces = list(pieces_of(row[name]))
        texts = [text for kind, text in pieces if kind == "text"]
        row[name] = " ".join(texts)
        extras.append([text for kind, text in pieces if kind != "text"])
    added = [row[:MAX_COLUMNS] for row in sort_into_columns(extras)]
    return header + [""] * len(added[0]), [a + b for a, b in zip(cells, added, strict=True)]


def _columns(header: Sequence[str], cells: Sequence[list[str]]) -> list[Column]:
    rows = [row for row in cells if any(row) and not is_heading(next(filter(None, row)))]
    rows = (rows or list(cells))[:_ROWS_JUDGED]
    columns = []
    for place, title in enumerate(header):
        filled = [row[place] for row in rows if any(map(str.isalnum, row[place]))]
        if not filled:  # Only a student far down may have an e-mail.
            filled = [row[place] for row in cells if row[place]][:1]
        columns.append(Column(place, title, filled, is_sparse=len(filled) * 2 <= len(rows)))
    return columns


def _is_surname_first(table: Table) -> bool:
    """Whether lines such as "Brum, Iara" were cut at their only comma."""
    pairs = (len(row.cells) == 2 and row.cells[1].startswith(" ") for row in table.rows)
    return table.separator == "," and most(pairs)


def _clean(cells: Sequence[list[str]], header: Sequence[str], places: dict[Role, int]) -> None:
    """Names as they are said, and nothing where a cell only says "-" or "não tem"."""
    if (name := places.get("name")) is not None:
        names = without_tails([row[name] for row in cells])
        for row, said in zip(cells, _as_said(names), strict=True):
            row[name] = said
        for place, title in enumerate(header):
            if label_of(title) == "social_name" and "surname" not in places:
                _prefer(cells, place, name)
    for row in cells:
        if (email := places.get("email")) is not None:
            found = EMAIL.search(row[email])
            row[email] = found[0] if found else row[email] if "@" in row[email] else ""
        if (number := places.get("number")) is not None:
            has_digits = any(map(str.isdecimal, row[number]))
            row[number] = _AROUND_A_NUMBER.sub("", row[number]) if has_digits else ""


def _as_said(names: Sequence[str]) -> Iterator[str]:
    is_surname_first = most("," in name for name in names if name and not is_heading(name))
    for name in names:
        parts = [part.strip() for part in name.split(",")]
        yield " ".join(reversed(parts) if is_surname_first else parts)


def _prefer(cells: Sequence[list[str]], social_name: int, name: int) -> None:
    """A student who has a social name is called by it."""
    for row in cells:
        if not says_nothing(row[social_name]):
            row[name] = row[social_name]
