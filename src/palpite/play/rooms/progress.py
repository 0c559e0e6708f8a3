"""Where a student stands in a room. All of it is derived from their attempts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Literal

from palpite.games.common import Status
from palpite.games.game import Kind
from palpite.games.registry import KINDS, TAKES_ANY_WORD
from palpite.records import Attempt, Room
from palpite.words.letters import fold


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


def outcome_of(attempt: Attempt) -> Outcome:
    if attempt.status == Status.PLAYING:
        return Outcome.PLAYING
    if attempt.recalled:
        return Outcome.RECALLED
    return Outcome.SOLVED if attempt.status == Status.WON else Outcome.MISSED


def kind_of(room: Room, word: int) -> Kind:
    """The room's own game, unless that cannot take this word."""
    kind = KINDS[room.options.kind]
    return kind if kind.fits(room.words[word]) else TAKES_ANY_WORD


def next_step(room: Room, seat_id: str, attempts: Iterable[Attempt]) -> Step | None:
    """Each round has the words that this student missed in the one before."""
    made = {(attempt.round, attempt.word): attempt for attempt in attempts}
    words: Sequence[int] = range(len(room.words))
    for round_ in range(1, room.rounds + 1):
        for number, word in enumerate(_shuffled(words, seat_id, round_, "play"), 1):
            attempt = made.get((round_, word))
            if attempt is None or attempt.status == Status.PLAYING:
                return Step("play", round_, word, number, len(words), attempt)
        to_recall = [word for word in words if room.options.recall and room.words[word].clue]
        for number, word in enumerate(_shuffled(to_recall, seat_id, round_, "recall"), 1):
            if made[round_, word].recalled is None:
                return Step("recall", round_, word, number, len(to_recall), made[round_, word])
        words = [word for word in words if _needs_practice(made[round_, word])]
    return None


def _needs_practice(attempt: Attempt) -> bool:
    """A win is weak evidence, so a word that was then not recalled comes back too."""
    return outcome_of(attempt) is Outcome.MISSED or attempt.recalled is False


def recall_question(room: Room, word: int) -> str:
    """The hint alone, unless other words share it, as a topic is shared."""
    entry = room.words[word]
    alike = {fold(other.word) for other in room.words if other.clue == entry.clue}
    question = str(entry.safe_clue)
    return f"{question} ({fold(entry.word)[0]}…)" if len(alike) > 1 else question


def _shuffled(words: Sequence[int], *seed: object) -> list[int]:
    """The same order at each request, and another for each student."""
    return Random(repr(seed)).sample(words, len(words))
