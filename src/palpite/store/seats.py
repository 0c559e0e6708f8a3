"""A room's students."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Room, Seat
from palpite.store import matching, prepared, rooms, tables
from palpite.store.database import Database
from palpite.store.tables import games, room_games, seats

Arrangement = Callable[[Sequence[Seat]], Sequence[Seat]]
"""From a room's seats, those that are new or changed. The one that was asked about comes first."""

_SEATS = seats.select().order_by(seats.c.joined_at)
_IS_OWN = (seats.c.room_code == tables.rooms.c.code) & (
    seats.c.player_id == sa.bindparam("player_id")
)
_ROOM_AND_OWN = (
    tables.rooms.outerjoin(seats, _IS_OWN)
    .select()
    .where(tables.rooms.c.code == sa.bindparam("code"))
    .order_by(seats.c.joined_at)
)
_COUNT = sa.select(sa.func.count().label("seats")).select_from(seats)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return select(connection, room_code=code)


def of_player(database: Database, player_id: str) -> list[Seat]:
    with database.reading() as connection:
        return select(connection, player_id=player_id)


def with_their_room(
    database: Database, code: str, player_id: str
) -> tuple[Room | None, list[Seat]]:
    """A room and the player's seats in it, in one query, since each visit of a student's asks."""
    with database.reading() as connection:
        rows = prepared.read(connection, _ROOM_AND_OWN, code=code, player_id=player_id)
    names = seats.c.keys()
    own = [Seat(**dict(zip(names, row[-len(names) :], strict=True))) for row in rows if row.id]
    return rooms.from_row(rows[0]) if rows else None, own


def count(database: Database, code: str) -> int:
    with database.reading() as connection:
        return int(matching.rows(connection, _COUNT, room_code=code)[0].seats)


def arrange(database: Database, code: str, decide: Arrangement) -> Seat:
    """Store what `decide` makes of the room's seats, while those hold still."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        return rearrange(connection, code, decide)


def rearrange(connection: sa.Connection, code: str, decide: Arrangement) -> Seat:
    """For a caller that holds the room's lock."""
    taken = select(connection, room_code=code)
    changed = decide(taken)
    for seat in changed:
        if any(seat.id == old.id for old in taken):
            matching.update(connection, seats, vars(seat), id=seat.id)
            give_games(connection, seat.id, seat.owner, only_unfinished=seat.taken_back)
        else:
            matching.insert(connection, seats, vars(seat))
    return changed[0]


def give_games(
    connection: sa.Connection, seat_id: str, owner: str, only_unfinished: bool = False
) -> None:
    """With `only_unfinished`, the others go to the seat itself, where no device sees them."""
    its_games = games.c.id.in_(sa.select(room_games.c.game_id).filter_by(seat_id=seat_id))
    is_given = (games.c.status == Status.PLAYING) if only_unfinished else sa.true()
    new_owner = sa.case((is_given, owner), else_=seat_id)
    connection.execute(games.update().where(its_games).values(player_id=new_owner))


def select(connection: sa.Connection, **equal: object) -> list[Seat]:
    return [Seat(**row) for row in matching.records(connection, _SEATS, **equal)]
