"""Classes, each with its roll."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import classes, rooms
from palpite.features.classrooms.models import Pupil, SchoolClass
from palpite.features.classrooms.queries import seats

_NEXT_REVISION = rooms.update().values(revision=rooms.c.revision + 1)


def add(database: Database, school_class: SchoolClass) -> None:
    with database.transaction() as connection:
        connection.execute(classes.insert(), _to_row(school_class))


def replace(database: Database, old: SchoolClass, new: SchoolClass) -> bool:
    """False if the class is no longer as `old` has it."""
    with database.transaction(lock=f"class {old.id}") as connection:
        if _select(connection, id=old.id) != [old]:
            return False
        connection.execute(classes.update().filter_by(id=old.id), _to_row(new))
        for code in connection.scalars(sa.select(rooms.c.code).filter_by(class_id=old.id)).all():
            connection.execute(_NEXT_REVISION.filter_by(code=code))
            seats.copy_near_miss_settings(connection, code)
    return True


def delete(database: Database, class_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(classes.delete().filter_by(id=class_id))
        connection.execute(_NEXT_REVISION.filter_by(class_id=class_id).values(class_id=None))


def select(database: Database, **equal: str) -> list[SchoolClass]:
    """In the order of their names."""
    with database.reading() as connection:
        return _select(connection, **equal)


def _select(connection: sa.Connection, **equal: str) -> list[SchoolClass]:
    query = classes.select().filter_by(**equal).order_by(classes.c.name)
    return [_from_row(**row) for row in connection.execute(query).mappings()]


def _to_row(school_class: SchoolClass) -> dict[str, Any]:
    row = asdict(school_class)
    row["roll"] = row.pop("pupils")
    return row


def _from_row(roll: list[dict[str, Any]], **columns: Any) -> SchoolClass:
    return SchoolClass(pupils=[Pupil(**pupil) for pupil in roll], **columns)
