"""Taking a seat, passing a device on, and asking the teacher for a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from palpite.errors import Conflict, Forbidden, NotFound, TooLarge
from palpite.i18n import _
from palpite.play import housekeeping
from palpite.play.moves import require_welcome
from palpite.play.names import answers_to, distinct_name, read_name
from palpite.play.rooms import classes
from palpite.play.rooms.short_names import short_names
from palpite.play.rooms.visits import Visit, Visitor, active_seat, own_seats
from palpite.play.services import Services
from palpite.records import Claim, Room, Seat
from palpite.store import claims, seats
from palpite.words.letters import fold

MAX_PLAYERS = 1000

Namesake = Literal["ask", "new"] | None
"""What to do if a seat has that name. None takes it if it was released, else numbers the name."""


@dataclass(frozen=True)
class Student:
    """Who somebody says that they are."""

    name: str
    pupil_id: str | None = None


def identify(services: Services, room: Room, name: str, pupil_id: str | None) -> Student:
    """Typing a pupil's whole name is the same as tapping it."""
    roll = classes.roll_of(services, room)
    meant = [p for p in roll if p.id == pupil_id or (not pupil_id and fold(p.name) == fold(name))]
    if len(meant) == 1:
        return Student(short_names(roll)[meant[0].id], meant[0].id)
    if pupil_id:
        raise NotFound("no_such_student", _("This student is not on the roll. Reload the page."))
    return Student(read_name(name))


def seats_of(services: Services, room: Room) -> list[Seat]:
    return seats.of_room(services.database, room.code)


def seats_answering_to(student: Student, taken: Sequence[Seat]) -> list[Seat]:
    """Those that may be this student's, the likeliest first."""
    present = [seat for seat in taken if not seat.removed]
    if student.pupil_id:
        return [seat for seat in present if seat.pupil_id == student.pupil_id]
    alike = [seat for seat in present if answers_to(seat.name, student.name)]
    return sorted(alike, key=lambda seat: fold(seat.name) != fold(student.name))


def join(
    services: Services,
    visit: Visit,
    student: Student,
    returning: bool = False,
    namesake: Namesake = None,
) -> Seat:
    """`returning` takes back the seat of that name that was left on this device."""
    room, visitor = visit.room, visit.visitor

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        if active := active_seat(taken, visitor):
            return [active]
        alike = seats_answering_to(student, taken)
        left_here = [seat for seat in alike if seat in own_seats(taken, visitor)]
        released = [seat for seat in alike if seat.player_id is None]
        if returning and left_here:
            seat = replace(left_here[0], taken_back=True)
        elif released and namesake is None:
            seat = released[0]
        elif alike and (namesake == "ask" or student.pupil_id):
            raise Conflict("seat_in_use", _("{name} is already in this room.", name=student.name))
        else:
            require_welcome(closed=room.is_closed(services.clock()), removed=False)
            if room.locked:
                raise Forbidden("room_locked", _("The teacher has locked this room."))
            seat = _new_seat(room, student, taken, services.clock())
        changed = _onto_device(seat, taken, visitor.player_id, visitor.device_id)
        if len(changed) > 1 and not room.options.sharing:
            raise _sharing_is_forbidden()
        return changed

    if visit.seat:
        return visit.seat
    housekeeping.spend_in_a_room(services, visitor.address)
    return seats.arrange(services.database, room.code, decide)


def leave(services: Services, visit: Visit) -> None:
    """Pass the phone on. The seat waits there for its student to return."""

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        seat = next(seat for seat in taken if seat.id == visit.seated.id)
        require_welcome(closed=False, removed=seat.removed)  # Else leaving would undo a removal.
        return [replace(seat, active=False)]

    if visit.seat:
        seats.arrange(services.database, visit.room.code, decide)


def claim(services: Services, visit: Visit, wanted: Student | str) -> None:
    """Ask for the seat with this id, or for a seat for this student on a device that had one."""
    room, visitor = visit.room, visit.visitor
    taken = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    seat_id = wanted if isinstance(wanted, str) else None
    if isinstance(wanted, str):
        seat = require_in_room(taken, wanted)
        wanted = Student(seat.name, seat.pupil_id)
    elif own := seats_answering_to(wanted, taken if wanted.pupil_id else own_seats(taken, visitor)):
        seat_id = own[0].id
    else:
        require_welcome(closed=room.is_closed(services.clock()), removed=False)
    if len(claims.of_room(services.database, room.code, declined=False)) >= MAX_PLAYERS:
        raise _room_is_full()
    new = Claim(
        room_code=room.code,
        player_id=visitor.player_id,
        device_id=visitor.device_id,
        seat_id=seat_id,
        pupil_id=wanted.pupil_id,
        name=wanted.name,
        made_at=services.clock(),
    )
    claims.replace(services.database, room.code, visitor.device_id, new)


def claim_of(services: Services, visit: Visit) -> Claim | None:
    found = claims.of_room(services.database, visit.room.code, device_id=visit.visitor.device_id)
    return found[0] if found else None


def withdraw_claim(services: Services, room: Room, visitor: Visitor) -> None:
    claims.replace(services.database, room.code, visitor.device_id, None)


def waiting_claims(services: Services, room: Room) -> list[Claim]:
    return claims.of_room(services.database, room.code, declined=False)


def settle_claims(
    services: Services, room: Room, approved: Sequence[str], declined: Sequence[str]
) -> None:
    """One that was settled or withdrawn meanwhile is passed over."""

    def decide(claim: Claim, taken: Sequence[Seat]) -> list[Seat]:
        student = Student(claim.name, claim.pupil_id)
        if claim.seat_id:
            seat = require_in_room(taken, claim.seat_id)
        elif claim.pupil_id and (own := seats_answering_to(student, taken)):
            seat = own[0]
        else:
            seat = _new_seat(room, student, taken, services.clock())
        vouched_for = replace(seat, taken_back=False)
        return _onto_device(vouched_for, taken, claim.player_id, claim.device_id)

    for claim_id in approved:
        claims.approve(services.database, room.code, claim_id, decide)
    for claim_id in declined:
        claims.decline(services.database, room.code, claim_id)


def require_in_room(taken: Sequence[Seat], seat_id: str) -> Seat:
    for seat in taken:
        if seat.id == seat_id:
            return seat
    raise NotFound("no_such_student", _("This student is not in the room."))


def require_a_place(taken: Sequence[Seat]) -> None:
    if sum(not seat.removed for seat in taken) >= MAX_PLAYERS:
        raise _room_is_full()


def _new_seat(room: Room, student: Student, taken: Sequence[Seat], now: datetime) -> Seat:
    require_a_place(taken)
    return Seat(
        room_code=room.code,
        player_id=None,
        pupil_id=student.pupil_id,
        name=distinct_name(student.name, (seat.name for seat in taken if not seat.removed)),
        joined_at=now,
    )


def _onto_device(seat: Seat, taken: Sequence[Seat], player_id: str, device_id: str) -> list[Seat]:
    """The seat as that device's active one, and then the device's other seats."""
    others = [other for other in taken if other.device_id == device_id and other.id != seat.id]
    shared = seat.shared or bool(others)
    moved = replace(seat, player_id=player_id, device_id=device_id, active=True, shared=shared)
    return [moved, *(replace(other, active=False, shared=True) for other in others)]


def _sharing_is_forbidden() -> Conflict:
    message = _("In this room, only the teacher can let another student use this device.")
    return Conflict("device_in_use", message)


def _room_is_full() -> TooLarge:
    return TooLarge("room_full", _("A room may have {limit} players.", limit=MAX_PLAYERS))
