"""The file of `--grades`: a plain one, or Moodle's grading worksheet filled in."""

import csv
import html
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from palpite import spreadsheet
from palpite.cesar.grader.entries import on_disk
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

TOP_GRADE = 10

_PLAIN_TITLES = ["student", "id", "grade", "feedback"]
_MAX_BYTES = 32 * 1024 * 1024  # A worksheet may hold each student's online text.
_IDENTIFIER = ("identifier", "identificador")
_GRADE = ("grade", "nota")
_MAXIMUM = ("maximum grade", "nota máxima")
_FEEDBACK = ("feedback comments", "comentários de feedback")
_PARTICIPANT = re.compile(r"[^0-9]*([0-9]+)\s*")
_NUMBER = re.compile(r"[0-9]{1,5}([.,][0-9]{1,5})?")


class Mark(NamedTuple):
    student: str
    id: str
    share: float  # Of the top grade.
    feedback: str


def out_of(top: float, share: float) -> str:
    """With a decimal point, which Moodle reads in any language."""
    return f"{min(round(top * share, 2), top):.2f}"


def plain_grades(marks: Sequence[Mark]) -> bytes:
    rows = [
        [_text(mark.student), mark.id, out_of(TOP_GRADE, mark.share), _text(mark.feedback)]
        for mark in marks
    ]
    return spreadsheet.to_csv([_PLAIN_TITLES, *rows], protect=str, delimiter=",")


@dataclass(frozen=True)
class Worksheet:
    """Moodle takes back only the very headers that it wrote, and they vary by site."""

    rows: list[list[str]]  # The first has the headers.
    lines: dict[str, list[str]]  # The same rows, by participant's number.
    grade_at: int
    maximum_at: int
    feedback_at: int | None

    def fill(self, marks: Sequence[Mark]) -> list[Message]:
        """Writes the marks in its rows, and returns what the teacher should know of that."""
        remarks = [remark for mark in marks if (remark := self._enter(mark))]
        # A grade that is there already may be the teacher's own, or from another ZIP.
        absent = [row for row in self.lines.values() if not row[self.grade_at].strip()]
        for row in absent:
            has_comment = self.feedback_at is not None and row[self.feedback_at]
            self._write(row, 0, None if has_comment else str(_("Nothing was handed in.")))
        if absent:
            remarks.append(
                ngettext(
                    "{count} student in the worksheet handed in nothing, and got 0.",
                    "{count} students in the worksheet handed in nothing, and got 0.",
                    len(absent),
                )
            )
        if self.feedback_at is None:
            remarks.append(
                _("The worksheet has no column for feedback comments, so it got only the grades.")
            )
        return remarks

    def to_csv(self) -> bytes:
        return spreadsheet.to_csv(self.rows, protect=str, delimiter=",")

    def _enter(self, mark: Mark) -> Message | None:
        row = self.lines.get(mark.id)
        if row is None:
            return _("{name} is not in the worksheet, so has no grade there.", name=mark.student)
        earlier = row[self.grade_at].strip()
        self._write(row, mark.share, mark.feedback)
        if not earlier or _number(earlier) == _number(row[self.grade_at]):
            return None
        return _(  # The earlier one may have been given by hand.
            "The grade of {name} ({id}) went from {earlier} to {grade}.",
            name=mark.student,
            id=mark.id,
            earlier=earlier.replace(",", "."),
            grade=row[self.grade_at],
        )

    def _write(self, row: list[str], share: float, feedback: str | None) -> None:
        row[self.grade_at] = out_of(_number(row[self.maximum_at]) or 0, share)
        if self.feedback_at is not None and feedback is not None:
            row[self.feedback_at] = _text(_as_html(feedback))


def read_worksheet(path: Path, ids: set[str]) -> Worksheet | None:
    """None if `path` is free for plain grades. It refuses any file that it does not understand."""
    try:
        rows = _rows(path) if path.is_file() else []
        if not any(rows) or rows[0] == _PLAIN_TITLES:
            return None
        worksheet = _worksheet(rows)
        if ids.isdisjoint(worksheet.lines):
            raise _refusal(
                _(
                    "No hand-in has the number of one of its participants. "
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
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), strict=True))
    except (UnicodeDecodeError, csv.Error):
        raise _not_a_worksheet() from None


def _worksheet(rows: list[list[str]]) -> Worksheet:
    titles = rows[0]
    grade_at, maximum_at = _column(titles, _GRADE), _column(titles, _MAXIMUM)
    if _column(titles, _IDENTIFIER) != 0 or grade_at is None:
        raise _not_a_worksheet()
    if maximum_at is None:
        raise _refusal(
            _("It has no maximum grade. Grade the assignment by points, not by a scale.")
        )
    lines: dict[str, list[str]] = {}
    for number, row in enumerate(rows[1:], 2):
        if not any(row):
            continue
        participant = _PARTICIPANT.fullmatch(row[0]) if len(row) == len(titles) else None
        if not participant or participant[1] in lines or not _number(row[maximum_at]):
            raise _refusal(_("Its row {number} is not as Moodle writes them.", number=number))
        lines[participant[1]] = row
    return Worksheet(rows, lines, grade_at, maximum_at, _column(titles, _FEEDBACK))


def _column(titles: list[str], names: tuple[str, ...]) -> int | None:
    return next((at for at, title in enumerate(titles) if title.strip().lower() in names), None)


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
