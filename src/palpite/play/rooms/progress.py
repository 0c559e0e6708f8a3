"""Where a student stands in a room. All of it is derived from their attempts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Literal

from palpite.games.common import Status
from palpite.games.game import Kind
from palpite.games.registry import KINDS, TAKES_ANY_WORD
from palpite.records import Attempt, Room, Tally, Whereabouts


class Outcome(StrEnum):
    RECALLED = "recalled"  # Typed from the hint alone, however its game went.
    SOLVED = "solved"
    MISSED = "missed"
    PLAYING = "playing"


@dataclass(frozen=True)
class Step:
    """The student's next task: word `number` of the round's `total`, to play or to recall."""

    task: Literal["play", "recall"]
    round: int
    word: int
    number: int
    total: int
    attempt: Attempt | None


def outcome_of(attempt: Attempt | Tally) -> Outcome:
    if attempt.status == Status.PLAYING:
        return Outcome.PLAYING
    if attempt.recalled:
        return Outcome.RECALLED
    return Outcome.SOLVED if attempt.status == Status.WON else Outcome.MISSED


def needs_practice(attempt: Attempt | Tally) -> bool:
    """A win is weak evidence, so a word that was then not recalled comes back too."""
    return outcome_of(attempt) is Outcome.MISSED or attempt.recalled is False


def counts(room: Room, attempt: Attempt) -> bool:
    return not attempt.voided and attempt.word not in room.voided


def kind_of(room: Room, word: int) -> Kind:
    """The room's own game, unless that cannot take this word."""
    kind = KINDS[room.options.kind]
    return kind if kind.fits(room.words[word]) else TAKES_ANY_WORD


def words_with_recall(room: Room) -> set[int]:
    if not room.options.recall:
        return set()
    return {word for word, entry in enumerate(room.words) if entry.clue}


def next_step(room: Room, seat_id: str, attempts: Iterable[Attempt]) -> Step | None:
    """Each round has the words that this student missed in the one before."""
    made = {(attempt.round, attempt.word): attempt for attempt in attempts}
    void = {*room.voided, *(attempt.word for attempt in made.values() if attempt.voided)}
    words = [word for word in range(len(room.words)) if word not in void]
    for round_ in range(1, room.rounds + 1):
        dealt = {word: made[round_, word] for word in words if (round_, word) in made}
        in_play = [word for word, attempt in dealt.items() if attempt.status == Status.PLAYING]
        left = in_play + [
            w for w in _shuffled(room, seat_id, round_, "play", words) if w not in dealt
        ]
        if left:
            number = len(words) - len(left) + 1
            return Step("play", round_, left[0], number, len(words), dealt.get(left[0]))
        asked = _shuffled(room, seat_id, round_, "recall", words_with_recall(room) & set(words))
        if left := [word for word in asked if dealt[word].recalled is None]:
            number = len(asked) - len(left) + 1
            return Step("recall", round_, left[0], number, len(asked), dealt[left[0]])
        # One that was dealt again stays, even if the teacher has since accepted its answer.
        words = [w for w in words if needs_practice(dealt[w]) or (round_ + 1, w) in made]
    return None


def whereabouts_of(room: Room, step: Step | None, attempts: Sequence[Attempt]) -> Whereabouts:
    round_ = step.round if step else max((attempt.round for attempt in attempts), default=1)
    outcomes = Counter(
        str(outcome_of(attempt))
        for attempt in attempts
        if attempt.round == round_ and attempt.status != Status.PLAYING and counts(room, attempt)
    )
    place = Whereabouts(
        task=None, round=round_, has_started=bool(attempts), outcomes=dict(outcomes)
    )
    if step is None:
        return place
    return replace(
        place,
        task=step.task,
        word=step.word,
        number=step.number,
        total=step.total,
        game_id=step.attempt.game_id if step.attempt and step.task == "play" else None,
    )


def _shuffled(room: Room, seat_id: str, round_: int, task: str, words: Iterable[int]) -> list[int]:
    """Each student has an order of their own, which voiding a word does not change."""
    count, wanted = len(room.words), set(words)
    order = Random(repr((seat_id, round_, task))).sample(range(count), count)
    return [word for word in order if word in wanted]
