"""A room's students."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from palpite.records import Room, Seat
from palpite.store import matching, prepared, rooms, tables
from palpite.store.database import Database
from palpite.store.tables import claims, classes, games, room_games, seats

Arrangement = Callable[[Sequence[Seat]], Sequence[Seat]]
"""From a room's seats, those that are new or changed. The one that was asked about comes first."""

_SEATS = seats.select().order_by(seats.c.joined_at)
_IS_OWN = (seats.c.room_code == tables.rooms.c.code) & (
    seats.c.device_id == sa.bindparam("device_id")
)
_ROOM_AND_OWN = (
    tables.rooms.outerjoin(seats, _IS_OWN)
    .select()
    .where(tables.rooms.c.code == sa.bindparam("code"))
    .order_by(seats.c.joined_at)
)
_COUNT = sa.select(sa.func.count().label("seats")).select_from(seats)
_GAMES = sa.select(games.c.turns, room_games.c.risked).join_from(games, room_games)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return select(connection, room_code=code)


def of_device(database: Database, device_id: str) -> list[Seat]:
    with database.reading() as connection:
        return select(connection, device_id=device_id)


def with_their_room(
    database: Database, code: str, device_id: str
) -> tuple[Room | None, list[Seat]]:
    """A room and the device's seats in it, in one query, since each visit of a student's asks."""
    with database.reading() as connection:
        rows = prepared.read(connection, _ROOM_AND_OWN, code=code, device_id=device_id)
    names = seats.c.keys()
    own = [Seat(**dict(zip(names, row[-len(names) :], strict=True))) for row in rows if row.id]
    return rooms.from_row(rows[0]) if rows else None, own


def count(database: Database, code: str) -> int:
    with database.reading() as connection:
        return int(matching.rows(connection, _COUNT, room_code=code)[0].seats)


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
    taken = {seat.id: seat for seat in select(connection, room_code=code)}
    changed = decide(list(taken.values()))
    for seat in changed:
        old = taken.get(seat.id)
        if old:
            matching.update(connection, seats, vars(seat), id=seat.id)
        else:
            matching.insert(connection, seats, vars(seat))
        _end_outdated_claims(connection, old, seat)
        if seat.pupil_id != (old and old.pupil_id):
            copy_ticks(connection, code)
    return changed[0]


def set_class(database: Database, code: str, class_id: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        if rooms.require(connection, code).class_id != class_id:
            as_a_pupil = claims.delete().where(claims.c.pupil_id.is_not(None))
            connection.execute(as_a_pupil.filter_by(room_code=code))
        rooms.revise(connection, code, class_id=class_id)
        copy_ticks(connection, code)


def copy_ticks(connection: sa.Connection, code: str) -> None:
    """Each seat takes its pupil's `near_misses_count`. One whose pupil is gone keeps its own."""
    its_class = classes.join(tables.rooms, tables.rooms.c.class_id == classes.c.id)
    query = sa.select(classes.c.roll).select_from(its_class).where(tables.rooms.c.code == code)
    ticks = {
        pupil["id"]: pupil.get("near_misses_count", False)
        for pupil in connection.scalar(query) or []
    }
    ticks[None] = False
    for seat in select(connection, room_code=code):
        tick = ticks.get(seat.pupil_id, seat.near_misses_count)
        if tick != seat.near_misses_count:
            matching.update(connection, seats, {"near_misses_count": tick}, id=seat.id)
            rooms.start_edition(connection, code)


def select(connection: sa.Connection, **equal: object) -> list[Seat]:
    return [Seat(**row) for row in matching.records(connection, _SEATS, **equal)]


def _any_has_a_guess(connection: sa.Connection, query: prepared.Query) -> bool:
    return any(game.turns or game.risked for game in connection.execute(query).all())


def _end_outdated_claims(connection: sa.Connection, old: Seat | None, new: Seat) -> None:
    """Approving one would act on a device, or on a seat, that is now somebody else's."""
    holders = {old.holder if old else None, new.holder}
    if len(holders) > 1:
        theirs = claims.delete().where(claims.c.device_id.in_(holders - {None}))
        connection.execute(theirs.filter_by(room_code=new.room_code))
    if old and old.pupil_id != new.pupil_id:
        connection.execute(claims.delete().filter_by(seat_id=new.id, renames=True))
