"""Making a room, and what its teacher's token allows."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from palpite.db.database import Database
from palpite.errors import BadInput, Forbidden, TooLarge
from palpite.features.classrooms.models import Room, RoomSummary
from palpite.features.classrooms.queries import marking, rooms, teachers
from palpite.features.play.models import RoomOptions
from palpite.i18n import _, current_language
from palpite.web import codes
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import comparable, tidy_prose

MAX_WORDS = 500
MAX_ROUNDS = 10
MAX_TITLE_LENGTH = 80
_CODE_LENGTH = 6


def make_room(
    services: Services,
    token: str,
    words: Sequence[Entry],
    options: RoomOptions,
    title: str = "",
    closes_at: datetime | None = None,
    class_id: str | None = None,
) -> Room:
    """A new room. Of its teacher's `token` only a digest is kept."""
    if len(words) > MAX_WORDS:
        message = _(
            "A room may have {limit} words, and this list has {count}.",
            limit=MAX_WORDS,
            count=len(words),
        )
        raise TooLarge("too_many_words", message)
    _require_future(services, closes_at)
    services.database.require_no_known_damage()  # Better told now than in front of the class.
    while True:
        room = Room(
            code=codes.new_code(_CODE_LENGTH),
            token_digest=_digest(token),
            title=tidy_prose(title),
            language=current_language(),
            words=words,
            options=options,
            class_id=class_id,
            closes_at=closes_at,
            made_at=services.clock(),
        )
        if rooms.add(services.database, room):
            return room


def authorise(services: Services, code: str, token: str, player_id: str = "") -> Room:
    """The same refusal for a wrong code and a wrong token, so neither can be found alone."""
    room = rooms.find(services.database, comparable(code))
    if room is None or not (
        is_its_token(room, token) or teachers.teaches(services.database, player_id, room)
    ):
        message = _(
            "Only the teacher's link opens this. It may have been replaced, or the room deleted."
        )
        raise Forbidden("not_the_teacher", message)
    return room


def is_its_token(room: Room, token: str) -> bool:
    return secrets.compare_digest(room.token_digest, _digest(token))


def adopt(services: Services, player_id: str, room: Room) -> None:
    """List the room as this player's, on all of their devices."""
    teachers.add(services.database, player_id, room)


def forget(services: Services, player_id: str, code: str) -> None:
    teachers.remove(services.database, player_id, comparable(code))


def rooms_of(services: Services, player_id: str) -> list[RoomSummary]:
    return teachers.rooms_of(services.database, player_id)


def replace_token(database: Database, code: str) -> tuple[Room, str]:
    room = rooms.find(database, comparable(code))
    if room is None:
        raise rooms.no_such_room()
    token = secrets.token_urlsafe(24)
    rooms.update(database, room.code, token_digest=_digest(token))
    return room, token


def teacher_path(code: str, token: str) -> str:
    """The token is in the fragment, which browsers send to no server, nor in a Referer."""
    return f"/sala/{code}/professor#{token}"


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
        marking.resume_graded_round(services.database, room.code)
    rooms.update(services.database, room.code, **changes)


def _require_future(services: Services, closes_at: datetime | None) -> None:
    if closes_at and closes_at <= services.clock():
        raise BadInput("closes_in_the_past", _("The closing time has already passed."))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
