"""What a homework's result codes add up to: each student's grades, and the hardest words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from functools import cache

from palpite import spreadsheet
from palpite.errors import PalpiteError
from palpite.features.activities.activity import DEFAULT_MAX_GRADE
from palpite.features.activities.export import Download
from palpite.features.activities.homework.codes import Result, homework_id, read_code
from palpite.features.lists.editor import SentEntry
from palpite.i18n import Language, Message, _, alphabetical, current_language, speaking
from palpite.rolls.reading import read_sheet
from palpite.spreadsheet import Cell
from palpite.words.letters import PARTICLES, comparable, show

GivenRoll = list[str] | str | bytes
"""A saved class's names, a pasted roll or its file."""

_HARDEST_SHOWN = 10
_TIME = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")
_TITLES = (
    _("Student"),
    _("First grade"),
    _("Latest grade"),
    _("Out of"),
    _("First finished"),
    _("Minutes"),
    _("Notes"),
)


@dataclass(frozen=True)
class Homework:
    """A list as it was when it was handed out, with the codes that came back."""

    entries: list[SentEntry]
    codes: list[str] = field(default_factory=list)

    @property
    def id(self) -> int:
        return homework_id([entry.word for entry in self.entries])

    def results(self) -> dict[Result, str]:
        """Those that are whole and its own, each with its code."""
        own_id, results = self.id, {}
        for code in self.codes:
            result = read_code(code)
            if result and result.homework == own_id and len(result.points) == len(self.entries):
                results[result] = code
        return results


@dataclass(frozen=True)
class Student:
    """As the teacher reads it. `finished` and `minutes` are of the first result."""

    name: str
    first: str
    latest: str
    finished: str
    minutes: int
    notes: list[str]


@dataclass(frozen=True)
class HardWord:
    entry: SentEntry
    weak: int  # Students who did not earn all of it in their first result.


@dataclass(frozen=True)
class Summary:
    students: list[Student]
    missing: list[str]
    doubts: list[str]  # About how the roll was read.
    hardest: list[HardWord]
    spreadsheet: Download


def summarise(
    title: str, homework: Homework, given_roll: GivenRoll, utc_minutes: int, language: Language
) -> Summary:
    """`utc_minutes` is the teacher's time zone."""
    names, doubts = _read_roll(given_roll)
    roll = _Roll(names)
    by_student = _by_student(homework.results())
    rows_of = Counter(comparable(roll.name_for(own[0].name)) for own in by_student)
    missing = [name for name in roll.names if not (roll.has(name) and rows_of[comparable(name)])]
    words = [
        HardWord(entry, sum(own[0].points[place] < 1 for own in by_student))
        for place, entry in enumerate(homework.entries)
    ]
    hardest = sorted((word for word in words if word.weak), key=lambda word: -word.weak)
    zone = timezone(timedelta(minutes=utc_minutes))
    with speaking(language):
        done = [(_student(own, roll, rows_of, zone), own) for own in by_student]
        done.sort(key=lambda pair: alphabetical(pair[0].name))
        content = spreadsheet.to_csv(_rows(homework, done, missing), protect=_as_text_or_time)
        file = Download.of(str(_("{title} results", title=title)), "csv", content)
        told = [str(doubt) for doubt in doubts]
    students = [student for student, _own in done]
    return Summary(students, missing, told, hardest[:_HARDEST_SHOWN], file)


def _read_roll(given: GivenRoll) -> tuple[list[str], list[Message]]:
    """Its names, and the doubts about them. One that cannot be read must not hide the grades."""
    if isinstance(given, list):
        return given, []
    try:
        sheet = read_sheet(given if isinstance(given, bytes) else given.encode(errors="replace"))
    except PalpiteError as error:
        return [], [error.message]
    return sheet.names(), sheet.doubts


