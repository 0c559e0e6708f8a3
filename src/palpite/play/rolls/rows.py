"""Telling a roll's students from its headings, its totals and those who have left."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low

from palpite.i18n import Message, _
from palpite.play.rolls.columns import Role, is_header
from palpite.play.rolls.likeness import PARTICLES
from palpite.play.rolls.pieces import kinds_in, pieces_of
from palpite.play.rolls.vocabulary import has_left, is_enrolled, is_heading, label_of, words_of
from palpite.words.letters import fold
from palpite.words.lists.table import TableRow, excerpt


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    left_out: Message | None = None  # Why. The teacher can bring the row back.


@dataclass(frozen=True)
class _Line:
    typed: TableRow
    name: str
    has_key: bool  # An e-mail or a number.
    status: str
    texts: int  # How many cells of text it has, in columns with no title.


def text_of(row: TableRow) -> str:
    return excerpt("; ".join(row.filled))


def judge_rows(
    typed: Sequence[TableRow],
    cells: Sequence[list[str]],
    header: Sequence[str],
    places: Mapping[Role, int],
) -> tuple[list[Row], list[Message]]:
    """The rows, and the doubts about them. `cells` are the `typed` rows, put into columns."""
    rows, students, section = [], [], ""
    for line, row in zip(_lines(typed, cells, header, places), cells, strict=True):
        reason = None
        if _is_no_student(line):
            reason, section = _("This does not look like a student."), text_of(line.typed)
        elif has_left(line.status) or _is_staff(line.status):
            reason = _("Marked as “{status}”.", status=excerpt(line.status))
        elif has_left(section) and not section[-1].isdecimal():  # "Transferidos: 2" is a count.
            reason = _("Marked as “{status}”.", status=section)
        else:
            students.append(line)
        rows.append(Row(line.typed.line, row, reason))
    odd = [line.typed for line in _unlike_the_others(students)]
    odd += [row for row in typed if _is_another_header(row, header, typed)]
    return rows, [
        _("Check line {line}, “{text}”: it is unlike the others.", line=row.line, text=text_of(row))
        for row in odd
    ]


def _lines(
    typed: Sequence[TableRow],
    cells: Sequence[list[str]],
    header: Sequence[str],
    places: Mapping[Role, int],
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
        yield _Line(
            source,
            name=f"{cell.get('name', '')} {cell.get('surname', '')}".strip(),
            has_key=bool(cell.get("email") or cell.get("number")),
            status=" ".join(statuses).strip(),
            texts=sum(kind == "text" for kind, _text in pieces),
        )


def _is_no_student(line: _Line) -> bool:
    first = line.typed.filled[0]
    if not any(map(str.isalpha, line.name)):
        return not line.has_key or is_heading(first)
    return is_heading(line.name) or (first.endswith(":") and not line.has_key)


def _is_staff(status: str) -> bool:
    return fold(status).startswith(("PROFESSOR", "TEACHER", "TUTOR", "MODERADOR"))


def _unlike_the_others(students: Sequence[_Line]) -> Iterator[_Line]:
    """Those with a rare status or more text, and what may be a heading in words not known."""
    statuses = Counter(line.status for line in students)
    usual_texts = median_low([max(line.texts, 1) for line in students] or [1])
    with_keys = [line for line in students if line.has_key and line.name]
    shapes = {_shape_of(line.name) for line in with_keys}
    keys_are_usual = len(with_keys) * 2 > len(students)
    for line in students:
        is_known = not words_of(line.status) or is_enrolled(line.status)
        has_rare_status = not is_known and statuses[line.status] * 2 <= len(students)
        may_be_a_heading = (
            keys_are_usual and not line.has_key and _shape_of(line.name) not in shapes
        )
        if has_rare_status or may_be_a_heading or line.texts > usual_texts:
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
