"""Where each student stands, in a row a seat, so that a live page costs the same all lesson."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Sighting, Whereabouts
from palpite.store import matching, prepared
from palpite.store.database import Database
from palpite.store.tables import Moment, games, seats, whereabouts

_WITH_GAMES = seats.join(whereabouts).outerjoin(games, games.c.id == whereabouts.c.game_id)
_ACTIVE_AT = sa.case(
    (games.c.moved_at > whereabouts.c.active_at, games.c.moved_at), else_=whereabouts.c.active_at
)
_IS_IDLE = sa.bindparam("idle_since", type_=Moment) >= _ACTIVE_AT
_IN_ROOM = seats.c.room_code == sa.bindparam("code")
_SIGHTINGS = (
    sa.select(seats.c.id, whereabouts.c.details, games.c.status, games.c.tries_left, _ACTIVE_AT)
    .select_from(_WITH_GAMES)
    .where(_IN_ROOM)
)
_FINGERPRINT = (
    sa.select(
        sa.func.count(),
        sa.func.max(whereabouts.c.active_at),
        sa.func.count().filter(games.c.status == Status.PLAYING),
        sa.func.count().filter(games.c.tries_left == 1),
        sa.func.count().filter(_IS_IDLE),
        sa.func.max(_ACTIVE_AT).filter(_IS_IDLE),  # One may wake just as another dozes off.
    )
    .select_from(_WITH_GAMES)
    .where(_IN_ROOM)
)


def write(connection: sa.Connection, seat_id: str, place: Whereabouts, now: datetime) -> None:
    matching.put(connection, whereabouts, _row(seat_id, place, now))


def save(database: Database, code: str, seat_id: str, place: Whereabouts, now: datetime) -> None:
    with _unless_just_deleted(database, code) as connection:
        write(connection, seat_id, place, now)


def fill_in(
    database: Database, code: str, places: Mapping[str, Whereabouts], now: datetime
) -> None:
    """By seat. A row that a student's own step has written meanwhile is newer, and stays."""
    known = sa.select(whereabouts.c.seat_id).where(whereabouts.c.seat_id.in_(places))
    with _unless_just_deleted(database, code) as connection:
        for seat_id in places.keys() - set(connection.scalars(known)):
            matching.insert(connection, whereabouts, _row(seat_id, places[seat_id], now))


def forget_all(database: Database, code: str) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        forget(connection, code)


def forget(connection: sa.Connection, code: str) -> None:
    of_room = sa.select(seats.c.id).filter_by(room_code=code)
    connection.execute(whereabouts.delete().where(whereabouts.c.seat_id.in_(of_room)))


def of_room(database: Database, code: str) -> dict[str, Sighting]:
    """By seat."""
    with database.reading() as connection:
        rows = prepared.read(connection, _SIGHTINGS, code=code)
    return {
        seat_id: Sighting(
            whereabouts=Whereabouts(**details), status=status, tries_left=tries, active_at=at
        )
        for seat_id, details, status, tries, at in rows
    }


def fingerprint(database: Database, code: str, idle_since: datetime) -> tuple[object, ...]:
    """It changes when a student takes a step, ends a game, is on their last try or is idle."""
    with database.reading() as connection:
        return tuple(prepared.read(connection, _FINGERPRINT, code=code, idle_since=idle_since)[0])


@contextmanager
def _unless_just_deleted(database: Database, code: str) -> Iterator[sa.Connection]:
    with suppress(sa.exc.IntegrityError), database.transaction(lock=f"room {code}") as connection:
        yield connection


def _row(seat_id: str, place: Whereabouts, now: datetime) -> dict[str, object]:
    return {
        "seat_id": seat_id,
        "game_id": place.game_id,
        "details": vars(place),
        "active_at": now,
    }
