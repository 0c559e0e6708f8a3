"""How each of a student's words went."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Attempt, Room, SavedGame, Seat, Tally, Whereabouts
from palpite.store import games as saved_games
from palpite.store import matching, prepared, whereabouts
from palpite.store.database import Database
from palpite.store.games import GUESS, GUESSED_WORD
from palpite.store.rooms import no_such_room
from palpite.store.tables import events, games, room_games, rooms, seats

_STATUS = sa.case((room_games.c.accepted, Status.WON.value), else_=room_games.c.status).label(
    "outcome"
)
_ATTEMPTS = sa.select(
    *room_games.c["seat_id", "round", "word", "recalled", "typed", "voided", "game_id"],
    _STATUS,
    games.c.turns,
).join_from(room_games, games)
_OF_SEATS = _ATTEMPTS.where(room_games.c.seat_id.in_(sa.bindparam("ids", expanding=True)))
_OF_SEAT = _ATTEMPTS.where(room_games.c.seat_id == sa.bindparam("id"))
_AT_THE_PLACE = sa.and_(
    room_games.c.seat_id == seats.c.id,
    room_games.c.round == sa.bindparam("round"),
    room_games.c.word == sa.bindparam("word"),
)
_BEFORE_A_DEAL = (
    sa.select(*seats.c["player_id", "active"], rooms.c.edition, room_games.c.game_id)
    .select_from(seats.join(rooms).outerjoin(room_games, _AT_THE_PLACE))
    .where(seats.c.id == sa.bindparam("seat_id"))
)


def of_seats(database: Database, seat_ids: Collection[str]) -> dict[str, list[Attempt]]:
    """By seat. One that has none gives an empty list."""
    return _by_seat(database, _OF_SEATS, ids=list(seat_ids))


def of_seat(database: Database, seat_id: str) -> list[Attempt]:
    with database.reading() as connection:
        return [Attempt(*row) for row in prepared.read(connection, _OF_SEAT, id=seat_id)]


def weak_ones(database: Database, code: str) -> dict[str, list[Attempt]]:
    """By seat, those that were lost or not recalled."""
    is_weak = (room_games.c.status == Status.LOST) | room_games.c.recalled.is_(False)
    return _by_seat(database, _ATTEMPTS.join(seats).where(seats.c.room_code == code, is_weak))


def words_guessed(database: Database, seat_ids: Collection[str]) -> dict[str, list[str]]:
    """By game, in order. Single letters are left out."""
    query = (
        sa.select(events.c.game_id, GUESSED_WORD)
        .join_from(room_games, events, events.c.game_id == room_games.c.game_id)
        .where(room_games.c.seat_id.in_(seat_ids), events.c.type == GUESS)
        .where(GUESSED_WORD.is_not(None))
    )
    by_game = defaultdict(list)
    with database.reading() as connection:
        for game_id, word in connection.execute(query.order_by(events.c.turn)):
            by_game[game_id].append(word)
    return by_game


def tally(
    database: Database,
    room: Room,
    by: Literal["seat_id", "word"],
    with_recall: Collection[int],
    seat_id: str | None = None,
) -> dict[Any, list[Tally]]:
    """The first round, counted by the database. Removed seats and voided words are left out."""
    has_recall = room_games.c.word.in_(with_recall).label("has_recall")
    attempts = (
        sa.select(room_games.c[by], _STATUS, *room_games.c["recalled", "voided"], has_recall)
        .select_from(seats.join(room_games))
        .where(seats.c.id == seat_id if seat_id else seats.c.room_code == room.code)
        .where(~seats.c.removed, room_games.c.round == 1, room_games.c.word.not_in(room.voided))
        .subquery()
    )
    tallies = defaultdict(list)
    with database.reading() as connection:
        query = sa.select(*attempts.c, sa.func.count()).group_by(*attempts.c)
        for key, *counted in connection.execute(query):
            tallies[key].append(Tally(*counted))
    return tallies


def add_game(
    database: Database, new: SavedGame, room: Room, seat: Seat, place: Whereabouts
) -> str | None:
    """The id of the seat's game at that place: `new`, unless another request has just dealt it.

    None if the room's words have changed since it was read.
    """
    row = {"seat_id": seat.id, "round": place.round, "word": place.word}
    with database.transaction(lock=f"room {room.code}") as connection:
        found = prepared.read(connection, _BEFORE_A_DEAL, **row)
        if not found:
            raise no_such_room()
        stored = found[0]
        if stored.game_id:
            return str(stored.game_id)
        if stored.edition != room.edition:
            return None
        owner = replace(seat, player_id=stored.player_id, active=stored.active).owner
        saved_games.insert(connection, replace(new, player_id=owner))
        numbers = {"number": place.number, "total": place.total}
        matching.insert(connection, room_games, {"game_id": new.id, **row, **numbers})
        dealt = replace(place, game_id=new.id, has_started=True)
        whereabouts.write(connection, seat.id, dealt, new.started_at)
    return new.id


def add_recall(
    database: Database,
    asked: Attempt,
    typed: str,
    marks: Mapping[str, tuple[bool, str]],
    now: datetime,
) -> None:
    """`marks` has, by game, whether it is recalled and by what text. Only a first answer counts."""
    event = {
        "game_id": asked.game_id,
        "turn": asked.turns,
        "type": "recall",
        "data": {"word": typed},
        "happened_at": now,
    }
    with suppress(sa.exc.IntegrityError), database.transaction() as connection:
        matching.insert(connection, events, event)
        for game_id, (recalled, text) in marks.items():
            mark = {"recalled": recalled, "typed": text}
            matching.update(connection, room_games, mark, game_id=game_id)


def _by_seat(
    database: Database, query: sa.Select[Any], **values: object
) -> dict[str, list[Attempt]]:
    by_seat = defaultdict(list)
    with database.reading() as connection:
        rows: Sequence[Any] = connection.execute(query, values).all()
    for row in rows:
        by_seat[row[0]].append(Attempt(*row))
    return by_seat
