"""A room's students, and how each of their words went."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.store import games as saved_games
from palpite.store.database import Database
from palpite.store.games import SavedGame
from palpite.store.rooms import no_such_room
from palpite.store.tables import events, games, room_games, rooms, seats


@dataclass(frozen=True, kw_only=True)
class Seat:
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    room_code: str
    player_id: str | None
    active: bool = True
    name: str
    removed: bool = False
    joined_at: datetime

    @property
    def owner(self) -> str:
        """Whose its games are. Not a shared phone's, once it has passed to the next student."""
        return self.player_id if self.active and self.player_id else self.id


@dataclass(frozen=True, slots=True)
class Attempt:
    """One student's game of one word in one round. `recalled` is None until they are asked."""

    seat_id: str
    round: int
    word: int
    recalled: bool | None
    game_id: str
    puzzle: str
    status: Status
    turns: int
    errors: int
    moved_at: datetime


_ATTEMPTS = sa.select(
    *room_games.c["seat_id", "round", "word", "recalled", "game_id"],
    *games.c["puzzle", "status", "turns", "errors", "moved_at"],
).join_from(room_games, games)


def of_room(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return _select(connection, room_code=code)


def of_player(database: Database, player_id: str) -> list[Seat]:
    with database.reading() as connection:
        return _select(connection, player_id=player_id)


def find_active(database: Database, code: str, player_id: str) -> Seat | None:
    with database.reading() as connection:
        return next(
            iter(_select(connection, room_code=code, player_id=player_id, active=True)), None
        )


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
