"""Where a student stands in a room. All of it is derived from their marks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from palpite.features.classrooms.grades import voided_words, words_left_out
from palpite.features.classrooms.marks import Mark
from palpite.features.classrooms.models import Room, Whereabouts
from palpite.games.game import Kind
from palpite.games.registry import KINDS, TAKES_ANY_WORD


@dataclass(frozen=True)
class Step:
    """The student's next task: word `number` of the round's `total`, to play or to recall."""

    task: Literal["play", "recall"]
    round: int
    word: int
    number: int
    total: int
    game_id: str | None = None  # If the word to play has been dealt.


def kind_of(room: Room, word: int) -> Kind:
    """The room's own game, unless that cannot take this word."""
    kind = KINDS[room.options.kind]
    return kind if kind.fits(room.words[word]) else TAKES_ANY_WORD


def in_this_round(room: Room, marks: Iterable[Mark]) -> dict[int, Mark]:
    """By word."""
    return {mark.attempt.word: mark for mark in marks if mark.attempt.round == room.rounds}


def next_step(room: Room, seat_id: str, marks: Sequence[Mark]) -> Step | None:
    dealt, words = in_this_round(room, marks), _words_of_this_round(room, marks)
    in_play = [word for word in words if word in dealt and not dealt[word].is_over]
    left = in_play + _shuffled(room, seat_id, "play", words - dealt.keys())
    if left:
        game_id = dealt[left[0]].attempt.game_id if in_play else None
        number = len(words) - len(left) + 1
        return Step("play", room.rounds, left[0], number, len(words), game_id)
    left = _shuffled(room, seat_id, "recall", {w for w in words if dealt[w].awaits_recall})
    if left:
        answered = questions_answered(dealt.values())
        return Step("recall", room.rounds, left[0], answered + 1, answered + len(left))
    return None


def questions_answered(marks: Iterable[Mark]) -> int:
    """Voided ones too, so that voiding a word never renumbers the question on a screen."""
    return sum(mark.typed is not None for mark in marks)


def whereabouts_of(step: Step | None, marks: Sequence[Mark]) -> Whereabouts:
    round_ = step.round if step else max((mark.attempt.round for mark in marks), default=1)
    outcomes = Counter(
        str(mark.outcome)
        for mark in marks
        if mark.attempt.round == round_ and mark.is_over and mark.counts
    )
    place = Whereabouts(task=None, round=round_, has_started=bool(marks), outcomes=dict(outcomes))
    return replace(place, **vars(step)) if step else place


def _words_of_this_round(room: Room, marks: Sequence[Mark]) -> set[int]:
    """All but those that are void, or that the student was seen to know in an earlier round."""
    latest = {mark.attempt.word: mark for mark in marks}
    known = {w for w, mark in latest.items() if mark.is_known and mark.attempt.round < room.rounds}
    void = words_left_out(room, marks) if room.rounds == 1 else voided_words(room, marks)
    return set(range(len(room.words))) - void - known


def _shuffled(room: Room, seat_id: str, task: str, words: set[int]) -> list[int]:
    """Each student has an order of their own, which voiding a word does not change."""
    count = len(room.words)
    order = Random(repr((seat_id, room.rounds, task))).sample(range(count), count)
    return [word for word in order if word in words]
