"""How a grade is worked out. Nothing here is stored.

Each `Attempt` at a word gets a `Mark`, from what was typed and what the teacher decided.
`score_of` adds up the points of the first round's marks, and `Score.grade` scales them to 10.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache, partial

from palpite.features.classrooms.models import Attempt, Room, Seat
from palpite.features.classrooms.queries import attempts
from palpite.games.common import Status
from palpite.i18n import Message, _
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word
from palpite.words.near_misses import is_a_slip

_GAMES_READ_AT_ONCE = 50_000
_GAMES_ON_A_PAGE = 5000  # So a usual class prints in one go.

HIGHEST = 10
PASSING = 6


class Outcome(StrEnum):
    RECALLED = "recalled"  # Typed from the hint alone, however its game went.
    SOLVED = "solved"
    MISSED = "missed"
    PLAYING = "playing"


@dataclass(eq=False)
class Mark:
    """How an attempt is judged today. Students who did the same share one, so never change it."""

    attempt: Attempt
    counts: bool  # False if its word was voided, or corrected into another.
    won: bool
    has_recall: bool
    typed: str | None  # These two are None until the question is answered.
    recalled: bool | None

    @property
    def is_over(self) -> bool:
        return self.attempt.status != Status.PLAYING

    @cached_property
    def awaits_recall(self) -> bool:
        return self.counts and self.has_recall and self.typed is None

    @cached_property
    def outcome(self) -> Outcome:
        if self.recalled:
            return Outcome.RECALLED
        if self.won:
            return Outcome.SOLVED
        return Outcome.MISSED if self.is_over else Outcome.PLAYING

    @property
    def is_known(self) -> bool:
        return bool(self.recalled) if self.has_recall else self.won

    @cached_property
    def went_badly(self) -> bool:
        """A win is weak evidence, so a word that was then not recalled went badly too."""
        return self.outcome is Outcome.MISSED or self.recalled is False

    @cached_property
    def other_answer(self) -> str:
        """What was typed in the recall step, unless it is the word itself."""
        typed = self.typed or ""
        return typed if typed and not same_word(typed, self.attempt.dealt_on) else ""

    @cached_property
    def wrong_answers(self) -> tuple[str, ...]:
        risked = () if self.won else self.attempt.risked
        return (*risked, self.typed) if self.typed and not self.recalled else risked

    @cached_property
    def points(self) -> float:
        """Out of 1."""
        for_the_game = 1.0 if self.won else 0.0
        for_recall = 1.0 if self.recalled else 0.0
        return (for_the_game + for_recall) / 2 if self.has_recall else for_the_game


MarkedSeat = tuple[Seat, list[Mark]]


def marks_of_seat(services: Services, room: Room, seat: Seat) -> list[Mark]:
    _seat, marks = next(marks_of_seats(services, room, [seat]))
    return marks


def marks_of_seats(services: Services, room: Room, seats: Sequence[Seat]) -> Iterator[MarkedSeat]:
    """Each seat with its marks, by round and word. A huge room is never in memory all at once."""
    entries = list(room.words)
    # Most students do the same with a word, so each different attempt is marked only once.
    mark_of = lru_cache(_GAMES_READ_AT_ONCE)(partial(_mark, room, entries))
    for some in in_batches(room, seats, _GAMES_READ_AT_ONCE):
        by_seat: dict[str, list[Mark]] = {seat.id: [] for seat in some}
        for slips_count in {seat.near_misses_count for seat in some}:
            alike = [seat.id for seat in some if seat.near_misses_count == slips_count]
            for attempt, made_by in attempts.of_seats(services.database, alike):
                mark = mark_of(attempt, slips_count)
                for seat_id in made_by:
                    by_seat[seat_id].append(mark)
        for seat in some:
            yield seat, _match_shared_answers(seat, by_seat[seat.id], entries)


def in_batches(
    room: Room, seats: Sequence[Seat], games: int = _GAMES_ON_A_PAGE
) -> list[Sequence[Seat]]:
    size = max(games // (len(room.words) * room.rounds), 1)
    return [seats[first : first + size] for first in range(0, len(seats), size)]


def _is_right(entry: Entry, typed: str, slips_count: bool, entries: Sequence[Entry]) -> bool:
    if _answers_to(entry, typed):
        return True
    return slips_count and is_a_slip(entry, typed, (each.word for each in entries))


@lru_cache(maxsize=10_000)  # A class gives the same few answers.
def _answers_to(entry: Entry, typed: str) -> bool:
    return entry.answers_to(typed)


def _mark(room: Room, entries: Sequence[Entry], attempt: Attempt, slips_count: bool) -> Mark:
    entry = entries[attempt.word]
    counts = attempt.word not in room.voided and same_word(attempt.dealt_on, entry.word)
    has_recall = attempt.has_recall
    if _was_brought_back_too_late(room, attempt):
        counts = counts and attempt.status != Status.PLAYING
        has_recall = has_recall and attempt.typed is not None
    won = attempt.status == Status.WON
    for risked in attempt.risked:
        won = won or _is_right(entry, risked, slips_count, entries)
    typed = attempt.typed if has_recall else None
    recalled = None if typed is None else _is_right(entry, typed, slips_count, entries)
    return Mark(
        attempt=attempt,
        counts=counts,
        won=won if attempt.old_won is None else attempt.old_won,
        has_recall=has_recall,
        typed=typed,
        recalled=recalled if attempt.old_recalled is None else attempt.old_recalled,
    )


def _was_brought_back_too_late(room: Room, attempt: Attempt) -> bool:
    """Its word was out when the graded round ended, so the student could not go on with it."""
    word_at_end = room.words_at_end.get(str(attempt.word), attempt.dealt_on)
    return attempt.round == 1 and not same_word(word_at_end, attempt.dealt_on)


def _match_shared_answers(seat: Seat, marks: list[Mark], entries: Sequence[Entry]) -> list[Mark]:
    """Where words share a question, its answers go where the most of them are right.

    If both CAR and AUTOMOBILE are asked as "carro", a student may give them in either order.
    """
    # Copies, since these are about to change for this student alone.
    marks = [replace(mark) if mark.attempt.shared_question else mark for mark in marks]
    by_question = defaultdict(list)
    for mark in marks:
        if mark.attempt.shared_question and mark.has_recall:
            by_question[mark.attempt.round, mark.attempt.shared_question].append(mark)

    for group in by_question.values():
        for mark in group:
            mark.recalled = mark.recalled or _find_answer(mark, group, [], seat, entries)
        for mark in group:
            if mark.typed is None:
                mark.recalled = None
    return marks


def _find_answer(
    mark: Mark, group: list[Mark], tried: list[Mark], seat: Seat, entries: Sequence[Entry]
) -> bool:
    """Take an answer that fits from another word, if that word loses nothing or finds another.

    This is the augmenting path of bipartite matching, known as Kuhn's algorithm.
    """
    tried.append(mark)
    entry = entries[mark.attempt.word]
    for other in group:
        if not _is_right(entry, other.typed or "", seat.near_misses_count, entries):
            continue
        if other is mark:
            return True
        if other in tried:
            continue
        mark.typed, other.typed = other.typed, mark.typed
        if not other.recalled or _find_answer(other, group, tried, seat, entries):
            return True
        mark.typed, other.typed = other.typed, mark.typed  # A dead end, so undo the swap.
    return False


@dataclass(frozen=True)
class Score:
    points: float
    words: int  # That count, each for one point.

    @property
    def grade(self) -> float | None:
        """From 0 to 10, with one decimal."""
        return _rounded(HIGHEST * self.points / self.words) if self.words else None


def rule(room: Room) -> Message:
    if room.options.recall and any(entry.clue for entry in room.words):
        return _(
            "Every word is worth the same: half for winning its game, and half for typing it from "
            "its hint. Only the first round counts."
        )
    return _("Every word is worth the same, for winning its game. Only the first round counts.")


def score_of(room: Room, seat: Seat, marks: Sequence[Mark]) -> Score:
    """A word that was not played is worth nothing, and a voided one is not counted."""
    if seat.practice_only:
        return Score(0, 0)
    graded = [mark for mark in marks if mark.attempt.round == 1]
    points = sum(mark.points for mark in graded if mark.counts)
    return Score(points, len(room.words) - len(words_left_out(room, graded)))


def words_left_out(room: Room, graded: Sequence[Mark]) -> set[int]:
    """Those that are voided, or that were not dealt because they were voided until the end."""
    voided_at_end = {int(place) for place, word in room.words_at_end.items() if not word}
    return voided_words(room, graded) | (voided_at_end - {mark.attempt.word for mark in graded})


def voided_words(room: Room, marks: Iterable[Mark]) -> set[int]:
    """For everybody, or for the student who was dealt them before they were corrected."""
    return {*room.voided, *(mark.attempt.word for mark in marks if not mark.counts)}


def average(grades: Iterable[float | None]) -> float | None:
    given = [grade for grade in grades if grade is not None]
    return _rounded(sum(given) / len(given)) if given else None


def _rounded(grade: float) -> float:
    """A half goes up, as a teacher expects: `round` would make 6.25 into 6.2."""
    return int(round(grade * 10, 6) + 0.5) / 10
