"""Who has which seat: joining, passing a device on, and the teacher's changes to seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from palpite.errors import Conflict, Forbidden, NotFound, TooLarge
from palpite.features.classrooms import classes
from palpite.features.classrooms.login import Visit
from palpite.features.classrooms.models import Pupil, Room, SchoolClass, Seat
from palpite.features.classrooms.progress import current_step
from palpite.features.classrooms.queries import rooms, seats
from palpite.features.classrooms.rolls.short_names import short_names
from palpite.features.play.moves import require_room_access
from palpite.i18n import _
from palpite.web.names import answers_to, distinct_name, read_name
from palpite.web.quota import charge_room_quota
from palpite.web.services import Services
from palpite.words.letters import fold

MAX_PLAYERS = 1000

Namesake = Literal["ask", "new"] | None
"""What to do if a seat has that name: refuse, or else number the name."""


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


def seats_answering_to(student: Student, taken: Sequence[Seat]) -> list[Seat]:
    """Those that may be this student's, even if they were removed, the likeliest first."""
    if student.pupil_id:
        alike = [seat for seat in taken if seat.pupil_id == student.pupil_id]
    else:
        alike = [seat for seat in taken if answers_to(seat.name, student.name)]
    return sorted(alike, key=lambda seat: (seat.removed, fold(seat.name) != fold(student.name)))


def join(
    services: Services,
    visit: Visit,
    student: Student,
    returning: bool = False,
    namesake: Namesake = None,
) -> Seat:
    """`returning` takes back a seat that was left on this device, unless it was played."""
    if visit.seat:
        return visit.seat
    room, device_id = visit.room, visit.visitor.device_id
    left = [seat for seat in visit.own if returning and not seat.removed]
    unplayed = [seat for seat in left if not seats.was_played(services.database, seat.id)]

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        for seat in taken:
            if seat.device_id == device_id and seat.active:  # By another tap, just now.
                return [seat]
        alike = seats_answering_to(student, taken)
        if left_here := [seat for seat in alike if seat in unplayed]:
            seat = left_here[0]
        elif alike and (returning or namesake == "ask" or student.pupil_id):
            raise Conflict("seat_in_use", _("{name} is already in this room.", name=student.name))
        else:
            _require_open_to(room, student, services.clock())
            seat = new_seat(room, student, taken, services.clock())
        changed = onto_device(seat, taken, device_id)
        if len(changed) > 1 and not room.options.sharing:
            message = _("In this room, only the teacher can let another student use this device.")
            raise Conflict("device_in_use", message)
        return changed

    # With its first game, which spares a transaction while a whole school is joining.
    charge_room_quota(services, visit.visitor.address, 2)
    seat = seats.arrange(services.database, room.code, decide)
    hide_earlier_students_results(services, room, seat)
    return seat


def may_give_up(services: Services, room: Room, seat: Seat) -> bool:
    """Not with a guess in it, nor with a grade that is final."""
    is_final = not seat.practice_only and not room.is_being_graded(services.clock())
    return not is_final and not seats.was_played(services.database, seat.id)


def give_up(services: Services, visit: Visit) -> None:
    """For a name that was tapped by mistake. Its student is then missing again."""
    if seat := visit.seat:
        require_room_access(closed=False, removed=seat.removed)
        is_allowed = may_give_up(services, visit.room, seat)
        if not (is_allowed and seats.delete_unless_played(services.database, seat)):
            raise Conflict("seat_was_played", _("Only the teacher can change this name now."))


def leave(services: Services, visit: Visit) -> None:
    """Pass the device on. The next student must not find this one's seat in any room."""
    if visit.seat:
        # Else it would undo a removal.
        require_room_access(closed=False, removed=visit.seat.removed)
        for seat in seats.of_device(services.database, visit.visitor.device_id):
            if seat.holder:
                _leave(services, seat)


def hide_earlier_students_results(services: Services, room: Room, taken_now: Seat) -> None:
    """A device often changes hands with nobody saying so, and Back would show their grade."""
    for seat in seats.of_device(services.database, taken_now.device_id or ""):
        if seat.holder and seat.id != taken_now.id:
            earlier = rooms.find(services.database, seat.room_code)
            if earlier is None:
                continue
            if seat.pupil_id and taken_now.pupil_id and earlier.class_id == room.class_id:
                must_leave = seat.pupil_id != taken_now.pupil_id
            else:  # Unfinished work stays, since this may be one student with a nickname.
                is_other = _first_name(seat) != _first_name(taken_now)
                must_leave = is_other and current_step(services, earlier, seat) is None
            if must_leave:
                _leave(services, seat)


def require_in_room(taken: Sequence[Seat], seat_id: str) -> Seat:
    for seat in taken:
        if seat.id == seat_id:
            return seat
    raise NotFound("no_such_student", _("This student is not in the room."))


def require_a_place(count: int) -> None:
    if count >= MAX_PLAYERS:
        raise TooLarge("room_full", _("A room may have {limit} players.", limit=MAX_PLAYERS))


def require_no_other_seat(pupil_id: str | None, others: Sequence[Seat]) -> None:
    if pupil_id and any(other.pupil_id == pupil_id for other in others):
        message = _("That student has another seat here. The teacher must first set it to Nobody.")
        raise Conflict("seat_in_use", message)


def others_present(seat: Seat, taken: Sequence[Seat]) -> list[Seat]:
    return [other for other in taken if other.id != seat.id and not other.removed]


