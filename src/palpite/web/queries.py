"""The SQL behind any request: which player a device is, rate limits and idempotency keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import devices, rate_limits, replies, visits

# A player's id is their first device's, which is a cookie's digest. These two kinds are not.
OWNER = "owner"  # Whoever starts Palpite on their computer.
NO_DEVICE = "none-"  # Begins the id of a player whose first device was unlinked.

_LINKED_TO = sa.select(devices.c.player_id).where(devices.c.id == sa.bindparam("device_id"))

_PLAYER = sa.func.coalesce(_LINKED_TO.scalar_subquery(), sa.bindparam("device_id"))

_PLAYER_AND_LAST_VISIT = sa.select(
    _PLAYER, sa.select(visits.c.day).where(visits.c.player_id == _PLAYER).scalar_subquery()
)


def record_visit(database: Database, device_id: str, today: date) -> str:
    """The device's player, who has now been seen today. A device is its own until it is linked."""
    with database.reading() as connection:
        found = connection.execute(_PLAYER_AND_LAST_VISIT, {"device_id": device_id})
        player_id, last_day = found.one()
    if last_day and last_day < today:
        with database.transaction() as connection:
            connection.execute(visits.update().filter_by(player_id=player_id), {"day": today})
    return str(player_id)


def player_of(connection: sa.Connection, device_id: str) -> str:
    return connection.scalar(_LINKED_TO, {"device_id": device_id}) or device_id


def devices_of(connection: sa.Connection, player_id: str) -> list[str]:
    linked = connection.scalars(sa.select(devices.c.id).filter_by(player_id=player_id))
    ids = [*linked, player_id]  # The first device has no row.
    return [each for each in ids if not each.startswith((OWNER, NO_DEVICE))]


def count_devices(database: Database, player_id: str) -> int:
    with database.reading() as connection:
        return len(devices_of(connection, player_id))


Limits = Mapping[str, int]

_COUNTS = sa.select(*rate_limits.c["key", "count"]).where(
    rate_limits.c.key.in_(sa.bindparam("keys")), rate_limits.c.expires_at > sa.bindparam("now")
)
_INCREMENT = (
    rate_limits.update()
    .where(rate_limits.c.key == sa.bindparam("counter"))
    .values(count=rate_limits.c.count + sa.bindparam("amount"))
)


def limits_reached(database: Database, limits: Limits, now: datetime) -> list[str]:
    """The keys whose counters are at their limits."""
    with database.reading() as connection:
        counts = _counts(connection, limits, now)
    return [key for key, count in counts.items() if count >= limits[key]]


def add_to_counters(
    database: Database, limits: Limits, amount: int, now: datetime, expires_at: datetime
) -> int | None:
    """Add to every rate limit's counter, or none and give the limit that it would pass.

    `expires_at` applies to a counter that starts now.
    """
    with database.transaction(lock="rate limits", durable=False) as connection:
        counts = _counts(connection, limits, now)
        for key, limit in limits.items():
            if counts.get(key, 0) + amount > limit:
                return limit
        for key in limits:
            if key in counts:
                connection.execute(_INCREMENT, {"counter": key, "amount": amount})
            else:
                connection.execute(rate_limits.delete().filter_by(key=key))  # An expired one.
                row = {"key": key, "count": amount, "expires_at": expires_at}
                connection.execute(rate_limits.insert(), row)
    return None


def _counts(connection: sa.Connection, limits: Limits, now: datetime) -> dict[str, int]:
    return dict(connection.execute(_COUNTS, {"keys": list(limits), "now": now}).all())


@dataclass(frozen=True, kw_only=True)
class Reply:
    """What an idempotency key was answered with."""

    id: str
    player_id: str
    request_digest: str
    content: str | None = None  # None while the request is being carried out.
    expires_at: datetime


def claim_reply(database: Database, new: Reply, now: datetime) -> Reply | None:
    """The reply that already has this id. If there is none, `new` is stored."""
    with database.transaction(lock=f"reply {new.id}") as connection:
        connection.execute(replies.delete().filter_by(id=new.id).where(replies.c.expires_at <= now))
        if row := connection.execute(sa.select(replies).filter_by(id=new.id)).mappings().first():
            return Reply(**row)
        connection.execute(replies.insert(), vars(new))
    return None


def fill_reply(database: Database, reply_id: str, content: str, expires_at: datetime) -> None:
    with database.transaction() as connection:
        changes = {"content": content, "expires_at": expires_at}
        connection.execute(replies.update().filter_by(id=reply_id), changes)


def delete_reply(database: Database, reply_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(replies.delete().filter_by(id=reply_id))
