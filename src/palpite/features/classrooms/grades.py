"""The one rule that turns a student's first round into a grade."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from palpite.features.classrooms.marks import Mark
from palpite.features.classrooms.models import Room, Seat
from palpite.i18n import Message, _

HIGHEST = 10
PASSING = 6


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
