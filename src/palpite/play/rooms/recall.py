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
    alike = {fold(other.word) for other in room.words if _share_a_hint(other, entry)}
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
        if attempt.round == due.round
        and not attempt.recalled
        and counts(room, attempt)
        and _share_a_question(room.words[attempt.word], room.words[due.word])
    ]
    for attempt in not_given:
        if room.words[attempt.word].answers_to(typed):
            if attempt.recalled is None:
                return attempt, {attempt.game_id: (True, typed)}
            # An earlier wrong answer was held against this word, and moves to the one still due.
            return due, {attempt.game_id: (True, typed), due.game_id: (False, attempt.typed or "")}
    # It is held against the word that it is most like, where the teacher may then accept it.
    unanswered = [attempt for attempt in not_given if attempt.recalled is None]
    meant = max(unanswered, key=lambda attempt: _likeness(room.words[attempt.word], typed))
    return meant, {meant.game_id: (False, typed)}


def is_near_miss(entry: Entry, typed: str) -> bool:
    return not entry.answers_to(typed) and _likeness(entry, typed) >= _NEAR


def _likeness(entry: Entry, typed: str) -> float:
    forms = (entry.word, *entry.also)
    return max(SequenceMatcher(None, plain(typed), plain(form)).ratio() for form in forms)


def _share_a_hint(one: Entry, other: Entry) -> bool:
    return (one.clue or "").casefold() == (other.clue or "").casefold()


def _share_a_question(one: Entry, other: Entry) -> bool:
    return _share_a_hint(one, other) and fold(one.word)[0] == fold(other.word)[0]
