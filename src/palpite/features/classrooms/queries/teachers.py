"""Which players teach which rooms."""

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import rooms, teachers
from palpite.features.classrooms.models import Room, RoomSummary
from palpite.features.classrooms.queries.rooms import STUDENT_COUNT, require


def add(database: Database, player_id: str, room: Room) -> None:
    row = {"player_id": player_id, "room_code": room.code}
    with database.transaction(lock=f"room {room.code}") as connection:
        require(connection, room.code)  # It may have been deleted just now.
        connection.execute(teachers.delete().filter_by(**row))
        connection.execute(teachers.insert(), {**row, "token_digest": room.token_digest})


def remove(database: Database, player_id: str, code: str) -> None:
    with database.transaction() as connection:
        connection.execute(teachers.delete().filter_by(player_id=player_id, room_code=code))


def teaches(database: Database, player_id: str, room: Room) -> bool:
    query = sa.select(teachers.c.token_digest).filter_by(player_id=player_id, room_code=room.code)
    with database.reading() as connection:
        return room.token_digest in connection.scalars(query).all()


def rooms_of(database: Database, player_id: str) -> list[RoomSummary]:
    """The newest first."""
    kind = rooms.c.options["kind"].as_string().label("kind")
    query = sa.select(*rooms.c["code", "title", "class_id", "made_at"], kind, STUDENT_COUNT)
    query = query.where(_is_taught_by(player_id)).order_by(rooms.c.made_at.desc())
    with database.reading() as connection:
        return [RoomSummary(**row) for row in connection.execute(query).mappings()]


def _is_taught_by(player_id: str) -> sa.ColumnElement[bool]:
    keys = sa.select(*teachers.c["room_code", "token_digest"]).filter_by(player_id=player_id)
    return sa.tuple_(rooms.c.code, rooms.c.token_digest).in_(keys)