def new_seat(room: Room, student: Student, taken: Sequence[Seat], now: datetime) -> Seat:
    seat = Seat(
        room_code=room.code,
        pupil_id=student.pupil_id,
        name=student.name,
        practice_only=room.rounds > 1,
        joined_at=now,
    )
    return admitted(seat, taken)


def admitted(seat: Seat, taken: Sequence[Seat]) -> Seat:
    """The seat among those present. While it was removed, its name or pupil may have been taken."""
    others = others_present(seat, taken)
    require_a_place(len(others))
    is_taken = any(other.pupil_id == seat.pupil_id for other in others)
    return replace(
        seat,
        removed=False,
        name=distinct_name(seat.name, (other.name for other in others)),
        pupil_id=None if is_taken else seat.pupil_id,
    )


def onto_device(seat: Seat, taken: Sequence[Seat], device_id: str) -> list[Seat]:
    """The seat as that device's active one, and then the device's other seats."""
    others = [other for other in taken if other.device_id == device_id and other.id != seat.id]
    moved = replace(seat, device_id=device_id, active=True, shared=seat.shared or bool(others))
    return [moved, *(replace(other, active=False, shared=True) for other in others)]


def _require_open_to(room: Room, newcomer: Student, now: datetime) -> None:
    require_room_access(closed=room.is_closed(now), removed=False)
    if room.locked:
        raise Forbidden("room_locked", _("The teacher has locked this room."))
    if room.class_id and not newcomer.pupil_id:
        message = _("{name} is not on the roll, so the teacher must agree.", name=newcomer.name)
        raise Conflict("not_on_the_roll", message)


def _first_name(seat: Seat) -> str:
    return fold(seat.name).partition(" ")[0]


def _leave(services: Services, seat: Seat) -> None:
    def decide(taken: Sequence[Seat]) -> list[Seat]:
        now = require_in_room(taken, seat.id)
        return [replace(now, active=False) if now.holder == seat.holder else now]

    seats.arrange(services.database, seat.room_code, decide)


@dataclass(frozen=True, kw_only=True)
class SeatChange:
    name: str | None = None
    pupil: str | None = None  # Empty for nobody on the roll.
    removed: bool | None = None
    detach: bool = False  # It leaves its device, and whoever wants it must ask.


def change_seat(services: Services, room: Room, seat_id: str, change: SeatChange) -> Seat:
    pupil = identify(services, room, "", change.pupil) if change.pupil else None

    def decide(taken: Sequence[Seat]) -> list[Seat]:
        seat = require_in_room(taken, seat_id)
        name = seat.name if change.name is None else read_name(change.name)
        if pupil and pupil.pupil_id != seat.pupil_id:
            require_no_other_seat(pupil.pupil_id, others_present(seat, taken))
            name = pupil.name if name == seat.name else name
        pupil_id = seat.pupil_id if change.pupil is None else change.pupil or None
        removed = seat.removed if change.removed is None else change.removed
        seat = replace(seat, name=name, pupil_id=pupil_id, removed=removed)
        if not removed:
            seat = admitted(seat, taken)
        if change.detach:
            seat = replace(seat, device_id=None, active=False)
        return [seat]

    return seats.arrange(services.database, room.code, decide)


def set_class(services: Services, room: Room, school_class: SchoolClass) -> None:
    """A pupil of another class moves only to the same full name, so a wrong choice is undone."""
    elsewhere = [*classes.roll_of(services, room)]
    for other in classes.of_teacher(services, school_class.player_id):
        elsewhere += other.pupils
    full_names = {pupil.id: pupil.name for pupil in elsewhere}
    seats.set_class(services.database, room.code, school_class.id)
    room = replace(room, class_id=school_class.id)
    _assign_by_name(services, room, school_class, school_class.roll, full_names)


def remove_class(services: Services, room: Room) -> None:
    rooms.update(services.database, room.code, class_id=None)


def seat_newcomers(services: Services, old: SchoolClass, new: SchoolClass) -> None:
    """Somebody who is added to a roll may have played in its rooms already, as a guest."""
    known = {pupil.id for pupil in old.pupils}
    if newcomers := [pupil for pupil in new.roll if pupil.id not in known]:
        for room in rooms.of_class(services.database, new.id):
            _assign_by_name(services, room, new, newcomers, {})


def _assign_by_name(
    services: Services,
    room: Room,
    school_class: SchoolClass,
    to: Sequence[Pupil],
    full_names: Mapping[str, str],
) -> None:
    """A seat goes `to` a pupil if each is the only one that the other's name could mean."""
    present = [seat for seat in seats.of_room(services.database, room.code) if not seat.removed]
    own_ids = {pupil.id for pupil in school_class.pupils}
    words = {pupil.id: set(fold(pupil.name).split()) for pupil in school_class.roll}
    meant = {}
    for seat in present:
        if seat.pupil_id in own_ids:
            meant[seat.id] = [seat.pupil_id]
        elif seat.pupil_id and seat.pupil_id in full_names:
            full_name = set(fold(full_names[seat.pupil_id]).split())
            meant[seat.id] = [pupil_id for pupil_id, own in words.items() if full_name == own]
        else:
            typed = set(fold(seat.name).split())
            meant[seat.id] = [pupil_id for pupil_id, own in words.items() if typed <= own]
    wanted = Counter(pupil_id for ids in meant.values() for pupil_id in ids)
    free = {pupil.id for pupil in to if wanted[pupil.id] == 1}
    for seat in present:
        ids = meant[seat.id]
        if len(ids) == 1 and ids[0] in free and ids[0] != seat.pupil_id:
            change_seat(services, room, seat.id, SeatChange(pupil=ids[0]))
