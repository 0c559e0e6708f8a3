"""A teacher's classes, and who a room's seats are."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from anyio import to_thread

from palpite.errors import BadInput, Conflict, NotFound, TooLarge
from palpite.features.classrooms.models import Pupil, Room, SchoolClass, Seat
from palpite.features.classrooms.queries import classes
from palpite.features.classrooms.rolls import records
from palpite.features.classrooms.rolls.review import read_text
from palpite.i18n import _, alphabetical
from palpite.rolls.limits import require_size
from palpite.web.services import Services
from palpite.words.letters import tidy_prose

SentRoll = str | Sequence[Mapping[str, Any]]
"""Text to read, or some of each `Pupil`'s fields. With an id, the others stay as they are."""


async def add(services: Services, player_id: str, name: str, roll: SentRoll) -> SchoolClass:
    new = SchoolClass(
        player_id=player_id,
        name=_read_name(name),
        pupils=await _pupils_after(services, roll, []),
        saved_at=services.clock(),
    )
    await to_thread.run_sync(classes.add, services.database, new)
    return new


async def change(
    services: Services, old: SchoolClass, name: str, roll: SentRoll, version: str | None = None
) -> SchoolClass:
    """Save over `version` of a class. The same change sent again changes nothing."""
    everybody = await _pupils_after(services, roll, old.pupils)
    new = replace(old, name=_read_name(name), pupils=everybody, saved_at=services.clock())
    is_current = version in (None, version_of(old))
    if is_current and await to_thread.run_sync(classes.replace, services.database, old, new):
        return new
    stored = await to_thread.run_sync(require, services, old.player_id, old.id)
    if _as_shown(stored) == _as_shown(new):
        return stored
    raise Conflict("class_changed", _("This class was changed in another tab or device."))


def version_of(school_class: SchoolClass) -> str:
    content = ascii((school_class.name, list(school_class.pupils)))
    return hashlib.sha256(content.encode()).hexdigest()[:16]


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


async def _pupils_after(
    services: Services, sent: SentRoll, earlier: Sequence[Pupil]
) -> list[Pupil]:
    """Whoever is left out is only hidden. Namesakes keep their order, which numbers them."""
    if isinstance(sent, str):
        roll = await services.workers.run(read_text, sent, earlier)
    else:
        roll = await to_thread.run_sync(_from_records, sent, earlier)
    everybody = {pupil.id: replace(pupil, removed=True) for pupil in earlier}
    everybody |= {pupil.id: pupil for pupil in roll}
    if len(everybody) > records.MAX_WITH_REMOVED:
        message = _(
            "A class may have {limit} students, with those who were removed. Make a new class.",
            limit=records.MAX_WITH_REMOVED,
        )
        raise TooLarge("roll_too_long", message)
    return sorted(everybody.values(), key=lambda pupil: alphabetical(pupil.name))


def _from_records(sent: Sequence[Mapping[str, Any]], earlier: Sequence[Pupil]) -> list[Pupil]:
    require_size(len(sent))
    unclaimed = {pupil.id: pupil for pupil in earlier}
    roll = []
    for record in sent:
        fields = {name: value for name, value in record.items() if name != "id"}
        old = unclaimed.pop(record["id"], None) if record.get("id") else Pupil(name="")
        if old is None:
            message = _("{id} is not a student of this class, or comes twice.", id=record["id"])
            raise BadInput("bad_roll", message)
        roll.append(records.tidied(replace(old, **fields, removed=False)))
    for line, problem in enumerate(records.problems_of(roll), 1):
        if problem:
            raise records.bad_line(line, problem)
    return roll


def _as_shown(school_class: SchoolClass) -> tuple[str, list[Pupil]]:
    """Without the ids, since a new student gets another each time that they are sent."""
    return school_class.name, [replace(pupil, id="") for pupil in school_class.roll]


def _read_name(typed: str) -> str:
    if name := tidy_prose(typed):
        return name
    raise BadInput("no_name", _("Type a name."))
