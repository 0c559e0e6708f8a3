"""Making a room, and what its teacher's token allows."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from palpite.errors import BadInput, Conflict, Forbidden, TooLarge
from palpite.i18n import _, current_language
from palpite.play import codes
from palpite.play.names import distinct_name, read_name
from palpite.play.rooms import seating
from palpite.play.services import Services
from palpite.records import Room, RoomOptions, RoomSummary, SchoolClass, Seat
from palpite.store import rooms, seats, teachers, whereabouts
from palpite.store.database import Database
from palpite.words.entry import Entry
from palpite.words.letters import comparable, fold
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
    """`rounds` is a total, so that a double click adds one. A new round reopens a closed room."""
    now = services.clock()
    flags = {"locked": locked, "held": held}
    changes: dict[str, object] = {name: flag for name, flag in flags.items() if flag is not None}
    if sharing is not None:
        changes["options"] = asdict(replace(room.options, sharing=sharing))
    if rounds is not None and rounds > room.rounds:
        changes["rounds"] = room.rounds + 1
        closed = bool(closed)
    if closed:
        changes["closed_at"] = room.closed_at or now
    elif closed is not None:
        changes["closed_at"] = None
        if room.closes_at and room.closes_at <= now:  # It would keep the room closed.
            changes["closes_at"] = None
    rooms.update(services.database, room.code, **changes)
    if "rounds" in changes:
        whereabouts.forget_all(services.database, room.code)


def delete_room(services: Services, room: Room) -> None:
    rooms.delete(services.database, room.code)


def set_closing_time(services: Services, room: Room, closes_at: datetime | None) -> Room:
    _require_future(services, closes_at)
    rooms.update(services.database, room.code, closes_at=closes_at)
    return replace(room, closes_at=closes_at)


def set_class(services: Services, room: Room, school_class: SchoolClass) -> None:
    """A seat becomes a pupil's if each is the only one that the other's name could mean."""
    rooms.update(services.database, room.code, class_id=school_class.id)
    taken = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    words = {pupil.id: set(fold(pupil.name).split()) for pupil in school_class.roll}
    meant = {}
    for seat in taken:
        typed = set(fold(seat.name).split())
        if seat.pupil_id not in words:
            meant[seat.id] = [pupil_id for pupil_id, own in words.items() if typed <= own]
    wanted = Counter(pupil_id for ids in meant.values() for pupil_id in ids)
    wanted.update(seat.pupil_id for seat in taken if seat.pupil_id)
    with_class = replace(room, class_id=school_class.id)
    for seat_id, ids in meant.items():
        if len(ids) == 1 and wanted[ids[0]] == 1:
            change_seat(services, with_class, seat_id, SeatChange(pupil=ids[0]))


def remove_class(services: Services, room: Room) -> None:
    rooms.update(services.database, room.code, class_id=None)


@dataclass(frozen=True, kw_only=True)
class SeatChange:
    name: str | None = None
    pupil: str | None = None  # Empty for nobody on the roll.
    removed: bool | None = None
    release: bool = False  # Whoever types its name next takes the seat.
    detach: bool = False  # It leaves its device, and whoever wants it must ask.


def change_seat(services: Services, room: Room, seat_id: str, change: SeatChange) -> Seat:
    pupil = seating.identify(services, room, "", change.pupil) if change.pupil else None

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        seat = seating.require_in_room(taken, seat_id)
        others = [other for other in taken if other is not seat and not other.removed]
        if seat.removed and change.removed is False:
            seating.require_a_place(taken)
        if change.removed is not None:
            seat = replace(seat, removed=change.removed)
        # A removed seat's name and pupil are free, so they may have been taken when it comes back.
        name = seat.name if change.name is None else read_name(change.name)
        if pupil and pupil.pupil_id != seat.pupil_id and name == seat.name:
            name = pupil.name
        if not seat.removed:
            name = distinct_name(name, (other.name for other in others))
        pupil_id = seat.pupil_id if change.pupil is None else change.pupil or None
        if pupil_id and any(other.pupil_id == pupil_id for other in others):
            if change.pupil:
                raise Conflict("seat_in_use", _("That student has another seat in this room."))
            pupil_id = None
        seat = replace(seat, name=name, pupil_id=pupil_id)
        if change.release or change.detach:
            holder = None if change.release else seat.id
            seat = replace(seat, player_id=holder, device_id=None, active=False, taken_back=False)
        return [seat]

    return seats.arrange(services.database, room.code, decide)


def _require_future(services: Services, closes_at: datetime | None) -> None:
    if closes_at and closes_at <= services.clock():
        raise BadInput("closes_in_the_past", _("The closing time has already passed."))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
