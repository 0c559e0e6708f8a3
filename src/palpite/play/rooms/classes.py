"""A teacher's classes, and who a room's seats are."""

from collections.abc import Sequence
from dataclasses import replace

from palpite.errors import BadInput, NotFound
from palpite.i18n import _, alphabetical
from palpite.play.rooms.roll import read_roll
from palpite.play.services import Services
from palpite.records import Pupil, Room, SchoolClass, Seat
from palpite.store import classes
from palpite.words.prose import tidy_prose


def add(services: Services, player_id: str, name: str, roll: str) -> SchoolClass:
    new = SchoolClass(
        player_id=player_id,
        name=_read_name(name),
        pupils=read_roll(roll),
        saved_at=services.clock(),
    )
    classes.save(services.database, new)
    return new


def change(services: Services, old: SchoolClass, name: str, roll: str) -> SchoolClass:
    new = replace(
        old, name=_read_name(name), pupils=read_roll(roll, old.roll), saved_at=services.clock()
    )
    classes.save(services.database, new)
    return new


def delete(services: Services, player_id: str, class_id: str) -> None:
    for found in classes.select(services.database, player_id=player_id, id=class_id):
        classes.delete(services.database, found.id)


def of_teacher(services: Services, player_id: str) -> list[SchoolClass]:
    return classes.select(services.database, player_id=player_id)


def require(services: Services, player_id: str, class_id: str) -> SchoolClass:
    for found in classes.select(services.database, player_id=player_id, id=class_id):
        return found
    raise NotFound("no_such_class", _("This class was deleted, or is not yours."))


def roll_of(services: Services, room: Room) -> Sequence[Pupil]:
    found = classes.select(services.database, id=room.class_id) if room.class_id else []
    return found[0].roll if found else []


def with_full_names(seats: Sequence[Seat], roll: Sequence[Pupil]) -> list[Seat]:
    """For the teacher's eyes, in the order of those names."""
    names: dict[str | None, str] = {pupil.id: pupil.name for pupil in roll}
    named = []
    for seat in seats:
        if seat.pupil_id in names:
            named.append(replace(seat, name=names[seat.pupil_id]))
        elif seat.pupil_id:  # They have been taken off the roll.
            named.append(replace(seat, pupil_id=None))
        else:
            named.append(seat)
    return sorted(named, key=lambda seat: alphabetical(seat.name))


def missing(seats: Sequence[Seat], roll: Sequence[Pupil]) -> list[Pupil]:
    present = {seat.pupil_id for seat in seats if not seat.removed}
    return [pupil for pupil in roll if pupil.id not in present]


def _read_name(typed: str) -> str:
    if name := tidy_prose(typed):
        return name
    raise BadInput("no_name", _("Type a name."))
