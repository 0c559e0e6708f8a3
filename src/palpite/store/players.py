"""Which player a device is, joining two players into one, and erasing one."""

from datetime import date, datetime
from itertools import groupby

import sqlalchemy as sa

from palpite.errors import Conflict
from palpite.games.common import Status
from palpite.i18n import _
from palpite.store import prepared
from palpite.store.database import Database
from palpite.store.seats import give_games
from palpite.store.tables import devices, games, link_codes, metadata, seats, visits

_OWNED = [table for table in metadata.sorted_tables if "player_id" in table.c]
PLAYER_OF_DEVICE = sa.select(devices.c.player_id).where(devices.c.id == sa.bindparam("id"))
_LINKED_TO = PLAYER_OF_DEVICE.scalar_subquery()
_PLAYER_AND_LAST_VISIT = sa.select(
    _LINKED_TO,
    sa.select(visits.c.day)
    .where(visits.c.player_id == sa.func.coalesce(_LINKED_TO, sa.bindparam("id")))
    .scalar_subquery(),
)
_LAST_VISIT = sa.select(visits.c.day).where(visits.c.player_id == sa.bindparam("id"))


def visit(database: Database, device_id: str, today: date) -> str:
    """The device's player, who has now been seen today. A device is its own until it is linked."""
    with database.reading() as connection:
        linked_to, last_day = prepared.read(connection, _PLAYER_AND_LAST_VISIT, id=device_id)[0]
    player_id: str = linked_to or device_id
    if last_day and last_day < today:
        with database.transaction() as connection:
            connection.execute(visits.update().filter_by(player_id=player_id), {"day": today})
    return player_id


def add_link_code(
    database: Database, code: str, player_id: str, expires_at: datetime, now: datetime
) -> None:
    with database.transaction(lock="players") as connection:
        player_id = _player_of(connection, player_id)
        outdated = (link_codes.c.expires_at <= now) | (link_codes.c.player_id == player_id)
        connection.execute(link_codes.delete().where(outdated))
        row = {"code": code, "player_id": player_id, "expires_at": expires_at}
        connection.execute(link_codes.insert(), row)


def use_link_code(database: Database, code: str, player_id: str, now: datetime) -> str | None:
    """Make `player_id`, with all its devices, part of the code's owner. Gives the owner."""
    valid = (link_codes.c.code == code) & (link_codes.c.expires_at > now)
    with database.transaction(lock="players") as connection:
        player_id = _player_of(connection, player_id)  # Another code may have just linked them.
        owner: str | None = connection.scalar(sa.select(link_codes.c.player_id).where(valid))
        if owner is None:
            return None
        if owner == player_id:
            message = _("This code is already yours. Type it on the other device.")
            raise Conflict("own_code", message)
        connection.execute(link_codes.delete().where(valid))
        _keep_one_game_a_day(connection, [owner, player_id])
        connection.execute(visits.delete().filter_by(player_id=player_id))
        for table in _OWNED:
            moving = table.update().filter_by(player_id=player_id)
            connection.execute(moving.values(player_id=owner))
        connection.execute(devices.insert(), {"id": player_id, "player_id": owner})
    return owner


def count_devices(database: Database, player_id: str) -> int:
    query = sa.select(sa.func.count()).where(devices.c.player_id == player_id)
    with database.reading() as connection:
        return 1 + connection.scalars(query).one()  # The first device has no row.


def last_visit(database: Database, player_id: str) -> date | None:
    with database.reading() as connection:
        return connection.scalars(_LAST_VISIT, {"id": player_id}).one_or_none()


def erase(database: Database, player_id: str) -> None:
    """Seats and their games are the room's, and may be classmates': they only lose this device."""
    with database.transaction() as connection:
        for seat_id in connection.scalars(
            sa.select(seats.c.id).filter_by(player_id=player_id)
        ).all():
            unowned = {"player_id": seat_id, "device_id": None, "active": False}
            connection.execute(seats.update().filter_by(id=seat_id), unowned)
            give_games(connection, seat_id, seat_id)
        for table in _OWNED:
            connection.execute(table.delete().filter_by(player_id=player_id))


def _player_of(connection: sa.Connection, device_id: str) -> str:
    return connection.scalar(PLAYER_OF_DEVICE, {"id": device_id}) or device_id


def _keep_one_game_a_day(connection: sa.Connection, players: list[str]) -> None:
    """Where both played a day's puzzle, the game that went less far is kept as practice.

    It is dropped if it is unfinished and the other has shown the answer.
    """
    key = games.c["day", "puzzle", "language"]
    worst_last = (
        games.c.status == Status.PLAYING,
        games.c.mode != "daily",
        games.c.status != Status.WON,
        games.c.turns.desc(),
    )
    query = sa.select(games.c.id, games.c.status, *key).where(
        games.c.player_id.in_(players), games.c.day.is_not(None)
    )
    rows = connection.execute(query.order_by(*key, *worst_last)).all()
    for _key, (best, *others) in groupby(rows, key=lambda row: (row.day, row.puzzle, row.language)):
        for other in others:
            if other.status == Status.PLAYING and best.status != Status.PLAYING:
                connection.execute(games.delete().filter_by(id=other.id))
            else:
                as_practice = {"day": None, "mode": "practice"}
                connection.execute(games.update().filter_by(id=other.id), as_practice)
