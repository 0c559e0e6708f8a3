"""The file of `--grades`: a plain one, or Moodle's grading worksheet filled in."""

import csv
import html
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from palpite import spreadsheet
from palpite.cesar.grader.files import on_disk
from palpite.cesar.grader.submissions import Student
from palpite.decoding import decode
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

TOP_GRADE = 10

_PLAIN_TITLES = ["student", "id", "grade", "feedback"]
_MAX_BYTES = 32 * 1024 * 1024  # A worksheet may hold each student's online text.
_IDENTIFIER = ("identifier", "identificador")
_NAME = ("full name", "nome completo")
_GROUP = ("group", "grupo")
_GRADE = ("grade", "nota")
_MAXIMUM = ("maximum grade", "nota máxima")
_HANDIN_DATE = ("last modified (submission)", "última modificação (envio)")
_GRADE_DATE = ("last modified (grade)", "última modificação (nota)")
_FEEDBACK = ("feedback comments", "comentários de feedback")
_PARTICIPANT = re.compile(r"[^0-9]*([0-9]+)\s*")
_NUMBER = re.compile(r"[0-9]{1,5}([.,][0-9]{1,5})?")
# Moodle drops these from a name in a ZIP, and leaves "amp;" of a group's "&".
_NOT_IN_FILE_NAMES = re.compile(r"""amp;|lt;|gt;|[&<>"`|':\\/]""")
_MONTHS = ("jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez")
_PORTUGUESE_DATE = re.compile(  # As in "sexta-feira, 1 jan. 2027, 05:04".
    rf"\D*(\d\d?) (?:de )?({'|'.join(_MONTHS)})\D+(\d{{4}})\D+(\d\d:\d\d)"
)


class GradebookEntry(NamedTuple):
    student: str
    id: str
    share: float  # Of the top grade.
    feedback: str


def out_of(top: float, share: float) -> str:
    """With a decimal point, which Moodle reads in any language."""
    return f"{min(round(top * share, 2), top):.2f}"


def plain_grades(marks: Sequence[GradebookEntry]) -> bytes:
    rows = [
        [_text(mark.student), mark.id, out_of(TOP_GRADE, mark.share), _text(mark.feedback)]
        for mark in marks
    ]
    return spreadsheet.to_csv([_PLAIN_TITLES, *rows], protect=str, delimiter=",")


@dataclass(frozen=True)
class Row:
    """A student's row of a worksheet. Its columns are found by any of their titles."""

    id: str
    cells: list[str]
    columns: dict[str, int]  # By title, in lower case.

    def __str__(self) -> str:
        return f"{self.get(_NAME)} ({self.id})" if self.get(_NAME) else self.cells[0]

    def get(self, titles: tuple[str, ...]) -> str:
        """Empty if the worksheet has no such column."""
        found = (self.cells[self.columns[title]] for title in titles if title in self.columns)
        return next(found, "").strip()

    def put(self, titles: tuple[str, ...], text: str) -> None:
        for title in self.columns.keys() & titles:
            self.cells[self.columns[title]] = text

    @property
    def handed_in_nothing(self) -> bool:
        return self.get(_HANDIN_DATE) == "-"

    def owns(self, name: str, number: str) -> bool:
        """Whether the hand-in that has this name and number in the ZIP is the student's."""
        if group := self.get(_GROUP):  # Then the number is the group's, which no column has.
            return _words(name) == _words(group) and not self.handed_in_nothing
        own_name = self.get(_NAME)  # Anonymous grading hides it, or adds to it.
        return number == self.id and (not own_name or set(_words(name)) <= set(_words(own_name)))

    def write(self, share: float, feedback: str | None) -> None:
        self.put(_GRADE, out_of(_number(self.get(_MAXIMUM)) or 0, share))
        self.put(_GRADE_DATE, _iso_date(self.get(_GRADE_DATE)))
        if feedback is not None:
            self.put(_FEEDBACK, _text(_as_html(feedback)))


@dataclass(frozen=True)
class Worksheet:
    """Moodle takes back only the very headers that it wrote, and they vary by site."""

    titles: list[str]
    rows: list[Row]

    def fill(self, marks: Sequence[GradebookEntry]) -> list[Message]:
        """Writes the marks in its rows, and returns what the teacher should know of that."""
        remarks: list[Message] = []
        entered, absent, left_alone = set(), 0, []
        for row in self.rows:
            own = [mark for mark in marks if row.owns(mark.student, mark.id)]
            if len(own) == 1:  # Two groups' names may look the same in a ZIP.
                remarks += _enter(row, own[0])
                entered.add(own[0])
            elif not row.handed_in_nothing:
                left_alone.append(str(row))
            elif not row.get(_GRADE):  # One that is there already may be the teacher's own.
                row.write(0, None if row.get(_FEEDBACK) else str(_("Nothing was handed in.")))
                absent += 1
        remarks += [
            _("{name} is not in the worksheet, so has no grade there.", name=mark.student)
            for mark in marks
            if mark not in entered
        ]
        return [*remarks, *self._summary(absent, left_alone)]

    def to_csv(self) -> bytes:
        table = [self.titles, *(row.cells for row in self.rows)]
        return spreadsheet.to_csv(table, protect=str, delimiter=",")

    def _summary(self, absent: int, left_alone: list[str]) -> Iterator[Message]:
        if absent:
            yield ngettext(
                "{count} student in the worksheet handed in nothing, and got 0.",
                "{count} students in the worksheet handed in nothing, and got 0.",
                absent,
            )
        if left_alone:
            yield ngettext(
                "{count} row was left as it is, since its hand-in was not found: {names}",
                "{count} rows were left as they are, since their hand-ins were not found: {names}",
                len(left_alone),
                names="; ".join(left_alone),
            )
        if set(_FEEDBACK).isdisjoint(_columns(self.titles)):
            yield _("The worksheet has no column for feedback comments, so it got only the grades.")


