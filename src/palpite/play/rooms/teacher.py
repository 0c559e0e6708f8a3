"""Making a room, and what its teacher's token allows."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from palpite.errors import BadInput, Forbidden, TooLarge
from palpite.i18n import _, current_language
from palpite.play import codes
from palpite.play.names import read_name
from palpite.play.rooms import classes, seating
from palpite.play.services import Services
from palpite.records import Room, RoomOptions, RoomSummary, SchoolClass, Seat
from palpite.store import rooms, seats, teachers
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
    """`rounds` is a total, so that a double click adds one. A new one ends the round before it.

    So it reopens a closed room, but for practice alone.
    """
    now = services.clock()
    flags = {"locked": locked, "held": held}
    changes: dict[str, object] = {name: flag for name, flag in flags.items() if flag is not None}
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
        rooms.update(services.database, room.code, **changes)


def delete_room(services: Services, room: Room) -> None:
    rooms.delete(services.database, room.code)


def set_closing_time(services: Services, room: Room, closes_at: datetime | None) -> Room:
    _require_future(services, closes_at)
    rooms.update(services.database, room.code, closes_at=closes_at)
    return replace(room, closes_at=closes_at)


def set_class(services: Services, room: Room, school_class: SchoolClass) -> None:
    """A seat becomes a pupil's if each is the only one that the other's name could mean."""
    present = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    full_names = {pupil.id: pupil.name for pupil in classes.roll_of(services, room)}
    seats.set_class(services.database, room.code, school_class.id)
    known = {pupil.id for pupil in school_class.pupils}
    words = {pupil.id: set(fold(pupil.name).split()) for pupil in school_class.roll}
    meant = {}
    for seat in present:
        if seat.pupil_id not in known:
            typed = set(fold(full_names.get(seat.pupil_id or "", seat.name)).split())
            meant[seat.id] = [pupil_id for pupil_id, own in words.items() if typed <= own]
    wanted = Counter(pupil_id for ids in meant.values() for pupil_id in ids)
    wanted.update(seat.pupil_id for seat in present if seat.pupil_id)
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
    detach: bool = False  # It leaves its device, and whoever wants it must ask.


def change_seat(services: Services, room: Room, seat_id: str, change: SeatChange) -> Seat:
    pupil = seating.identify(services, room, "", change.pupil) if change.pupil else None

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        seat = seating.require_in_room(taken, seat_id)
        name = seat.name if change.name is None else read_name(change.name)
        if pupil and pupil.pupil_id != seat.pupil_id:
            seating.require_no_other_seat(pupil.pupil_id, seating.others_present(seat, taken))
            name = pupil.name if name == seat.name else name
        pupil_id = seat.pupil_id if change.pupil is None else change.pupil or None
        removed = seat.removed if change.removed is None else change.removed
        seat = replace(seat, name=name, pupil_id=pupil_id, removed=removed)
        if not removed:
            seat = seating.admitted(seat, taken)
        if change.detach:
            seat = replace(seat, device_id=None, active=False)
        return [seat]

    return seats.arrange(services.database, room.code, decide)


def _require_future(services: Services, closes_at: datetime | None) -> None:
    if closes_at and closes_at <= services.clock():
        raise BadInput("closes_in_the_past", _("The closing time has already passed."))


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
