"""Who may open a room: a student's device by its code or key, and a teacher by its token."""

import hashlib
import secrets
from dataclasses import dataclass

from palpite.db.database import Database
from palpite.errors import Conflict, Forbidden
from palpite.features.classrooms.models import Room, Seat
from palpite.features.classrooms.queries import rooms, seats
from palpite.i18n import _
from palpite.web import codes
from palpite.web.services import Services
from palpite.words.letters import comparable


@dataclass(frozen=True, kw_only=True)
class Visitor:
    device_id: str
    address: str


@dataclass(frozen=True)
class Visit:
    room: Room
    visitor: Visitor
    own: list[Seat]  # Those on this device.

    @property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.own if seat.active), None)

    @property
    def seated(self) -> Seat:
        if self.seat is None:
            raise Forbidden("not_in_the_room", _("Type your name to join the room first."))
        return self.seat


def device_in_room(services: Services, visitor: Visitor, typed: str, key: str = "") -> Visit:
    """Whoever has a seat or the room's key is not guessing, so no rate limit keeps them out."""
    room = rooms.find(services.database, comparable(typed))
    on_device = seats.of_device(services.database, visitor.device_id)
    own = [seat for seat in on_device if room and seat.room_code == room.code]
    if not own and not (room and secrets.compare_digest(key.encode(), key_of(room).encode())):
        codes.look_up(services, visitor.device_id, visitor.address, typed, lambda _code: room)
    if room is None:
        raise rooms.no_such_room()
    return Visit(room, visitor, own)


def key_of(room: Room) -> str:
    """It goes in the QR code, and is far too long to guess."""
    return hashlib.sha256(f"door {room.token_digest}".encode()).hexdigest()[:12]


def require_seat(visit: Visit, seat_id: str) -> None:
    """A page left open in another tab must not act for the student who has the device now."""
    if visit.seat and visit.seat.id != seat_id:
        message = _("This device has passed to another student. Reload the page.")
        raise Conflict("seat_changed", message)


def open_rooms(services: Services, device_id: str) -> list[Room]:
    """The latest two in which the device has a seat."""
    own = [seat for seat in seats.of_device(services.database, device_id) if seat.holder]
    latest = dict.fromkeys(seat.room_code for seat in reversed(own[-2:]))
    found = [rooms.find(services.database, code) for code in latest]
    return [room for room in found if room and not room.is_closed(services.clock())]


def authorise(services: Services, code: str, token: str, player_id: str = "") -> Room:
    """The same refusal for a wrong code and a wrong token, so neither can be found alone."""
    room = rooms.find(services.database, comparable(code))
    if room is None or not (
        is_its_token(room, token) or rooms.teaches(services.database, player_id, room)
    ):
        message = _(
            "Only the teacher's link opens this. It may have been replaced, or the room deleted."
        )
        raise Forbidden("not_the_teacher", message)
    return room


def is_its_token(room: Room, token: str) -> bool:
    return secrets.compare_digest(room.token_digest, token_digest(token))


def replace_token(database: Database, code: str) -> tuple[Room, str]:
    room = rooms.find(database, comparable(code))
    if room is None:
        raise rooms.no_such_room()
    token = secrets.token_urlsafe(24)
    rooms.update(database, room.code, token_digest=token_digest(token))
    return room, token


def teacher_path(code: str, token: str) -> str:
    """The token is in the fragment, which browsers send to no server, nor in a Referer."""
    return f"/sala/{code}/professor#{token}"


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
