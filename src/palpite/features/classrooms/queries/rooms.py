"""Classrooms."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import devices, games, replies, room_games, rooms, seats, whereabouts
from palpite.errors import NotFound
from palpite.features.classrooms.models import Room
from palpite.features.play.models import RoomOptions
from palpite.i18n import _
from palpite.words.packed import PackedEntries

STUDENT_COUNT = (
    sa.select(sa.func.count())
    .where(seats.c.room_code == rooms.c.code, ~seats.c.removed)
    .scalar_subquery()
    .label("students")
)
_ROOM = rooms.select().where(rooms.c.code == sa.bindparam("code"))


class NoSuchRoom(NotFound):
    """A person who asked for its page is shown the form for a code."""


def no_such_room() -> NoSuchRoom:
    return NoSuchRoom("no_such_room", _("There is no room with this code."))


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
        row = connection.execute(_ROOM, {"code": code}).first()
    return _from_row(row) if row else None


def newest_first(database: Database) -> list[tuple[Room, int]]:
    """Every room, with its number of students."""
    query = rooms.select().add_columns(STUDENT_COUNT).order_by(rooms.c.made_at.desc())
    with database.reading() as connection:
        return [(_from_row(row), row.students) for row in connection.execute(query)]


def of_class(database: Database, class_id: str) -> list[Room]:
    """The oldest first."""
    query = rooms.select().filter_by(class_id=class_id).order_by(rooms.c.made_at)
    with database.reading() as connection:
        return [_from_row(row) for row in connection.execute(query)]


def update(database: Database, code: str, **changes: object) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        revise(connection, code, **changes)


def start_round(database: Database, code: str, round_: int, **changes: object) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        revise(connection, code, rounds=round_, **changes)
        start_edition(connection, code)


def revise(connection: sa.Connection, code: str, **changes: object) -> None:
    """Even with no changes, this tells the room's live pages that something is new."""
    statement = rooms.update().filter_by(code=code).values(revision=rooms.c.revision + 1, **changes)
    if connection.execute(statement).rowcount == 0:
        raise no_such_room()


def start_edition(connection: sa.Connection, code: str) -> None:
    """Whatever was worked out from the room as it stood is out of date."""
    connection.execute(rooms.update().filter_by(code=code).values(edition=rooms.c.edition + 1))
    its_seats = sa.select(seats.c.id).filter_by(room_code=code)
    connection.execute(whereabouts.delete().where(whereabouts.c.seat_id.in_(its_seats)))


def require(connection: sa.Connection, code: str) -> Room:
    row = connection.execute(_ROOM, {"code": code}).first()
    if row is None:
        raise no_such_room()
    return _from_row(row)


def delete(database: Database, code: str) -> None:
    """A seat's games at a time, so that other rooms' moves get in between."""
    with database.reading() as connection:
        seat_ids = connection.scalars(sa.select(seats.c.id).filter_by(room_code=code)).all()
    for seat_id in seat_ids:
        with database.transaction(lock=f"room {code}") as connection:
            _delete_games(connection, seats.c.id == seat_id)
    with database.transaction(lock=f"room {code}") as connection:
        _delete_games(connection, seats.c.room_code == code)  # Any that were dealt meanwhile.
        # A reply that is kept for a retry may hold a student's name.
        students = sa.select(seats.c.device_id).filter_by(room_code=code)
        linked_to = sa.select(devices.c.player_id).where(devices.c.id.in_(students))
        connection.execute(
            replies.delete().where(replies.c.player_id.in_(students.union(linked_to)))
        )
        connection.execute(seats.delete().filter_by(room_code=code))
        connection.execute(rooms.delete().filter_by(code=code))


def _delete_games(connection: sa.Connection, of_seats: sa.ColumnElement[bool]) -> None:
    played = sa.select(room_games.c.game_id).join(seats).where(of_seats)
    connection.execute(games.delete().where(games.c.id.in_(played)))


def _from_row(row: Any) -> Room:
    """The row may have other columns after the room's."""
    columns: dict[str, Any] = dict(zip(rooms.c.keys(), row, strict=False))
    columns |= {"words": PackedEntries(row.words), "options": RoomOptions(**row.options)}
    return Room(**columns)
