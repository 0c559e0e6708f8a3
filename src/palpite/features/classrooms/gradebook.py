"""A class's grades in each of its rooms: for its page, as spreadsheets, and for Moodle."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from babel.numbers import format_decimal

from palpite import spreadsheet
from palpite.features.classrooms import grades
from palpite.features.classrooms.models import Pupil, Room, Seat
from palpite.features.classrooms.queries import seats
from palpite.features.classrooms.report import WordResult, hardest
from palpite.i18n import _, current_language
from palpite.spreadsheet import Cell
from palpite.web.services import Services
from palpite.words.letters import show

MatchBy = Literal["email", "number"]

MOODLES_MAX_GRADE = 100  # Of a new grade item.
_MOODLES_DECIMALS = 5
_WORDS_SHOWN = 8
_KEEPS_MISSING = 2


@dataclass(frozen=True)
class Line:
    pupil: Pupil
    grades: list[float | None]  # For each room. None where the pupil had no seat.

    @property
    def average(self) -> float | None:
        return grades.average(self.grades)


def lines(services: Services, roll: Sequence[Pupil], in_rooms: Sequence[Room]) -> list[Line]:
    columns = []
    for room in in_rooms:
        marked = grades.marks_of_seats(services, room, _pupils_seats(services, room))
        columns.append({s.pupil_id: grades.score_of(room, s, made).grade for s, made in marked})
    return [Line(pupil, [column.get(pupil.id) for column in columns]) for pupil in roll]


@dataclass(frozen=True)
class Misses:
    by_pupil: dict[str | None, list[str]]  # The words that went badly more than once.
    hardest: list[WordResult]  # By the latest room that had each word.
    languages: tuple[str, ...]  # Of those words, if their rooms agree.


def misses_in(services: Services, in_rooms: Sequence[Room]) -> Misses:
    """The rooms come oldest first, so a word that was reviewed and learnt is no longer hard."""
    counts: dict[str | None, Counter[str]] = defaultdict(Counter)
    latest: dict[str, WordResult] = {}
    languages: dict[str, tuple[str, ...]] = {}
    for room in in_rooms:
        results = [WordResult(place, entry) for place, entry in enumerate(room.words)]
        words = [show(result.entry.word) for result in results]
        for seat, made in grades.marks_of_seats(services, room, _pupils_seats(services, room)):
            counted = [mark for mark in made if mark.counts]
            counts[seat.pupil_id].update(words[m.attempt.word] for m in counted if m.went_badly)
            for mark in counted:
                results[mark.attempt.word].add(seat, mark)
        for word, result in zip(words, results, strict=True):
            if result.finished:
                latest[word], languages[word] = result, room.languages
    by_pupil = {
        pupil_id: [word for word, n in missed.most_common(_WORDS_SHOWN) if n >= _KEEPS_MISSING]
        for pupil_id, missed in counts.items()
    }
    worst = hardest(latest.values())
    theirs = {languages[show(result.entry.word)] for result in worst}
    return Misses(by_pupil, worst, theirs.pop() if len(theirs) == 1 else ())


def left_out(roll: Sequence[Pupil]) -> dict[MatchBy, list[Pupil]]:
    """For each way in which Moodle could find some pupil, those whom it could not."""
    lacking: dict[MatchBy, list[Pupil]] = {
        "email": [pupil for pupil in roll if not pupil.email],
        "number": [pupil for pupil in roll if not pupil.number],
    }
    return {by: pupils for by, pupils in lacking.items() if len(pupils) < len(roll)}


def moodle_csv(
    roll: Sequence[Pupil],
    in_rooms: Sequence[Room],
    title: str,
    by: MatchBy,
    max_grade: float,
    services: Services,
) -> bytes:
    """One column, with the average of those rooms, since a blank would erase a grade in Moodle.

    Moodle refuses a whole file for one row that it cannot match, or for a decimal comma.
    """
    key_title = _("E-mail") if by == "email" else _("ID number")
    scale = format_decimal(max_grade, locale=current_language(), group_separator=False)
    scaled = _("{title}, out of {max_grade}", title=title, max_grade=scale)
    rows = [[str(key_title), str(_("Name")), spreadsheet.as_text(str(scaled))]]
    for line in lines(services, roll, in_rooms):
        key = getattr(line.pupil, by)  # It starts with a letter or a digit: it is no formula.
        if key and line.average is not None:
            grade = round(line.average * max_grade / grades.HIGHEST, _MOODLES_DECIMALS)
            rows.append([key, spreadsheet.as_text(line.pupil.name), grade])
    return spreadsheet.to_csv(rows, protect=str, delimiter=",")


def title_of(room: Room) -> str:
    return f"{room.title} ({room.code})" if room.title else room.code


def _pupils_seats(services: Services, room: Room) -> list[Seat]:
    taken = seats.of_room(services.database, room.code)
    return [seat for seat in taken if seat.pupil_id and not seat.removed]


def to_csv(roll: Sequence[Pupil], rooms: Sequence[Room], services: Services) -> bytes:
    return spreadsheet.to_csv(_table(services, roll, rooms))


def to_xlsx(roll: Sequence[Pupil], rooms: Sequence[Room], services: Services) -> bytes:
    return spreadsheet.to_xlsx({str(_("Grades")): _table(services, roll, rooms)})


def _table(
    services: Services, roll: Sequence[Pupil], rooms: Sequence[Room]
) -> Iterator[list[Cell]]:
    """Student by room. A room that a student did not join is blank, and not a zero."""
    about = (_("Student"), _("E-mail"), _("ID number"), _("Average"))
    yield [*map(str, about), *map(title_of, rooms)]
    for line in lines(services, roll, rooms):
        grades = ["" if grade is None else grade for grade in (line.average, *line.grades)]
        yield [line.pupil.name, line.pupil.email or "", line.pupil.number or "", *grades]