def _by_student(results: Iterable[Result]) -> list[list[Result]]:
    """Results go together only as later attempts under one name, so that no first is hidden."""
    by_name: dict[str, list[list[Result]]] = defaultdict(list)
    for result in sorted(results, key=lambda each: (each.finished, each.attempt)):
        namesakes = by_name[comparable(result.name)]
        earlier = [own for own in namesakes if own[-1].attempt < result.attempt]
        if earlier:
            earlier[-1].append(result)
        else:
            namesakes.append([result])
    return [own for namesakes in by_name.values() for own in namesakes]


class _Roll:
    """A class's names, and which of them a student meant by what they typed."""

    def __init__(self, names: Sequence[str]) -> None:
        self._words = [(name, words) for name in names if (words := _words_of(name))]
        self.meant_by = cache(self._meant_by)  # Each name is asked about several times.
        self.names = [name for name, _words in self._words]

    def _meant_by(self, typed: str) -> list[str]:
        """A part of a name may stand for the whole, and the other way round too."""
        own = _words_of(typed)
        equal = [name for name, words in self._words if words == own]
        return equal or [
            name for name, words in self._words if own and (own < words or words < own)
        ]

    def has(self, typed: str) -> bool:
        return len(self.meant_by(typed)) == 1

    def name_for(self, typed: str) -> str:
        return self.meant_by(typed)[0] if self.has(typed) else typed


def _words_of(name: str) -> set[str]:
    return {comparable(word) for word in name.split()} - PARTICLES - {""}


def _student(own: list[Result], roll: _Roll, rows_of: Counter[str], zone: timezone) -> Student:
    first = own[0]
    return Student(
        name=roll.name_for(first.name) or str(_("No name")),
        first=_written_grade(first),
        latest=_written_grade(own[-1]),
        finished=f"{datetime.fromtimestamp(first.finished, zone):%Y-%m-%d %H:%M}",
        minutes=max(round(first.seconds / 60), 1),
        notes=[str(note) for note in _notes(own, roll, rows_of)],
    )


def _written_grade(result: Result) -> str:
    grade = f"{result.grade:.1f}".replace(".", "," if current_language() == "pt" else ".")
    return grade if result.max_grade == DEFAULT_MAX_GRADE else f"{grade} / {result.max_grade}"


def _notes(own: list[Result], roll: _Roll, rows_of: Counter[str]) -> Iterator[Message]:
    """All that could make the grades mislead."""
    first, latest = own[0], own[-1]
    if first.attempt > 1:
        yield _("The first result sent is of attempt {number}.", number=first.attempt)
    if latest.attempt > first.attempt:
        yield _("The latest is of attempt {number}.", number=latest.attempt)
    if first.others_before:
        yield _(
            "Earlier attempts on that device, under other names: {count}.",
            count=first.others_before,
        )
    name = comparable(roll.name_for(first.name))
    if rows_of[name] > 1:
        yield _("Another row has this name: it is a namesake, or a replay on another device.")
    if comparable(first.name) != name:
        yield _("Signed as {names}.", names=first.name)
    if roll.names and not roll.has(first.name):
        meant = roll.meant_by(first.name)
        yield _("Could be: {names}.", names=", ".join(meant)) if meant else _("Not in this class.")


def _as_text_or_time(cell: Cell) -> Cell:
    return cell if _TIME.fullmatch(str(cell)) else spreadsheet.as_text(cell)


def _rows(
    homework: Homework, done: list[tuple[Student, list[Result]]], missing: list[str]
) -> Iterator[list[Cell]]:
    """After the grades come the points of each word in the first result."""
    yield [*map(str, _TITLES), *(show(entry.word) for entry in homework.entries)]
    for student, own in done:
        first, latest = own[0], own[-1]
        grades = [first.grade, latest.grade_out_of(first.max_grade), first.max_grade]
        notes = " ".join(student.notes)
        yield [student.name, *grades, student.finished, student.minutes, notes, *first.points]
    for name in missing:
        yield [name, "", "", "", "", "", str(_("Sent no result of this version."))]
