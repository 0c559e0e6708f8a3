"""Where each student stands, in a row a seat, so that a live page costs the same all lesson."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import games, rooms, seats, whereabouts
from palpite.features.classrooms.models import Room, Sighting, Whereabouts
from palpite.games.common import Status

_WITH_GAMES = seats.join(whereabouts).outerjoin(games, games.c.id == whereabouts.c.game_id)
_ACTIVE_AT = sa.case(
    (games.c.moved_at > whereabouts.c.active_at, games.c.moved_at), else_=whereabouts.c.active_at
)


def write(connection: sa.Connection, seat_id: str, place: Whereabouts, now: datetime) -> None:
    """The caller holds the room's lock."""
    row = {"seat_id": seat_id, "game_id": place.game_id, "details": vars(place), "active_at": now}
    if connection.execute(whereabouts.update().filter_by(seat_id=seat_id), row).rowcount == 0:
        connection.execute(whereabouts.insert(), row)


def save(database: Database, room: Room, seat_id: str, place: Whereabouts, now: datetime) -> None:
    with _locked(database, room) as connection:
        if _is_current(connection, room):
            write(connection, seat_id, place, now)
        else:
            connection.execute(whereabouts.delete().filter_by(seat_id=seat_id))


def fill_in(
    database: Database, room: Room, places: Mapping[str, Whereabouts], now: datetime
) -> None:
    """By seat. A row that a student's own step has written meanwhile is newer, and stays."""
    with _locked(database, room) as connection:
        if not _is_current(connection, room):
            return
        sightings = _of_room(connection, room.code)
        for seat_id, place in places.items():
            seen = sightings.get(seat_id)
            if seen is None or seen.is_outdated:
                write(connection, seat_id, place, seen.active_at if seen else now)


def of_room(database: Database, code: str) -> dict[str, Sighting]:
    """By seat."""
    with database.reading() as connection:
        return _of_room(connection, code)


def fingerprint(database: Database, code: str, idle_since: datetime) -> tuple[object, ...]:
    """It changes when a student takes a step, ends a game, is on their last try or is idle."""
    is_idle = idle_since >= _ACTIVE_AT
    query = sa.select(
        sa.func.count(),
        sa.func.count(games.c.id),
        sa.func.max(whereabouts.c.active_at),
        sa.func.count().filter(games.c.status == Status.PLAYING),
        sa.func.count().filter(games.c.tries_left == 1),
        sa.func.count().filter(is_idle),
        sa.func.max(_ACTIVE_AT).filter(is_idle),  # One may wake just as another dozes off.
    )
    query = query.select_from(_WITH_GAMES).where(seats.c.room_code == code)
    with database.reading() as connection:
        return tuple(connection.execute(query).one())


def _of_room(connection: sa.Connection, code: str) -> dict[str, Sighting]:
    query = sa.select(
        seats.c.id, whereabouts.c.details, games.c.status, games.c.tries_left, _ACTIVE_AT
    )
    rows = connection.execute(query.select_from(_WITH_GAMES).where(seats.c.room_code == code))
    return {
        seat_id: Sighting(
            whereabouts=Whereabouts(**details), status=status, tries_left=tries, active_at=at
        )
        for seat_id, details, status, tries, at in rows
    }


@contextmanager
def _locked(database: Database, room: Room) -> Iterator[sa.Connection]:
    """Nothing is written if a seat was deleted just now."""
    with (
        suppress(sa.exc.IntegrityError),
        database.transaction(lock=f"room {room.code}") as connection,
    ):
        yield connection


def _is_current(connection: sa.Connection, room: Room) -> bool:
    edition: int | None = connection.scalar(sa.select(rooms.c.edition).filter_by(code=room.code))
    return edition == room.edition
