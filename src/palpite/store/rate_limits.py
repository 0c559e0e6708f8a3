"""Counters that expire, for rate limits that every process of a server agrees on."""

from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sa

from palpite.store import matching, prepared
from palpite.store.database import Database
from palpite.store.tables import rate_limits

Limits = Mapping[str, int]

_IS_ASKED = rate_limits.c.key.in_(sa.bindparam("keys", expanding=True))
_COUNTS = sa.select(*rate_limits.c["key", "count"]).where(
    _IS_ASKED, rate_limits.c.expires_at > sa.bindparam("now")
)
_RAISE = (
    rate_limits.update().where(_IS_ASKED).values(count=rate_limits.c.count + sa.bindparam("by"))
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
        connection.execute(_RAISE, {"keys": list(counts), "by": amount})
        for key in limits.keys() - counts.keys():
            row = {"key": key, "count": amount, "expires_at": expires_at}
            matching.put(connection, rate_limits, row)
    return None


def _counts(connection: sa.Connection, limits: Limits, now: datetime) -> dict[str, int]:
    return dict(prepared.read(connection, _COUNTS, keys=list(limits), now=now))
