"""A room's seats, and the claims to them that wait for the teacher."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from palpite.db import tables
from palpite.db.database import Database
from palpite.db.tables import claims, classes, games, room_games, seats
from palpite.features.classrooms.models import Claim, Seat
from palpite.features.classrooms.queries import rooms

Arrangement = Callable[[Sequence[Seat]], Sequence[Seat]]
"""From a room's seats, those that are new or changed. The one that was asked about comes first."""

_SEATS = seats.select().order_by(seats.c.joined_at)
_OF_ROOM = _SEATS.where(seats.c.room_code == sa.bindparam("code"))
_OF_DEVICE = _SEATS.where(seats.c.device_id == sa.bindparam("device_id"))
_CLAIM_OF_DEVICE = sa.and_(
    claims.c.room_code == sa.bindparam("code"), claims.c.device_id == sa.bindparam("device")
)
_FIND_CLAIM = claims.select().where(_CLAIM_OF_DEVICE)
_DELETE_CLAIM = claims.delete().where(_CLAIM_OF_DEVICE)
_GAMES = sa.select(games.c.turns, room_games.c.risked).join_from(games, room_games)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return _of_room(connection, code)


def of_device(database: Database, device_id: str) -> list[Seat]:
    with database.reading() as connection:
        rows = connection.execute(_OF_DEVICE, {"device_id": device_id})
        return [Seat(**row) for row in rows.mappings()]


def count(database: Database, code: str) -> int:
    query = sa.select(sa.func.count()).where(seats.c.room_code == code)
    with database.reading() as connection:
        return connection.scalars(query).one()


def was_played(database: Database, seat_id: str) -> bool:
    with database.reading() as connection:
        return _any_has_a_guess(connection, _GAMES.filter_by(seat_id=seat_id))


def delete_unless_played(database: Database, seat: Seat) -> bool:
    """False if it was played."""
    with database.transaction(lock=f"room {seat.room_code}") as connection:
        rooms.revise(connection, seat.room_code)
        if _any_has_a_guess(connection, _GAMES.filter_by(seat_id=seat.id).with_for_update()):
            return False
        connection.execute(games.delete().filter_by(player_id=seat.id))
        connection.execute(seats.delete().filter_by(id=seat.id))
    return True


def arrange(database: Database, code: str, decide: Arrangement) -> Seat:
    """Store what `decide` makes of the room's seats, while those hold still."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        return rearrange(connection, code, decide)


def rearrange(connection: sa.Connection, code: str, decide: Arrangement) -> Seat:
    """As `arrange`, for a caller who has the room's lock."""
    taken = {seat.id: seat for seat in _of_room(connection, code)}
    changed = decide(list(taken.values()))
    for seat in changed:
        old = taken.get(seat.id)
        if old:
            connection.execute(seats.update().filter_by(id=seat.id), vars(seat))
        else:
            connection.execute(seats.insert(), vars(seat))
        _end_outdated_claims(connection, old, seat)
        if seat.pupil_id != (old and old.pupil_id):
            copy_near_miss_settings(connection, code)
    return changed[0]


def set_class(database: Database, code: str, class_id: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        if rooms.require(connection, code).class_id != class_id:
            as_a_pupil = claims.delete().where(claims.c.pupil_id.is_not(None))
            connection.execute(as_a_pupil.filter_by(room_code=code))
        rooms.revise(connection, code, class_id=class_id)
        copy_near_miss_settings(connection, code)


def copy_near_miss_settings(connection: sa.Connection, code: str) -> None:
    """Each seat takes its pupil's `near_misses_count`. One whose pupil is gone keeps its own."""
    its_class = classes.join(tables.rooms, tables.rooms.c.class_id == classes.c.id)
    query = sa.select(classes.c.roll).select_from(its_class).where(tables.rooms.c.code == code)
    ticks = {
        pupil["id"]: pupil.get("near_misses_count", False)
        for pupil in connection.scalar(query) or []
    }
    ticks[None] = False
    for seat in _of_room(connection, code):
        tick = ticks.get(seat.pupil_id, seat.near_misses_count)
        if tick != seat.near_misses_count:
            connection.execute(seats.update().filter_by(id=seat.id), {"near_misses_count": tick})
            rooms.start_edition(connection, code)


def _of_room(connection: sa.Connection, code: str) -> list[Seat]:
    return [Seat(**row) for row in connection.execute(_OF_ROOM, {"code": code}).mappings()]


def _any_has_a_guess(connection: sa.Connection, query: sa.Select[Any, Any]) -> bool:
    return any(game.turns or game.risked for game in connection.execute(query).all())


def _end_outdated_claims(connection: sa.Connection, old: Seat | None, new: Seat) -> None:
    """Approving one would act on a device, or on a seat, that is now somebody else's."""
    holders = {old.holder if old else None, new.holder}
    if len(holders) > 1:
        for holder in holders - {None}:
            connection.execute(_DELETE_CLAIM, {"code": new.room_code, "device": holder})
    if old and old.pupil_id != new.pupil_id:
        connection.execute(claims.delete().filter_by(seat_id=new.id, renames=True))


def waiting_claims(database: Database, code: str) -> list[Claim]:
    """The oldest first."""
    with database.reading() as connection:
        return _select_claims(connection, room_code=code, declined=False)


def claim_of_device(database: Database, code: str, device_id: str) -> Claim | None:
    with database.reading() as connection:
        row = (
            connection.execute(_FIND_CLAIM, {"code": code, "device": device_id}).mappings().first()
        )
    return Claim(**row) if row else None


def replace_claim(database: Database, code: str, device_id: str, new: Claim | None) -> None:
    """A device has at most one in a room."""
    with database.transaction(lock=f"room {code}") as connection:
        if new and _is_waiting(connection, new):
            return  # It keeps its id, which the teacher's screen may be showing.
        rooms.revise(connection, code)
        connection.execute(_DELETE_CLAIM, {"code": code, "device": device_id})
        if new:
            connection.execute(claims.insert(), vars(new))


def approve_claim(
    database: Database,
    code: str,
    claim_id: str,
    decide: Callable[[Claim, Sequence[Seat]], Sequence[Seat]],
) -> Seat | None:
    """Store the seats that `decide` changes, and decline rival claims. None if it was settled."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        for claim in _select_claims(connection, room_code=code, id=claim_id, declined=False):
            connection.execute(claims.delete().filter_by(id=claim.id))
            seat = rearrange(connection, code, partial(decide, claim))
            if claim.renames:  # Whoever asked for its earlier name now asks for a new seat.
                connection.execute(claims.update().filter_by(seat_id=seat.id), {"seat_id": None})
            is_rival = claims.c.seat_id == seat.id
            if seat.pupil_id:
                is_rival |= claims.c.pupil_id == seat.pupil_id
            rivals = claims.update().filter_by(room_code=code).where(is_rival)
            connection.execute(rivals, {"declined": True})
            return seat
    return None


def decline_claim(database: Database, code: str, claim_id: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        connection.execute(
            claims.update().filter_by(room_code=code, id=claim_id), {"declined": True}
        )


def _is_waiting(connection: sa.Connection, claim: Claim) -> bool:
    same = {name: value for name, value in vars(claim).items() if name not in ("id", "made_at")}
    return bool(_select_claims(connection, **same))


def _select_claims(connection: sa.Connection, **equal: object) -> list[Claim]:
    query = claims.select().filter_by(**equal).order_by(claims.c.made_at)
    return [Claim(**row) for row in connection.execute(query).mappings()]
