"""Classrooms."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from palpite.errors import NotFound
from palpite.i18n import _
from palpite.records import Room, RoomOptions
from palpite.store.database import Database
from palpite.store.tables import games, replies, room_games, rooms, seats
from palpite.words.packed import PackedEntries


def no_such_room() -> NotFound:
    return NotFound("no_such_room", _("There is no room with this code."))


def add(database: Database, room: Room) -> bool:
    """False if its code is taken."""
    stored = {"words": PackedEntries.pack(room.words), "options": asdict(room.options)}
    try:
        with database.transaction() as connection:
            connection.execute(rooms.insert(), vars(room) | stored)
    except sa.exc.IntegrityError:
        return False
    return True


def find(database: Database, code: str) -> Room | None:
    with database.reading() as connection:
        row = connection.execute(rooms.select().filter_by(code=code)).first()
    return _from_row(row) if row else None


def newest_first(database: Database) -> list[tuple[Room, int]]:
    """Every room, with its number of students."""
    count = sa.select(seats.c.room_code, sa.func.count()).where(~seats.c.removed)
    with database.reading() as connection:
        students = dict(connection.execute(count.group_by(seats.c.room_code)).all())
        rows = connection.execute(rooms.select().order_by(rooms.c.made_at.desc()))
        return [(_from_row(row), students.get(row.code, 0)) for row in rows]


def update(database: Database, code: str, **changes: object) -> None:
    with database.transaction() as connection:
        connection.execute(rooms.update().filter_by(code=code).values(changes))


def delete(database: Database, code: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        played = sa.select(room_games.c.game_id).join(seats).where(seats.c.room_code == code)
        connection.execute(games.delete().where(games.c.id.in_(played)))
        students = sa.select(seats.c.player_id).filter_by(room_code=code)
        # A reply that is kept for a retry may hold a student's name.
        connection.execute(replies.delete().where(replies.c.player_id.in_(students)))
        connection.execute(seats.delete().filter_by(room_code=code))
        connection.execute(rooms.delete().filter_by(code=code))


def _from_row(row: Any) -> Room:
    read = {"words": PackedEntries(row.words), "options": RoomOptions(**row.options)}
    return Room(**{**row._mapping, **read})
