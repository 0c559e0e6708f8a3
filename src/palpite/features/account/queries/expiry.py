"""Deleting what nobody will come back for."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from palpite.db import tables
from palpite.db.database import Database
from palpite.db.tables import (
    challenges,
    classes,
    games,
    link_codes,
    lists,
    rate_limits,
    replies,
    room_games,
    seats,
    visits,
)
from palpite.features.account.queries import days_of_use, players
from palpite.features.classrooms.queries import rooms
from palpite.games.common import Status

ABANDONED_GAME = timedelta(days=30)
OLD_CHALLENGE = timedelta(days=180)
IDLE_ROOM = timedelta(days=365)
IDLE_CLASS = timedelta(days=365)
ABSENT_PLAYER = timedelta(days=430)  # Their cookie, and with it their way back, lasts 400.
# Palpite is younger, so such a stamp is from a computer whose clock had lost its battery.
_EARLIEST_TRUE_STAMP = datetime(2026, 1, 1, tzinfo=UTC)
# Codes, counters and replies last a day at most, so a later one is from a clock that was ahead.
_FURTHEST_TRUE_EXPIRY = timedelta(hours=25)


def sweep(database: Database, now: datetime) -> None:
    """What people made goes only by a time that has surely passed, whatever the clock says."""
    for table in (link_codes, rate_limits, replies):
        is_current = table.c.expires_at.between(now, now + _FURTHEST_TRUE_EXPIRY)
        _run_each(database, table.delete().where(~is_current))
    _run_each(database, _start_counting_absences(now))
    if past := days_of_use.surely_past(database):
        _delete_what_had_expired(database, min(past, now))


def _delete_what_had_expired(database: Database, then: datetime) -> None:
    unfinished = (games.c.status == Status.PLAYING) & (games.c.mode != "room")
    has_a_room = sa.exists().where(tables.rooms.c.class_id == classes.c.id)
    _run_each(
        database,
        games.delete().where(unfinished, _before(games.c.moved_at, then - ABANDONED_GAME)),
        challenges.delete().where(_before(challenges.c.made_at, then - OLD_CHALLENGE)),
        classes.delete().where(_before(classes.c.saved_at, then - IDLE_CLASS), ~has_a_room),
    )
    with database.reading() as connection:
        idle_rooms = connection.scalars(_idle_rooms(then - IDLE_ROOM)).all()
        absent = connection.scalars(_absent_players(then - ABSENT_PLAYER)).all()
    for code in idle_rooms:
        rooms.delete(database, code)
    for player_id in absent:
        players.erase(database, player_id)


def _run_each(database: Database, *statements: sa.Delete | sa.Insert) -> None:
    """Each in its own transaction, so that players' moves get in between."""
    for statement in statements:
        with database.transaction(lock="expiry") as connection:
            connection.execute(statement)


def _before(stamp: sa.Column[datetime], moment: datetime) -> sa.ColumnElement[bool]:
    return (stamp >= _EARLIEST_TRUE_STAMP) & (stamp < moment)


def _start_counting_absences(now: datetime) -> sa.Insert:
    """Only players who own something get a row, so a mere visitor costs nothing."""
    players_of_games = sa.select(games.c.player_id).where(games.c.mode != "room")
    owned = (lists, classes, tables.devices, tables.teacher_keys)
    owners = sa.union(players_of_games, *(sa.select(t.c.player_id) for t in owned)).subquery()
    uncounted = ~sa.exists().where(visits.c.player_id == owners.c.player_id)
    new = sa.select(owners.c.player_id, sa.literal(now.date())).where(uncounted)
    return visits.insert().from_select(["player_id", "day"], new)


def _idle_rooms(since: datetime) -> sa.Select[str]:
    room = tables.rooms.c
    played = sa.select(seats.c.room_code).select_from(seats.join(room_games).join(games))
    not_due = sa.func.coalesce(room.closed_at, room.closes_at, room.made_at) < since
    not_played = room.code.not_in(played.where(games.c.moved_at >= since))
    return sa.select(room.code).where(_before(room.made_at, since), not_due, not_played)


def _absent_players(since: datetime) -> sa.Select[str]:
    is_absent = (visits.c.day >= _EARLIEST_TRUE_STAMP.date()) & (visits.c.day < since.date())
    return sa.select(visits.c.player_id).where(is_absent)
