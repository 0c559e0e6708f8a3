"""The recall step: a word from its hint alone."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from palpite.play.rooms.progress import counts
from palpite.records import Attempt, Room
from palpite.words.entry import Entry
from palpite.words.equivalents import plain
from palpite.words.letters import fold

_NEAR = 0.8  # One slip in five letters.


def question(room: Room, word: int) -> str:
    """The hint alone, unless other words share it, as a topic is shared."""
    entry = room.words[word]
    alike = {fold(other.word) for other in room.words if other.clue == entry.clue}
    asked = str(entry.safe_clue)
    return f"{asked} ({fold(entry.word)[0]}…)" if len(alike) > 1 else asked


def mark(
    room: Room, due: Attempt, attempts: Sequence[Attempt], typed: str
) -> tuple[Attempt, dict[str, tuple[bool, str]]]:
    """The attempt that this answer uses up and, by game, the marks that it leaves.

    Where words share a question, any of them that was not given yet is right.
    """
    not_given = [
        attempt
        for attempt in [due, *attempts]
        if attempt.round == due.round and not attempt.recalled and counts(room, attempt)
    ]
    for attempt in not_given:
        entry = room.words[attempt.word]
        if _share_a_question(entry, room.words[due.word]) and entry.answers_to(typed):
            if attempt.recalled is None:
                return attempt, {attempt.game_id: (True, typed)}
            # An earlier wrong answer was held against this word, and moves to the one still due.
            return due, {attempt.game_id: (True, typed), due.game_id: (False, attempt.typed or "")}
    return due, {due.game_id: (False, typed)}


def is_near_miss(entry: Entry, typed: str) -> bool:
    return not entry.answers_to(typed) and any(
        SequenceMatcher(None, plain(typed), plain(form)).ratio() >= _NEAR
        for form in (entry.word, *entry.also)
    )


def _share_a_question(one: Entry, other: Entry) -> bool:
    return one.clue == other.clue and fold(one.word)[0] == fold(other.word)[0]
