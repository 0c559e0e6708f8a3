"""A class's grades in each of its rooms, on a page and as a file for Moodle."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite import spreadsheet
from palpite.i18n import _
from palpite.play.rooms import grades
from palpite.play.rooms.progress import counts, needs_practice
from palpite.play.services import Services
from palpite.records import Pupil, Room
from palpite.store import attempts, rooms, seats
from palpite.words.letters import show

MatchBy = Literal["email", "number"]

_WORDS_SHOWN = 8
_KEEPS_MISSING = 2


@dataclass(frozen=True)
class Line:
    pupil: Pupil
    grades: list[float | None]  # For each room. None where the pupil had no seat.

    @property
    def average(self) -> float | None:
        return grades.average(self.grades)


def rooms_of(services: Services, class_id: str) -> list[Room]:
    return rooms.of_class(services.database, class_id)


def lines(services: Services, roll: Sequence[Pupil], in_rooms: Sequence[Room]) -> list[Line]:
    columns = []
    for room in in_rooms:
        pupils = _pupils_by_seat(services, room)
        by_seat = grades.of_seats(services, room, list(pupils))
        columns.append({pupils[seat_id]: grade for seat_id, grade in by_seat.items()})
    return [Line(pupil, [column.get(pupil.id) for column in columns]) for pupil in roll]


def words_kept_missing(services: Services, in_rooms: Sequence[Room]) -> dict[str, list[str]]:
    """By pupil, the words that went badly more than once, in any rounds or rooms."""
    misses: dict[str, Counter[str]] = defaultdict(Counter)
    for room in in_rooms:
        weak = attempts.weak_ones(services.database, room.code)
        for seat_id, pupil_id in _pupils_by_seat(services, room).items():
            bad = [each for each in weak[seat_id] if counts(room, each) and needs_practice(each)]
            misses[pupil_id].update(show(room.words[each.word].word) for each in bad)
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


def to_csv(
    roll: Sequence[Pupil], in_rooms: Sequence[Room], by: MatchBy, services: Services
) -> bytes:
    """Moodle refuses a whole file for one row that it cannot match, or for a decimal comma."""
    titles = [f"{room.title} ({room.code})" if room.title else room.code for room in in_rooms]
    key_title = _("E-mail") if by == "email" else _("ID number")
    rows = [[str(key_title), str(_("Name")), *map(spreadsheet.as_text, titles)]]
    for line in lines(services, roll, in_rooms):
        if key := getattr(line.pupil, by):  # It starts with a letter or a digit: it is no formula.
            marks = ["" if grade is None else grade for grade in line.grades]
            rows.append([key, spreadsheet.as_text(line.pupil.name), *marks])
    return spreadsheet.to_csv(rows, protect=str, delimiter=",")


def _pupils_by_seat(services: Services, room: Room) -> dict[str, str]:
    taken = seats.of_room(services.database, room.code)
    return {seat.id: seat.pupil_id for seat in taken if seat.pupil_id and not seat.removed}
