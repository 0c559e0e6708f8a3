"""Linking and unlinking devices, and erasing a player."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from palpite.db import tables
from palpite.db.database import Database
from palpite.db.tables import devices, games, link_codes, metadata, seats, visits
from palpite.errors import Conflict
from palpite.features.classrooms.queries import rooms
from palpite.features.play.queries.merging import merge_games
from palpite.i18n import _
from palpite.web.queries import NO_DEVICE, devices_of, player_of

_OWNED = [table for table in metadata.sorted_tables if "player_id" in table.c]


@dataclass(frozen=True, kw_only=True)
class Counts:
    """How much a player has of each thing that `erase` takes away."""

    games: int
    lists: int
    classes: int
    rooms: int  # Those listed as taught. The rooms themselves stay.
    challenges: int
    seats: int
    claims: int
    other_devices: int
    keys: int


def add_link_code(
    database: Database, code: str, device_id: str, expires_at: datetime, now: datetime
) -> None:
    with database.transaction(lock="players") as connection:
        player_id = player_of(connection, device_id)
        outdated = (link_codes.c.expires_at <= now) | (link_codes.c.player_id == player_id)
        connection.execute(link_codes.delete().where(outdated))
        row = {"code": code, "player_id": player_id, "expires_at": expires_at}
        connection.execute(link_codes.insert(), row)


def use_link_code(database: Database, code: str, device_id: str, now: datetime) -> str | None:
    """Make the device's player part of the code's owner. Gives the owner."""
    valid = (link_codes.c.code == code) & (link_codes.c.expires_at > now)
    with database.transaction(lock="players") as connection:
        player_id = player_of(connection, device_id)
        owner: str | None = connection.scalar(sa.select(link_codes.c.player_id).where(valid))
        if owner is None:
            return None
        if owner == player_id:
            message = _("This code is already yours. Type it on the other device.")
            raise Conflict("own_code", message)
        connection.execute(link_codes.delete().where(valid))
        merge(connection, player_id, into=owner)
    return owner


def merge(connection: sa.Connection, player_id: str, into: str) -> None:
    """With all of the player's things and devices. The caller holds the lock "players"."""
    if player_id != into:
        merge_games(connection, player_id, into)
        connection.execute(visits.delete().filter_by(player_id=player_id))
        _move_things(connection, player_id, into)
        connection.execute(devices.insert(), {"id": player_id, "player_id": into})


def unlink(connection: sa.Connection, device_id: str) -> None:
    """The device starts again with nothing, and its player loses nothing. Locked as `merge` is."""
    if player_of(connection, device_id) == device_id:
        _move_things(connection, device_id, NO_DEVICE + secrets.token_hex(13))
    else:
        connection.execute(devices.delete().filter_by(id=device_id))


def count_things(database: Database, player_id: str) -> Counts:
    with database.reading() as connection:
        own_devices = devices_of(connection, player_id)

    def count(table: sa.Table) -> int:
        query = sa.select(sa.func.count())
        if "device_id" in table.c:
            query = query.where(table.c.device_id.in_(own_devices))
        else:
            query = query.where(table.c.player_id == player_id)
        with database.reading() as connection:
            return connection.scalars(query).one()

    return Counts(
        games=count(games),
        lists=count(tables.lists),
        classes=count(tables.classes),
        rooms=len(rooms.taught_by(database, player_id)),
        challenges=count(tables.challenges),
        seats=count(seats),
        claims=count(tables.claims),
        other_devices=len(own_devices) - 1,
        keys=count(tables.teacher_keys),
    )


def last_visit(database: Database, player_id: str) -> date | None:
    query = sa.select(visits.c.day).filter_by(player_id=player_id)
    with database.reading() as connection:
        return connection.scalars(query).one_or_none()


def erase(database: Database, player_id: str) -> None:
    """Seats and their games are the room's, and may be classmates': they only lose this device."""
    with database.transaction() as connection:
        own_devices = devices_of(connection, player_id)
        held = seats.update().where(seats.c.device_id.in_(own_devices))
        connection.execute(held, {"device_id": None, "active": False})
        connection.execute(tables.claims.delete().where(tables.claims.c.device_id.in_(own_devices)))
        for table in _OWNED:
            connection.execute(table.delete().filter_by(player_id=player_id))


def _move_things(connection: sa.Connection, player_id: str, new_id: str) -> None:
    for table in _OWNED:
        connection.execute(table.update().filter_by(player_id=player_id).values(player_id=new_id))
