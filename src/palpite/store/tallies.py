"""Counters that expire, for rate limits that every process of a server agrees on."""

from datetime import datetime

import sqlalchemy as sa

from palpite.store.database import Database
from palpite.store.tables import tallies


def count(database: Database, key: str, now: datetime) -> int:
    query = sa.select(tallies.c["count"]).where(tallies.c.key == key, tallies.c.expires_at > now)
    with database.transaction() as connection:
        return connection.scalar(query) or 0


def add_one(database: Database, key: str, now: datetime, expires_at: datetime) -> None:
    """Count one more. `expires_at` applies only if this is the first."""
    with database.transaction(lock="tallies") as connection:
        connection.execute(tallies.delete().where(tallies.c.expires_at <= now))
        raised = tallies.update().filter_by(key=key).values(count=tallies.c["count"] + 1)
        if not connection.execute(raised).rowcount:
            connection.execute(tallies.insert(), {"key": key, "count": 1, "expires_at": expires_at})
