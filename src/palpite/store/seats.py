"""A room's students."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Seat
from palpite.store import matching, rooms
from palpite.store.database import Database
from palpite.store.tables import games, room_games, seats

Arrangement = Callable[[Sequence[Seat]], Sequence[Seat]]
"""From a room's seats, those that are new or changed. The one that was asked about comes first."""

_SEATS = seats.select().order_by(seats.c.joined_at)
_COUNT = sa.select(sa.func.count()).select_from(seats)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return select(connection, room_code=code)


def of_player(database: Database, player_id: str, code: str | None = None) -> list[Seat]:
    in_room = {"room_code": code} if code else {}
    with database.reading() as connection:
        return select(connection, player_id=player_id, **in_room)


def count(database: Database, code: str) -> int:
    with database.reading() as connection:
        return int(matching.run(connection, _COUNT, room_code=code).scalar_one())


def arrange(database: Database, code: str, decide: Arrangement) -> Seat:
    """Store what `decide` makes of the room's seats, while those hold still."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code)
        changed = decide(select(connection, room_code=code))
        save(connection, changed)
    return changed[0]


def save(connection: sa.Connection, changed: Sequence[Seat]) -> None:
    for seat in changed:
        if matching.update(connection, seats, vars(seat), id=seat.id):
            give_games(connection, seat.id, seat.owner, only_unfinished=seat.taken_back)
        else:
            matching.insert(connection, seats, vars(seat))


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
