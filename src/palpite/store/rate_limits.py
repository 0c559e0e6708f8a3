"""Counters that expire, for rate limits that every process of a server agrees on."""

from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sa

from palpite.store.database import Database
from palpite.store.tables import rate_limits

Limits = Mapping[str, int]


def reached(database: Database, limits: Limits, now: datetime) -> bool:
    with database.reading() as connection:
        return any(count >= limits[key] for key, count in _counts(connection, limits, now).items())


def add(
    database: Database, limits: Limits, amount: int, now: datetime, expires_at: datetime
) -> int | None:
    """Raise every counter, or none and give the limit that it would pass.

    `expires_at` applies to a counter that starts now.
    """
    with database.transaction(lock="rate limits") as connection:
        counts = _counts(connection, limits, now)
        for key, limit in limits.items():
            if counts.get(key, 0) + amount > limit:
                return limit
        for key in limits:
            if key in counts:
                connection.execute(
                    rate_limits.update().filter_by(key=key), {"count": counts[key] + amount}
                )
            else:
                connection.execute(rate_limits.delete().filter_by(key=key))
                row = {"key": key, "count": amount, "expires_at": expires_at}
                connection.execute(rate_limits.insert(), row)
    return None


def _counts(connection: sa.Connection, limits: Limits, now: datetime) -> dict[str, int]:
    query = sa.select(*rate_limits.c["key", "count"]).where(
        rate_limits.c.key.in_(limits), rate_limits.c.expires_at > now
    )
    return dict(connection.execute(query).all())
