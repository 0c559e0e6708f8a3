"""Accepting an answer, and voiding or correcting a word."""

from dataclasses import dataclass, replace

from palpite.errors import NotFound
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import marking
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.entry import make_entry
from palpite.words.equivalents import plain, same_word


@dataclass(frozen=True, kw_only=True)
class WordChange:
    """What is None stays as it is."""

    word: str | None = None
    hint: str | None = None
    voided: bool | None = None
    accept: str | None = None  # An answer that is right from now on, and was all along.
    reject: str | None = None  # One that was accepted.


def change_word(services: Services, room: Room, place: int, change: WordChange) -> None:
    if place not in range(len(room.words)):
        raise NotFound("no_such_word", _("This room has no such word."))
    judged = [answer for answer in (change.accept, change.reject) if answer]
    now = services.clock()

    def changed(room: Room) -> Room:
        return _changed(room if room.is_being_graded(now) else _noted(room, place), place, change)

    marking.change_word(services.database, room.code, place, changed, judged, now)


def _noted(room: Room, place: int) -> Room:
    """So that bringing a word back costs nothing to those who could not play it."""
    word = "" if place in room.voided else room.words[place].word
    return replace(room, words_at_end={str(place): word, **room.words_at_end})


def _changed(room: Room, place: int, change: WordChange) -> Room:
    words, former_forms = list(room.words), dict(room.former_forms)
    entry = words[place]
    word = entry.word if change.word is None else change.word
    also = list(entry.also)
    if not same_word(word, entry.word):
        former_forms[f"{place} {plain(entry.word)}"] = also
        also = list(former_forms.pop(f"{place} {plain(word)}", []))
    if change.accept and not any(same_word(change.accept, form) for form in (word, *also)):
        also.append(change.accept)
    if change.reject:
        also = [form for form in also if not same_word(form, change.reject)]
    hint = entry.hint if change.hint is None else change.hint
    words[place] = make_entry(word, hint, entry.topic, also)
    voided = set(room.voided)
    if change.voided is not None:
        voided = voided | {place} if change.voided else voided - {place}
    return replace(room, words=words, voided=sorted(voided), former_forms=former_forms)
