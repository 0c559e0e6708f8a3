"""Finding a roll's header, and giving each column its role."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite.i18n import Message, _
from palpite.rolls.free_text import kinds_in
from palpite.rolls.vocabulary import (
    Label,
    is_heading,
    label_of,
    names_an_enrolment,
)
from palpite.wordlists.table import TOP_ROWS, TableRow, most

Role = Literal["name", "surname", "email", "number", "unused"]

_LONGEST_CODE = 2  # "M", or "SP".


@dataclass(frozen=True)
class Column:
    place: int
    title: str
    cells: Sequence[str]  # A sample of those that are filled.
    is_sparse: bool

    @property
    def label(self) -> Label | None:
        return label_of(self.title)

    def holds(self, kind: str) -> bool:
        return most(kinds_in(cell)[:1] == [kind] for cell in self.cells)

    def has(self, kind: str) -> bool:
        return any(kind in kinds_in(cell) for cell in self.cells)

    @property
    def repeats(self) -> bool:
        """As a class or a year does, and no name or number."""
        return len(set(self.cells)) * 2 <= len(self.cells)

    @property
    def may_be_names(self) -> bool:
        is_codes = most(len(cell) <= _LONGEST_CODE for cell in self.cells)
        return self.holds("text") and not (self.is_sparse or self.repeats or is_codes)


def find_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the row that names the names' column, and the most others."""
    top = rows[:TOP_ROWS]
    headers = [index for index, row in enumerate(top) if is_header(row, top)]
    return max(headers, key=lambda index: _weight(rows[index]), default=None)


def is_header(row: TableRow, among: Sequence[TableRow]) -> bool:
    """One label that comes in many rows is none: a column of roles says "Aluno" in each."""
    labels = [cell for cell in row.filled if label_of(cell)]
    if not any(label_of(cell) in ("name", "social_name") for cell in labels):
        return False
    if any(kinds_in(cell) in (["email"], ["number"]) for cell in row.filled):
        return False
    others = [other for other in among[:TOP_ROWS] if other is not row]
    return len(labels) > 1 or sum(labels[0] in other.filled for other in others) * 3 <= len(others)


def guess_header(rows: Sequence[TableRow]) -> int | None:
    """The index of a first row that has text above a column of e-mails or numbers."""
    full = [index for index, row in enumerate(rows) if len(row.filled) > 1]
    if not full or not all("text" in kinds_in(cell) for cell in rows[full[0]].filled):
        return None
    top, below = rows[full[0]], [rows[index] for index in full[1:TOP_ROWS]]
    for place, title in enumerate(top.cells):
        tops_keys = most(kinds_in(row.cell(place)) in (["email"], ["number"]) for row in below)
        if tops_keys and kinds_in(title) == ["text"]:
            return full[0]
    return None


def choose_roles(columns: Sequence[Column]) -> tuple[dict[Role, int], list[Message]]:
    """The place of each role that has a column, and what is in doubt about that."""
    chosen, doubts = _name_columns(columns)
    if emails := [each for each in columns if _may_be_emails(each)]:
        chosen["email"] = max(emails, key=lambda each: (each.label == "email", len(each.cells)))
    if numbers := [each for each in columns if _may_be_numbers(each)]:
        chosen["number"] = max(numbers, key=_likelihood_of_numbers)
    return {role: column.place for role, column in chosen.items()}, doubts


def _weight(header: TableRow) -> tuple[int, int]:
    return sum(bool(label_of(cell)) for cell in header.filled), len(header.filled)


def _name_columns(columns: Sequence[Column]) -> tuple[dict[Role, Column], list[Message]]:
    names = [each for each in columns if each.label == "name"]
    surnames = [each for each in columns if each.label == "surname"]
    names = [each for each in names if each.holds("text")] or names  # "Aluno" may top numbers.
    if not names:
        names = [each for each in columns if each.label in (None, "social_name")]
        names = [
            each for each in names if each.may_be_names and not most(map(is_heading, each.cells))
        ]
        if len(names) > 1 and not surnames and not most(" " in cell for cell in names[0].cells):
            surnames = [names.pop(1)]
    if not names:  # A very short roll may have only namesakes.
        names = [each for each in columns if each.label is None and each.holds("text")][:1]
    if not names:
        return {}, []
    chosen: dict[Role, Column] = {"name": names[0]}
    if surnames:
        chosen["surname"] = surnames[0]
    rivals = [each for each in names[1:] if each.title == names[0].title or not each.label]
    if not rivals or not (names[0].cells and rivals[0].cells):
        return chosen, []
    doubt = _(
        "More than one column may have the students’ names: “{one}” and “{other}”.",
        one=names[0].cells[0],
        other=rivals[0].cells[0],
    )
    return chosen, [doubt]


def _may_be_emails(column: Column) -> bool:
    if column.label == "email":
        return column.has("email")
    return column.label in (None, "number") and column.holds("email")  # As "Login ID" may.


def _may_be_numbers(column: Column) -> bool:
    """Under a title that is not known, digits may as well be a phone or a grade."""
    if column.label == "number":
        return column.has("number") or column.has("small") or column.has("other")
    return (column.label in ("place", "name") or not column.title) and column.holds("number")


def _likelihood_of_numbers(column: Column) -> tuple[bool, ...]:
    counts_rows = all(len(cell.lstrip("0")) <= _LONGEST_CODE for cell in column.cells)
    is_labelled = column.label == "number"
    return names_an_enrolment(column.title), not counts_rows, is_labelled, not column.repeats
