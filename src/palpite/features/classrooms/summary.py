"""What a teacher asks first: the grades, and how each word went."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from palpite.features.classrooms import classes, grades, marks
from palpite.features.classrooms.marks import Mark, Outcome
from palpite.features.classrooms.models import Pupil, Room, Seat
from palpite.features.classrooms.queries import seats
from palpite.web.services import Services
from palpite.words.entry import MAX_FORM_LENGTH, Entry
from palpite.words.equivalents import plain
from palpite.words.near_misses import is_near_miss

_HARDEST_SHOWN = 5


@dataclass(frozen=True)
class WrongAnswer:
    typed: str
    students: int
    is_near_miss: bool


@dataclass
class WordResult:
    """How a word went in the first round, and its wrong answers in any."""

    place: int  # In the room's list.
    entry: Entry
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    weak: int = 0  # Students who missed it, or won its game and then did not recall it.
    seats_by_answer: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, mark: Mark) -> None:
        if mark.attempt.round == 1:
            self.outcomes[mark.outcome] += 1
            self.weak += mark.went_badly
        for typed in mark.wrong_answers:
            self.seats_by_answer[typed].add(mark.attempt.seat_id)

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

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        """Those that could be accepted: near misses first, and then the commonest."""
        spellings = defaultdict(list)
        for typed in self.seats_by_answer:
            if plain(typed) and len(typed) <= MAX_FORM_LENGTH:
                spellings[plain(typed)].append(typed)
        answers = []
        for alike in spellings.values():
            students = {seat_id for typed in alike for seat_id in self.seats_by_answer[typed]}
            answers.append(WrongAnswer(alike[0], len(students), is_near_miss(self.entry, alike[0])))
        return sorted(answers, key=lambda each: (not each.is_near_miss, -each.students))


@dataclass(frozen=True)
class Summary:
    students: list[Seat]  # By their full names.
    grades: dict[str, float | None]  # By seat.
    missing: list[Pupil]
    words: list[WordResult]  # The most missed first.

    @property
    def average(self) -> float | None:
        return grades.average(self.grades.values())

    @property
    def need_help(self) -> list[tuple[Seat, float]]:
        """The lowest first."""
        graded = [(seat, self.grades[seat.id]) for seat in self.students]
        low = [(seat, g) for seat, g in graded if g is not None and g < grades.PASSING]
        return sorted(low, key=lambda pair: pair[1])

    @property
    def least_known_first(self) -> list[WordResult]:
        return sorted(self.words, key=lambda result: -result.weak / max(result.finished, 1))

    @property
    def hardest(self) -> list[WordResult]:
        return [result for result in self.least_known_first if result.weak][:_HARDEST_SHOWN]


def students_of(services: Services, room: Room, roll: Sequence[Pupil]) -> list[Seat]:
    """Those who were not removed, by their full names."""
    present = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    return classes.with_full_names(present, roll)


def of_room(services: Services, room: Room) -> Summary:
    roll = classes.roll_of(services, room)
    students = students_of(services, room, roll)
    words = [WordResult(place, entry) for place, entry in enumerate(room.words)]
    by_seat = {}
    for seat, made in marks.of_seats(services, room, students):
        by_seat[seat.id] = grades.score_of(room, seat, made).grade
        for mark in made:
            if mark.counts:
                words[mark.attempt.word].add(mark)
    words.sort(key=lambda result: result.ease)
    return Summary(students, by_seat, classes.missing(students, roll), words)
