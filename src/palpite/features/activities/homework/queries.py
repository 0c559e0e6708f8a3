"""The homework that was made from each list. Deleting a list deletes it."""

from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import homework as table
from palpite.features.activities.homework.codes import MAX_CODES, too_many_codes
from palpite.features.activities.homework.results import Homework
from palpite.features.lists.editor import as_sent, pack
from palpite.words.packed import PackedEntries


def of_list(database: Database, list_id: str) -> list[Homework]:
    """The latest first."""
    query = table.select().filter_by(list_id=list_id).order_by(table.c.made_at.desc())
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return [Homework(as_sent(PackedEntries(row.lines)), list(row.codes)) for row in rows]


def add(database: Database, list_id: str, new: Homework, now: datetime) -> None:
    """To one with the same words, it adds only the codes that are new."""
    key = {"list_id": list_id, "id": str(new.id)}
    with database.transaction(lock=f"homework {list_id}") as connection:
        stored = connection.execute(sa.select(table.c.codes).filter_by(**key)).scalar()
        codes = tuple(replace(new, codes=[*(stored or ()), *new.codes]).results().values())
        if len(codes) > MAX_CODES:
            raise too_many_codes()
        values = {"lines": pack(new.entries), "codes": codes}
        if stored is None:
            connection.execute(table.insert(), {**key, **values, "made_at": now})
        else:
            connection.execute(table.update().filter_by(**key), values)