def _enter(row: Row, mark: GradebookEntry) -> list[Message]:
    """It tells of a grade that it changes, which may have been given by hand."""
    earlier = row.get(_GRADE)
    row.write(mark.share, mark.feedback)
    if not earlier or _number(earlier) == _number(row.get(_GRADE)):
        return []
    change = _(
        "The grade of {name} ({id}) went from {earlier} to {grade}.",
        name=row.get(_NAME) or mark.student,
        id=row.id,
        earlier=earlier.replace(",", "."),
        grade=row.get(_GRADE),
    )
    return [change]


def read_worksheet(path: Path, students: Sequence[Student]) -> Worksheet | None:
    """None if `path` is free for plain grades. It refuses any file that it does not understand."""
    try:
        rows = _rows(path) if path.is_file() else []
        if not any(rows) or rows[0] == _PLAIN_TITLES:
            return None
        worksheet = _worksheet(rows)
        if not any(row.owns(one.name, one.id) for row in worksheet.rows for one in students):
            raise _refusal(
                _(
                    "No hand-in is from one of its participants or groups. "
                    "Download the worksheet and the ZIP from the same assignment."
                )
            )
    except BadInput as error:
        message = _("{path} was left as it is. {reason}", path=path, reason=error.message)
        raise _refusal(message) from None
    return worksheet


def _rows(path: Path) -> list[list[str]]:
    data = on_disk(path, ()).read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise _not_a_worksheet()
    csv.field_size_limit(_MAX_BYTES)
    try:
        return list(csv.reader(io.StringIO(decode(data), newline=""), strict=True))
    except csv.Error:
        raise _not_a_worksheet() from None


def _worksheet(table: list[list[str]]) -> Worksheet:
    titles, columns = table[0], _columns(table[0])
    if not any(columns.get(title) == 0 for title in _IDENTIFIER) or set(_GRADE).isdisjoint(columns):
        raise _not_a_worksheet()
    if set(_MAXIMUM).isdisjoint(columns):
        raise _refusal(
            _("It has no maximum grade. Grade the assignment by points, not by a scale.")
        )
    rows: dict[str, Row] = {}
    for number, cells in enumerate(table[1:], 2):
        if not any(cells):
            continue
        participant = _PARTICIPANT.fullmatch(cells[0]) if len(cells) == len(titles) else None
        row = Row(participant[1], cells, columns) if participant else None
        if not row or row.id in rows or not _number(row.get(_MAXIMUM)):
            raise _refusal(_("Its row {number} is not as Moodle writes them.", number=number))
        rows[row.id] = row
    return Worksheet(titles, list(rows.values()))


def _columns(titles: list[str]) -> dict[str, int]:
    return {title.strip().lower(): at for at, title in enumerate(titles)}


@cache
def _words(name: str) -> tuple[str, ...]:
    """Those of a name, which are the same in a worksheet and in a ZIP."""
    plain = _NOT_IN_FILE_NAMES.sub("", unicodedata.normalize("NFC", name))
    return tuple(plain.replace("_", " ").split())


def _iso_date(cell: str) -> str:
    """Moodle takes a row for outdated if it cannot read its date, and it reads no Portuguese."""
    if not (match := _PORTUGUESE_DATE.fullmatch(cell.lower())):
        return cell
    day, month, year, time = match.groups()
    return f"{year}-{_MONTHS.index(month) + 1:02}-{int(day):02} {time}"


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell.strip()) else None


def _text(cell: str) -> str:
    return str(spreadsheet.as_text(cell.strip()))


def _as_html(text: str) -> str:
    """Moodle shows feedback as HTML, which would hide a display's `<` and join its blanks."""
    escaped = html.escape(text, quote=False)
    return escaped.replace("  ", " \N{NO-BREAK SPACE}").replace("\n", "<br>")


def _not_a_worksheet() -> BadInput:
    return _refusal(
        _(
            "It is not a grading worksheet as Moodle downloads it, in English or Portuguese. "
            "Download it again, or give the name of a new file."
        )
    )


def _refusal(reason: Message) -> BadInput:
    return BadInput("bad_worksheet", reason)
