"""Which player a device is."""

from datetime import date

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import devices, visits

# A player's id is their first device's, which is a cookie's digest. These two kinds are not.
OWNER = "owner"  # Whoever starts Palpite on their computer.

NO_DEVICE = "none-"  # Begins the id of a player whose first device was unlinked.

_LINKED_TO = sa.select(devices.c.player_id).where(devices.c.id == sa.bindparam("device_id"))

_PLAYER = sa.func.coalesce(_LINKED_TO.scalar_subquery(), sa.bindparam("device_id"))

_PLAYER_AND_LAST_VISIT = sa.select(
    _PLAYER, sa.select(visits.c.day).where(visits.c.player_id == _PLAYER).scalar_subquery()
)


def visit(database: Database, device_id: str, today: date) -> str:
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
