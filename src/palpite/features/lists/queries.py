"""The word lists that players keep. Their `lines` are those of `PackedEntries.pack`."""

from dataclasses import fields

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import lists
from palpite.features.classrooms.models import KeptList

_WITHOUT_LINES = sa.select(*(lists.c[field.name] for field in fields(KeptList)))


def add(database: Database, new: KeptList, lines: str) -> None:
    with database.transaction() as connection:
        connection.execute(lists.insert(), {**vars(new), "lines": lines})


def replace(database: Database, changed: KeptList, lines: str) -> bool:
    """False unless the stored list is at the version before `changed`."""
    statement = lists.update().filter_by(id=changed.id, version=changed.version - 1)
    with database.transaction() as connection:
        return connection.execute(statement, {**vars(changed), "lines": lines}).rowcount > 0


def delete(database: Database, player_id: str, list_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(lists.delete().filter_by(id=list_id, player_id=player_id))


def latest_first(database: Database, player_id: str) -> list[KeptList]:
    query = _WITHOUT_LINES.filter_by(player_id=player_id).order_by(lists.c.saved_at.desc())
    with database.reading() as connection:
        return [KeptList(**row) for row in connection.execute(query).mappings()]


def find(database: Database, **equal: str) -> tuple[KeptList, str] | None:
    """The list whose columns have these values, with its lines."""
    query = lists.select().filter_by(**equal)
    with database.reading() as connection:
        row = connection.execute(query).mappings().first()
    if row is None:
        return None
    columns = dict(row)
    lines = columns.pop("lines")
    return KeptList(**columns), lines
