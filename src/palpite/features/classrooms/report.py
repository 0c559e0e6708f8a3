"""A room's report: its summary, each student's words, and its spreadsheets."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from palpite import spreadsheet
from palpite.features.classrooms import classes, grades
from palpite.features.classrooms.grades import Mark, MarkedSeat, Outcome
from palpite.features.classrooms.models import Room, Seat
from palpite.features.classrooms.queries import attempts, seats
from palpite.features.lists import queries as lists
from palpite.i18n import Message, _
from palpite.spreadsheet import Cell
from palpite.web.services import Services
from palpite.words.entry import MAX_FORM_LENGTH, Entry
from palpite.words.equivalents import plain, same_word
from palpite.words.letters import show
from palpite.words.near_misses import is_near_miss

_HARDEST_SHOWN = 10

LABELS = {
    Outcome.RECALLED: _("recalled"),
    Outcome.SOLVED: _("solved"),
    Outcome.MISSED: _("missed"),
    Outcome.PLAYING: _("unfinished"),
}
VOIDED = _("voided")

_COUNTED = (Outcome.RECALLED, Outcome.SOLVED, Outcome.MISSED)
_GRADE_TITLES = (
    _("Grade"),
    _("Points"),
    _("Out of"),
    _("Recalled, but lost the game"),
    _("Not asked from a hint"),
    _("Question not reached"),
    _("Voided"),
    _("Near misses count"),
)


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

    def add(self, seat: Seat, mark: Mark) -> None:
        if mark.attempt.round == 1:
            self.outcomes[mark.outcome] += 1
            self.weak += mark.went_badly
        for typed in mark.wrong_answers:
            self.seats_by_answer[typed].add(seat.id)

    @property
    def finished(self) -> int:
        return self.outcomes.total() - self.outcomes[Outcome.PLAYING]

    @property
    def weak_share(self) -> float:
        return self.weak / max(self.finished, 1)

    @property
    def ease(self) -> tuple[float, float]:
        """The share that did not miss it, then that recalled it. Unplayed words go last."""
        if not self.finished:
            return math.inf, 0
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
        return sorted(self.words, key=lambda result: -result.weak_share)

    @property
    def hardest(self) -> list[WordResult]:
        return hardest(self.words)


def hardest(words: Iterable[WordResult]) -> list[WordResult]:
    """Those to teach again."""
    weak = [result for result in words if result.weak]
    return sorted(weak, key=lambda result: -result.weak_share)[:_HARDEST_SHOWN]


def forms_unlisted(services: Services, room: Room, player_id: str) -> dict[int, list[str]]:
    """By place, for each word that the teacher's list has, the answers that only the room takes."""
    found = lists.find(services.database, player_id=player_id, id=room.list_id)
    own = {plain(entry.word) for entry in room.words}
    listed = {plain(e.word): e for e in found[1] if plain(e.word) in own} if found else {}
    return {
        place: [form for form in entry.also if not listed[plain(entry.word)].answers_to(form)]
        for place, entry in enumerate(room.words)
        if plain(entry.word) in listed
    }


def marked_students(services: Services, room: Room) -> Iterator[MarkedSeat]:
    """Those who were not removed, by their full names."""
    present = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    students = classes.with_full_names(present, classes.roll_of(services, room))
    return grades.marks_of_seats(services, room, students)


def summary_of(room: Room, marked: Iterable[MarkedSeat]) -> Summary:
    words = [WordResult(place, entry) for place, entry in enumerate(room.words)]
    students, by_seat = [], {}
    for seat, made in marked:
        students.append(seat)
        by_seat[seat.id] = grades.score_of(room, seat, made).grade
        for mark in made:
            if mark.counts:
                words[mark.attempt.word].add(seat, mark)
    return Summary(students, by_seat, sorted(words, key=lambda result: result.ease))


@dataclass(frozen=True)
class Played:
    mark: Mark
    entry: Entry
    guessed: list[str]  # The other words that were typed in its game.

    @property
    def label(self) -> Message:
        return LABELS[self.mark.outcome] if self.mark.counts else VOIDED

    @property
    def is_near_miss(self) -> bool:
        risked = self.mark.attempt.risked
        last_answer = self.mark.other_answer or (risked[-1] if risked else "")
        return bool(last_answer) and is_near_miss(self.entry, last_answer)


