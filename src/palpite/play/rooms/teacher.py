"""Making a room, and what its teacher's token allows."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from palpite.errors import BadInput, Forbidden, NotFound, TooLarge
from palpite.i18n import _, current_language
from palpite.play import codes
from palpite.play.names import distinct_name, read_name
from palpite.play.services import Services
from palpite.records import Room, RoomOptions, Seat
from palpite.store import rooms, seats
from palpite.store.database import Database
from palpite.words.entry import Entry
from palpite.words.letters import comparable
from palpite.words.prose import tidy_prose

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
    while True:
        room = Room(
            code=codes.new_code(_CODE_LENGTH),
            token_digest=_digest(token),
            title=tidy_prose(title),
            language=current_language(),
            words=words,
            options=options,
            closes_at=closes_at,
            made_at=services.clock(),
        )
        if rooms.add(services.database, room):
            return room


def authorise(services: Services, code: str, token: str) -> Room:
    """The same refusal for a wrong code and a wrong token, so neither can be found alone."""
    room = rooms.find(services.database, comparable(code))
    if room is None or not secrets.compare_digest(room.token_digest, _digest(token)):
        message = _(
            "Only the teacher's link opens this. It may have been replaced, or the room deleted."
        )
        raise Forbidden("not_the_teacher", message)
    return room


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
    services: Services, room: Room, locked: bool | None, closed: bool | None, rounds: int | None
) -> None:
    """`rounds` is a total, so that a double click adds one. A new round reopens a closed room."""
    changes: dict[str, object] = {} if locked is None else {"locked": locked}
    if rounds is not None and rounds > room.rounds:
        changes["rounds"] = room.rounds + 1
        closed = bool(closed)
    if closed is not None and closed != room.is_closed(services.clock()):
        changes["closes_at"] = services.clock() if closed else None
    if changes:
        rooms.update(services.database, room.code, **changes)


def delete_room(services: Services, room: Room) -> None:
    rooms.delete(services.database, room.code)


def set_closing_time(services: Services, room: Room, closes_at: datetime | None) -> None:
    _require_future(services, closes_at)
    rooms.update(services.database, room.code, closes_at=closes_at)


def change_seat(
    services: Services,
    room: Room,
    seat_id: str,
    name: str | None,
    removed: bool | None,
    release: bool,
) -> Seat:
    """`release` lets the student take the seat from another device, by typing its name."""

    def decide(taken: Sequence[Seat]) -> Seat:
        seat = next((seat for seat in taken if seat.id == seat_id), None)
        if seat is None:
            raise NotFound("no_such_student", _("This student is not in the room."))
        if name is not None:
            others = (other.name for other in taken if other is not seat)
            seat = replace(seat, name=distinct_name(read_name(name), others))
        if removed is not None:
            seat = replace(seat, removed=removed)
        return replace(seat, player_id=None, active=False) if release else seat

    return seats.arrange(services.database, room.code, decide)


def _require_future(services: Services, closes_at: datetime | None) -> None:
    if closes_at and closes_at <= services.clock():
        raise BadInput("closes_in_the_past", _("The closing time has already passed."))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
