"""What a teacher asks first: the grades, and how each word went."""

from collections import Counter
from dataclasses import dataclass

from palpite.play.rooms import classes, grades
from palpite.play.rooms.progress import Outcome, needs_practice, outcome_of
from palpite.play.services import Services
from palpite.records import Pupil, Room, Seat
from palpite.store import attempts, seats
from palpite.words.entry import Entry

_HARDEST_SHOWN = 5


@dataclass(frozen=True)
class WordResult:
    """Of the first round."""

    place: int  # In the room's list.
    entry: Entry
    outcomes: Counter[Outcome]
    weak: int  # Students who missed it, or won its game and then did not recall it.

    @property
    def finished(self) -> int:
        return self.outcomes.total() - self.outcomes[Outcome.PLAYING]

    @property
    def ease(self) -> tuple[float, float]:
        """The share that did not miss it, then that recalled it. Unplayed words go last."""
        if not self.finished:
            return 2, 0
        missed, recalled = self.outcomes[Outcome.MISSED], self.outcomes[Outcome.RECALLED]
        return 1 - missed / self.finished, recalled / self.finished


@dataclass(frozen=True)
class Graded:
    """A room's students by their full names, and their grades by seat."""

    students: list[Seat]
    grades: dict[str, float | None]
    missing: list[Pupil]

    @property
    def average(self) -> float | None:
        return grades.average(self.grades.values())

    @property
    def need_help(self) -> list[tuple[Seat, float]]:
        """The lowest first."""
        graded = [(seat, self.grades[seat.id]) for seat in self.students]
        low = [(seat, g) for seat, g in graded if g is not None and g < grades.PASSING]
        return sorted(low, key=lambda pair: pair[1])


def graded(services: Services, room: Room) -> Graded:
    roll = classes.roll_of(services, room)
    present = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    by_seat = grades.of_seats(services, room, [seat.id for seat in present])
    return Graded(classes.with_full_names(present, roll), by_seat, classes.missing(present, roll))


def by_word(services: Services, room: Room) -> list[WordResult]:
    """The hardest first."""
    tallies = attempts.tally(services.database, room, "word", with_recall=())
    results = []
    for place, entry in enumerate(room.words):
        counted = [tally for tally in tallies.get(place, []) if not tally.voided]
        outcomes: Counter[Outcome] = Counter()
        for tally in counted:
            outcomes[outcome_of(tally)] += tally.count
        weak = sum(tally.count for tally in counted if needs_practice(tally))
        results.append(WordResult(place, entry, outcomes, weak))
    return sorted(results, key=lambda result: result.ease)


def hardest(results: list[WordResult]) -> list[WordResult]:
    return [result for result in least_known_first(results) if result.weak][:_HARDEST_SHOWN]


def least_known_first(results: list[WordResult]) -> list[WordResult]:
    return sorted(results, key=lambda result: -result.weak / max(result.finished, 1))
