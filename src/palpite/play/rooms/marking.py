"""Accepting an answer, and voiding or correcting a word."""

from dataclasses import dataclass

from palpite.errors import NotFound
from palpite.games.registry import TAKES_ANY_WORD
from palpite.i18n import _
from palpite.play.rooms.progress import kind_of
from palpite.play.rooms.recall import is_near_miss
from palpite.play.services import Services
from palpite.records import Room
from palpite.store import marking
from palpite.words.entry import MAX_FORM_LENGTH, Entry, make_entry
from palpite.words.equivalents import same_word

_ANSWERS_SHOWN = 8


@dataclass(frozen=True)
class WrongAnswer:
    typed: str
    count: int
    is_near_miss: bool


@dataclass(frozen=True, kw_only=True)
class WordChange:
    """What is None stays as it is."""

    word: str | None = None
    hint: str | None = None
    voided: bool | None = None
    accept: str | None = None  # An answer that is right from now on, and was all along.
    reject: str | None = None  # One that was accepted.

    def applied_to(self, entry: Entry) -> Entry:
        word = entry.word if self.word is None else self.word
        hint = entry.hint if self.hint is None else self.hint
        also = list(entry.also) if same_word(word, entry.word) else []
        if self.accept and not entry.answers_to(self.accept):
            also.append(self.accept)
        also = [form for form in also if not (self.reject and same_word(form, self.reject))]
        return make_entry(word, hint, entry.topic, also)


def wrong_answers(services: Services, room: Room) -> dict[int, list[WrongAnswer]]:
    """By word, a few: near misses first, and then the commonest."""
    risked_in = [word for word in range(len(room.words)) if _is_risked(room, word)]
    by_word = {}
    for word, counts in marking.wrong_answers(services.database, room.code, risked_in).items():
        entry = room.words[word]
        answers = [
            WrongAnswer(typed, count, is_near_miss(entry, typed))
            for typed, count in counts.most_common()
            if len(typed) <= MAX_FORM_LENGTH
        ]
        by_word[word] = sorted(answers, key=lambda each: not each.is_near_miss)[:_ANSWERS_SHOWN]
    return by_word


def change_word(services: Services, room: Room, word: int, change: WordChange) -> None:
    """Games that were dealt on another word than the corrected one are voided."""
    if word not in range(len(room.words)):
        raise NotFound("no_such_word", _("This room has no such word."))
    marking.change_word(
        services.database, room.code, word, change.applied_to, change.voided, _is_risked(room, word)
    )


def _is_risked(room: Room, word: int) -> bool:
    """In Hardword a wrong word is a step on the way, and no answer."""
    return kind_of(room, word) is TAKES_ANY_WORD
