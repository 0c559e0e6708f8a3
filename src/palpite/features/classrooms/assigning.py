"""The teacher's word on whose each seat is: one at a time, or by giving a room its class."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from palpite.features.classrooms import classes, seating
from palpite.features.classrooms.models import Pupil, Room, SchoolClass, Seat
from palpite.features.classrooms.queries import rooms, seats
from palpite.web.names import read_name
from palpite.web.services import Services
from palpite.words.letters import fold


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
    present = [seat for seat in seating.seats_of(services, room) if not seat.removed]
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