def detail(
    services: Services, room: Room, students: Sequence[Seat]
) -> Iterator[tuple[Seat, dict[int, list[Played]]]]:
    """Each student of a page, with their words by round."""
    entries = list(room.words)
    guessed = attempts.words_guessed(services.database, [seat.id for seat in students])
    for seat, made in grades.marks_of_seats(services, room, students):
        rounds = defaultdict(list)
        for mark in made:
            attempt = mark.attempt
            tried = dict.fromkeys([*attempt.risked, *guessed[seat.id, attempt.round, attempt.word]])
            others = [word for word in tried if not same_word(word, attempt.dealt_on)]
            rounds[attempt.round].append(Played(mark, entries[attempt.word], others))
        yield seat, rounds


def to_csv(room: Room, services: Services) -> bytes:
    return spreadsheet.to_csv(students_table(room, marked_students(services, room)))


def to_xlsx(room: Room, services: Services) -> bytes:
    marked = list(marked_students(services, room))
    sheets = {
        str(_("Students")): students_table(room, marked),
        str(_("Hardest words")): words_table(room, marked),
        str(_("Other answers")): answers_table(room, marked),
    }
    return spreadsheet.to_xlsx(sheets)


def students_table(room: Room, marked: Iterable[MarkedSeat]) -> Iterator[list[Cell]]:
    """Student by word, with a row for each round. The grade and its reasons are on the first."""
    words = [show(entry.word) for entry in room.words]
    yield [str(_("Student")), str(_("Round")), *_totals(), *words, *map(str, _GRADE_TITLES)]
    no_grade = [""] * len(_GRADE_TITLES)
    for seat, made in marked:
        for round_ in sorted({1, *(mark.attempt.round for mark in made)}):
            played = [mark for mark in made if mark.attempt.round == round_]
            grade = _grade_cells(room, words, seat, played) if round_ == 1 else no_grade
            yield [seat.name, round_, *_word_cells(room, played), *grade]


def words_table(room: Room, marked: Iterable[MarkedSeat]) -> Iterator[list[Cell]]:
    """The first round, with the hardest word first."""
    yield [str(_("Word")), *_totals(), str(_("Accepted answers"))]
    for result in summary_of(room, marked).words:
        totals = [result.outcomes[outcome] for outcome in _COUNTED]
        yield [show(result.entry.word), *totals, show(", ".join(result.entry.also))]


def answers_table(room: Room, marked: Iterable[MarkedSeat]) -> Iterator[list[Cell]]:
    """All that was given as a word in the graded round, and was not that word."""
    titles = (_("Student"), _("Word"), _("Guessed in its game"), _("Typed from its hint"))
    yield [*map(str, titles), str(_("Points"))]
    for seat, made in marked:
        for mark in made:
            attempt = mark.attempt
            if attempt.round == 1 and (attempt.risked or mark.other_answer):
                answers = [", ".join(attempt.risked), mark.other_answer]
                points = mark.points if mark.counts else str(VOIDED)
                yield [seat.name, show(attempt.dealt_on), *answers, points]


def _totals() -> list[str]:
    return [str(LABELS[outcome]).capitalize() for outcome in _COUNTED]


def _word_cells(room: Room, played: list[Mark]) -> list[Cell]:
    totals = Counter(mark.outcome for mark in played if mark.counts)
    labels = {outcome: str(label) for outcome, label in LABELS.items()}
    cells: list[Cell] = [""] * len(room.words)
    for mark in played:
        cells[mark.attempt.word] = labels[mark.outcome] if mark.counts else str(VOIDED)
    return [*(totals[outcome] for outcome in _COUNTED), *cells]


def _grade_cells(room: Room, words: list[str], seat: Seat, played: list[Mark]) -> list[Cell]:
    def named(places: Iterable[int]) -> str:
        return ", ".join(words[place] for place in sorted(places))

    score = grades.score_of(room, seat, played)
    counted = {mark.attempt.word: mark for mark in played if mark.counts}
    not_asked = [word for word, mark in counted.items() if not mark.has_recall]
    return [
        "" if score.grade is None else score.grade,
        score.points,
        score.words,
        named(word for word, mark in counted.items() if mark.recalled and not mark.won),
        named(not_asked if room.options.recall else []),
        named(word for word, mark in counted.items() if mark.awaits_recall),
        named(grades.words_left_out(room, played)),
        str(_("yes")) if seat.near_misses_count else "",
    ]
