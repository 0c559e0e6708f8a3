"""Classes, each with its roll."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from palpite.records import Pupil, SchoolClass
from palpite.store import matching, seats
from palpite.store.database import Database
from palpite.store.tables import classes, rooms

_CLASSES = classes.select().order_by(classes.c.name)


def save(database: Database, school_class: SchoolClass) -> None:
    row = asdict(school_class)
    row["roll"] = row.pop("pupils")
    with database.transaction() as connection:
        if not matching.update(connection, classes, row, id=school_class.id):
            connection.execute(classes.insert(), row)
        its_rooms = rooms.update().filter_by(class_id=school_class.id)
        connection.execute(its_rooms.values(revision=rooms.c.revision + 1))
        codes = sa.select(rooms.c.code).filter_by(class_id=school_class.id)
        for code in connection.scalars(codes).all():
            seats.copy_ticks(connection, code)


def delete(database: Database, class_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(classes.delete().filter_by(id=class_id))
        its_rooms = rooms.update().filter_by(class_id=class_id)
        connection.execute(its_rooms.values(class_id=None, revision=rooms.c.revision + 1))


def select(database: Database, **equal: str) -> list[SchoolClass]:
    """In the order of their names."""
    with database.reading() as connection:
        rows = matching.records(connection, _CLASSES, **equal)
    return [_from_row(**row) for row in rows]


def _from_row(roll: list[dict[str, Any]], **columns: Any) -> SchoolClass:
    return SchoolClass(pupils=[Pupil(**pupil) for pupil in roll], **columns)
