"""A room's students, and how each of their words went."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from palpite.records import Attempt, SavedGame, Seat
from palpite.store import games as saved_games
from palpite.store.database import Database
from palpite.store.rooms import no_such_room
from palpite.store.tables import events, games, room_games, rooms, seats

_ATTEMPTS = sa.select(
    *room_games.c["seat_id", "round", "word", "recalled", "game_id"],
    *games.c["status", "turns", "tries_left", "moved_at"],
).join_from(room_games, games)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return _select(connection, room_code=code)


def of_player(database: Database, player_id: str) -> list[Seat]:
    with database.reading() as connection:
        return _select(connection, player_id=player_id)


def find_active(database: Database, code: str, player_id: str) -> Seat | None:
    with database.reading() as connection:
        found = _select(connection, room_code=code, player_id=player_id, active=True)
    return found[0] if found else None


def arrange(database: Database, code: str, decide: Callable[[Sequence[Seat]], Seat]) -> Seat:
    """Store the new or changed seat that `decide` makes from the room's, while those hold still."""
    with database.transaction(lock=f"room {code}") as connection:
        if connection.scalar(sa.select(rooms.c.code).filter_by(code=code)) is None:
            raise no_such_room()
        seat = decide(_select(connection, room_code=code))
        if not connection.execute(seats.update().filter_by(id=seat.id), vars(seat)).rowcount:
            connection.execute(seats.insert(), vars(seat))
        give_games(connection, seat.id, seat.owner)
    return seat


def give_games(connection: sa.Connection, seat_id: str, owner: str) -> None:
    its_games = games.c.id.in_(sa.select(room_games.c.game_id).filter_by(seat_id=seat_id))
    connection.execute(games.update().where(its_games), {"player_id": owner})


def attempts_of_seat(database: Database, seat_id: str) -> list[Attempt]:
    with database.reading() as connection:
        return [
            Attempt(*row)
            for row in connection.execute(_ATTEMPTS.where(room_games.c.seat_id == seat_id))
        ]


def attempts_of_room(database: Database, code: str) -> list[Attempt]:
    query = _ATTEMPTS.join(seats).where(seats.c.room_code == code)
    with database.reading() as connection:
        return [Attempt(*row) for row in connection.execute(query)]


def add_game(database: Database, new: SavedGame, seat: Seat, place: Mapping[str, int]) -> str:
    """The id of the seat's game at that place: `new`, unless another request has just dealt it."""
    row = {"seat_id": seat.id, **place}
    with database.transaction(lock=f"room {seat.room_code}") as connection:
        if dealt := connection.scalar(sa.select(room_games.c.game_id).filter_by(**row)):
            return str(dealt)
        as_it_is_now = _select(connection, id=seat.id)
        if not as_it_is_now:
            raise no_such_room()
        saved_games.insert(connection, replace(new, player_id=as_it_is_now[0].owner))
        connection.execute(room_games.insert(), {"game_id": new.id, **row})
    return new.id


def add_recall(
    database: Database, attempt: Attempt, typed: str, right: bool, now: datetime
) -> None:
    """Only the first answer counts."""
    event = {
        "game_id": attempt.game_id,
        "turn": attempt.turns,
        "type": "recall",
        "data": {"word": typed},
        "happened_at": now,
    }
    with suppress(sa.exc.IntegrityError), database.transaction() as connection:
        connection.execute(events.insert(), event)
        connection.execute(
            room_games.update().filter_by(game_id=attempt.game_id), {"recalled": right}
        )


def _select(connection: sa.Connection, **equal: object) -> list[Seat]:
    query = seats.select().filter_by(**equal).order_by(seats.c.joined_at)
    return [Seat(**row) for row in connection.execute(query).mappings()]
