"""The one word list that a player may keep on the server."""

from datetime import datetime

import sqlalchemy as sa

from palpite.store.database import Database
from palpite.store.tables import own_lists


def save(database: Database, player_id: str, lines: str, now: datetime) -> None:
    """Replace the player's list with the `lines` of `PackedEntries.pack`."""
    row = {"player_id": player_id, "size": lines.count("\n") + 1, "lines": lines, "saved_at": now}
    with database.transaction(lock=f"list of {player_id}") as connection:
        connection.execute(own_lists.delete().filter_by(player_id=player_id))
        connection.execute(own_lists.insert(), row)


def find(database: Database, player_id: str) -> str | None:
    with database.reading() as connection:
        query = sa.select(own_lists.c.lines).filter_by(player_id=player_id)
        return connection.scalars(query).one_or_none()


def size(database: Database, player_id: str) -> int:
    with database.reading() as connection:
        return connection.scalar(sa.select(own_lists.c.size).filter_by(player_id=player_id)) or 0
