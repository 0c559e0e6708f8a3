"""Telling a roll's students from its headings, its totals and those who have left."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low

from palpite.i18n import Message, _
from palpite.rolls.columns import Role, is_header
from palpite.rolls.free_text import kinds_in, pieces_of, without_notes
from palpite.rolls.vocabulary import (
    has_left,
    is_enrolled,
    is_heading,
    is_only_a_heading,
    label_of,
    may_have_arrived,
    words_of,
)
from palpite.wordlists.table import TableRow, excerpt, most
from palpite.words.letters import PARTICLES, comparable, fold

_PLACE = re.compile(r"\d{1,3}\b(?!°|[/.-]\d)")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    left_out: Message | None = None  # Why. The teacher can bring the row back.


@dataclass(frozen=True)
class _Line:
    typed: TableRow
    name: str  # Without what is in brackets.
    is_known: bool  # The class has this name already, or it has a number under a header.
    has_key: bool  # An e-mail or a number.
    status: str
    texts: int  # How many cells of text it has, in columns with no title.

    @property
    def has_place(self) -> bool:
        return bool(_PLACE.match(self.typed.filled[0]))

    @property
    def is_bare(self) -> bool:
        return not (self.has_key or self.has_place)

    @property
    def starts_as_a_heading(self) -> bool:
        first = self.name.partition(" ")[0]
        return is_heading(self.name) and bool(is_heading(first) or label_of(first))


def text_of(row: TableRow) -> str:
    return excerpt("; ".join(row.filled))


def judge_rows(
    typed: Sequence[TableRow],
    cells: Sequence[list[str]],
    header: Sequence[str],
    places: Mapping[Role, int],
    known: Sequence[str],
) -> tuple[list[Row], list[Message]]:
    """The rows, and the doubts about them. `cells` are the `typed` rows, put into columns."""
    lines = list(_lines(typed, cells, header, places, set(map(comparable, known))))
    is_plain = most(line.is_bare for line in lines if line.name and not is_heading(line.name))
    rows, section, doubts = [], "", []
    students: list[_Line] = []
    for line, row in zip(lines, cells, strict=True):
        reason = None
        stands_apart = line.is_bare and not (is_plain and students)
        if _is_no_student(line, stands_apart):
            reason, section = _("This does not look like a student."), text_of(line.typed)
        elif has_left(line.status) or _is_staff(line.status):
            reason = _("Marked as “{status}”.", status=excerpt(line.status))
        elif has_left(section) and not section[-1].isdecimal():  # "Transferidos: 2" is a count.
            reason = _("Marked as “{status}”.", status=section)
        else:
            students.append(line)
            is_suspect = line.starts_as_a_heading or (stands_apart and is_heading(line.name))
            if is_suspect and not line.is_known:
                doubts.append(_may_be_a_title(line))
        rows.append(Row(line.typed.line, row, reason))
    odd = [line.typed for line in _unlike_the_others(students)]
    odd += [row for row in typed if _is_another_header(row, header, typed)]
    doubts += _unclear_statuses(students)
    return rows, doubts + [
        _("Check line {line}, “{text}”: it is unlike the others.", line=row.line, text=text_of(row))
        for row in odd
    ]


def _lines(
    typed: Sequence[TableRow],
    cells: Sequence[list[str]],
    header: Sequence[str],
    places: Mapping[Role, int],
    known: set[str],
) -> Iterator[_Line]:
    labels = [label_of(title) for title in header]
    untitled = [place for place, title in enumerate(header) if not title]
    for source, row in zip(typed, cells, strict=True):
        cell = {role: row[place] for role, place in places.items()}
        pieces = [piece for place in untitled for piece in pieces_of(row[place])]
        statuses = [text for kind, text in pieces if kind == "status"]
        for label, text in zip(labels, row, strict=True):
            if label == "status" or (label == "note" and kinds_in(text) == ["status"]):
                statuses.append(text)
        name = f"{cell.get('name', '')} {cell.get('surname', '')}"
        is_enrolment = "number" in labels and kinds_in(cell.get("number", "")) == ["number"]
        yield _Line(
            source,
            name=without_notes(name),
            is_known=comparable(name) in known or (is_enrolment and not is_only_a_heading(name)),
            has_key=bool(cell.get("email") or cell.get("number")),
            status=" ".join(statuses).strip(),
            texts=sum(kind == "text" for kind, _text in pieces),
        )


def _is_no_student(line: _Line, stands_apart: bool) -> bool:
    """A heading's word is not enough, since Média Santos may be a student."""
    first = line.typed.filled[0]
    if not any(map(str.isalpha, line.name)):
        return not line.has_key or is_heading(first)
    if line.is_known:
        return False
    if is_only_a_heading(line.name) or (first.endswith(":") and not line.has_key):
        return True
    is_a_phrase = _shape_of(line.name)[-1] or ":" in first
    return is_heading(line.name) and (is_a_phrase or (stands_apart and line.starts_as_a_heading))


def _may_be_a_title(line: _Line) -> Message:
    return _(
        "Check line {line}: “{name}” may be a title. If it is no student, remove the line.",
        line=line.typed.line,
        name=excerpt(line.name),
    )


def _is_staff(status: str) -> bool:
    return fold(status).startswith(("PROFESSOR", "TEACHER", "TUTOR", "MODERADOR"))


def _unclear_statuses(students: Sequence[_Line]) -> Iterator[Message]:
    uses = Counter(line.status for line in students)
    for line in students:
        is_clear = not words_of(line.status) or is_enrolled(line.status)
        is_rare = uses[line.status] * 2 <= len(students)
        if not is_clear and (is_rare or may_have_arrived(line.status)):
            yield _(
                "Check line {line}: {name} is marked as “{status}”. "
                "If they have left, remove the line. If they stay, clear that cell.",
                line=line.typed.line,
                name=excerpt(line.name),
                status=excerpt(line.status),
            )


def _unlike_the_others(students: Sequence[_Line]) -> Iterator[_Line]:
    """Those with more text, and what may be an unknown heading or the end of the line above."""
    places_are_usual = sum(line.has_place for line in students) * 2 > len(students)
    usual_texts = median_low([max(line.texts, 1) for line in students] or [1])
    with_keys = [line for line in students if line.has_key and line.name]
    shapes = {_shape_of(line.name) for line in with_keys}
    keys_are_usual = len(with_keys) * 2 > len(students)
    for line in students:
        lacks_a_place = places_are_usual and not (line.has_place or line.is_known)
        may_be_a_heading = (
            keys_are_usual and not line.has_key and _shape_of(line.name) not in shapes
        )
        if lacks_a_place or may_be_a_heading or line.texts > usual_texts:
            yield line


def _shape_of(name: str) -> tuple[bool, bool, bool]:
    """Whether it is one word, is in capitals, and starts as a sentence does: "Vieram em março"."""
    first, *others = name.split() or [""]
    has_small_words = any(word.islower() and fold(word) not in PARTICLES for word in others)
    return not others, name.isupper(), has_small_words and not first.islower()


def _is_another_header(row: TableRow, header: Sequence[str], rows: Sequence[TableRow]) -> bool:
    """The same header may come again on each page. Another means that the columns change."""
    titles = [title for title in header if title]
    return len(row.filled) > 1 and row.filled != titles and is_header(row, rows)
