"""What a teacher does to a room: making it, changing its settings and correcting its words."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

from palpite.errors import BadInput, NotFound, TooLarge
from palpite.features.classrooms.login import token_digest
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import rooms
from palpite.features.lists.editor import gives_answers
from palpite.features.lists.queries import SavedList
from palpite.features.play.models import RoomOptions
from palpite.i18n import _, current_language
from palpite.web import codes
from palpite.web.services import Services
from palpite.words.entry import Entry, make_entry
from palpite.words.equivalents import plain, same_word
from palpite.words.languages import languages_of
from palpite.words.letters import comparable, tidy_prose

MAX_WORDS = 500
MAX_ROUNDS = 10
MAX_TITLE_LENGTH = 80
_CODE_LENGTH = 6


def require_size(count: int) -> None:
    if count > MAX_WORDS:
        message = _(
            "A room may have {limit} words, and this list has {count}.",
            limit=MAX_WORDS,
            count=count,
        )
        raise TooLarge("too_many_words", message)


def make_room(
    services: Services,
    token: str,
    words: Sequence[Entry],
    options: RoomOptions,
    title: str = "",
    closes_at: datetime | None = None,
    class_id: str | None = None,
    from_list: SavedList | None = None,
) -> Room:
    """A new room. Of its teacher's `token` only a digest is kept."""
    require_size(len(words))
    if from_list and not title.strip() and not gives_answers(from_list.name, words):
        title = from_list.name
    _require_future(services, closes_at)
    services.database.require_no_known_damage()  # Better told now than in front of the class.
    while True:
        room = Room(
            code=codes.new_code(_CODE_LENGTH),
            token_digest=token_digest(token),
            title=tidy_prose(title),
            language=current_language(),
            words=words,
            languages=from_list.languages(words) if from_list else languages_of(words),
            list_id=from_list.id if from_list else None,
            options=options,
            class_id=class_id,
            closes_at=closes_at,
            made_at=services.clock(),
        )
        if rooms.add(services.database, room):
            return room


def forget(services: Services, player_id: str, code: str) -> None:
    rooms.remove_teacher(services.database, player_id, comparable(code))


def change_room(
    services: Services,
    room: Room,
    locked: bool | None = None,
    closed: bool | None = None,
    rounds: int | None = None,
    held: bool | None = None,
    sharing: bool | None = None,
) -> None:
    """`rounds` is a total, so that a double click adds one. A new one ends the round before it.

    So it reopens a closed room, but for practice alone.
    """
    now = services.clock()
    flags = {"locked": locked, "held": held}
    changes: dict[str, Any] = {name: flag for name, flag in flags.items() if flag is not None}
    if sharing is not None:
        changes["options"] = asdict(replace(room.options, sharing=sharing))
    has_new_round = rounds is not None and rounds > room.rounds
    if has_new_round:
        closed = bool(closed)
    if closed:
        changes["closed_at"] = room.closed_at or now
    elif closed is not None:
        changes["closed_at"] = None
        if room.closes_at and room.closes_at <= now:  # It would keep the room closed.
            changes["closes_at"] = None
    if has_new_round:
        rooms.start_round(services.database, room.code, room.rounds + 1, **changes)
    else:
        _update(services, room, **changes)


def delete_room(services: Services, room: Room) -> None:
    rooms.delete(services.database, room.code)


def set_closing_time(services: Services, room: Room, closes_at: datetime | None) -> Room:
    _require_future(services, closes_at)
    _update(services, room, closes_at=closes_at)
    return replace(room, closes_at=closes_at)


def _update(services: Services, room: Room, **changes: Any) -> None:
    now = services.clock()
    if not room.is_being_graded(now) and replace(room, **changes).is_being_graded(now):
        rooms.resume_graded_round(services.database, room.code)
    rooms.update(services.database, room.code, **changes)


def _require_future(services: Services, closes_at: datetime | None) -> None:
    if closes_at and closes_at <= services.clock():
        raise BadInput("closes_in_the_past", _("The closing time has already passed."))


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
        return _with_word_changed(
            room if room.is_being_graded(now) else _with_word_at_end(room, place), place, change
        )

    rooms.change_word(services.database, room.code, place, changed, judged, now)


def _with_word_at_end(room: Room, place: int) -> Room:
    """So that bringing a word back costs nothing to those who could not play it."""
    word = "" if place in room.voided else room.words[place].word
    return replace(room, words_at_end={str(place): word, **room.words_at_end})


def _with_word_changed(room: Room, place: int, change: WordChange) -> Room:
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
