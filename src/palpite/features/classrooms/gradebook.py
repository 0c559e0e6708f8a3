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


def words_kept_missing(services: Services, in_rooms: Sequence[Room]) -> dict[str | None, list[str]]:
    """By pupil, the words that went badly more than once, in any rounds or rooms."""
    misses: dict[str | None, Counter[str]] = defaultdict(Counter)
    for room in in_rooms:
        words = [show(entry.word) for entry in room.words]
        for seat, made in grades.marks_of_seats(services, room, _pupils_seats(services, room)):
            bad = [words[mark.attempt.word] for mark in made if mark.counts and mark.went_badly]
            misses[seat.pupil_id].update(bad)
    return {
        pupil_id: [word for word, n in words.most_common(_WORDS_SHOWN) if n >= _KEEPS_MISSING]
        for pupil_id, words in misses.items()
    }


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
