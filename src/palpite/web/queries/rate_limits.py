"""Counters that expire, for rate limits that every process of a server agrees on."""

from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import rate_limits

Limits = Mapping[str, int]

_COUNTS = sa.select(*rate_limits.c["key", "count"]).where(
    rate_limits.c.key.in_(sa.bindparam("keys")), rate_limits.c.expires_at > sa.bindparam("now")
)
_RAISE = (
    rate_limits.update()
    .where(rate_limits.c.key == sa.bindparam("counter"))
    .values(count=rate_limits.c.count + sa.bindparam("amount"))
)


def reached(database: Database, limits: Limits, now: datetime) -> list[str]:
    """The keys whose counters are at their limits."""
    with database.reading() as connection:
        counts = _counts(connection, limits, now)
    return [key for key, count in counts.items() if count >= limits[key]]


def add(
    database: Database, limits: Limits, amount: int, now: datetime, expires_at: datetime
) -> int | None:
    """Raise every counter, or none and give the limit that it would pass.

    `expires_at` applies to a counter that starts now.
    """
    with database.transaction(lock="rate limits", durable=False) as connection:
        counts = _counts(connection, limits, now)
        for key, limit in limits.items():
            if counts.get(key, 0) + amount > limit:
                return limit
        for key in limits:
            if key in counts:
                connection.execute(_RAISE, {"counter": key, "amount": amount})
            else:
                connection.execute(rate_limits.delete().filter_by(key=key))  # An expired one.
                row = {"key": key, "count": amount, "expires_at": expires_at}
                connection.execute(rate_limits.insert(), row)
    return None


def _counts(connection: sa.Connection, limits: Limits, now: datetime) -> dict[str, int]:
    return dict(connection.execute(_COUNTS, {"keys": list(limits), "now": now}).all())
