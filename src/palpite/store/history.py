"""What a player's stored outcomes add up to. Nothing here replays a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.i18n import Language
from palpite.records import Mode
from palpite.store.database import Database
from palpite.store.tables import games
from palpite.words.entry import Entry

# A secret that a friend typed may be as easy or as hard as they please.
_DRAWN = games.c.mode.in_(["practice", "daily", "archive"])
_FINISHED = games.c.status != Status.PLAYING


@dataclass(frozen=True)
class OutcomeCount:
    puzzle: str
    status: Status
    score: int
    hints: int
    games: int


@dataclass(frozen=True)
class DayPlayed:
    day: date
    puzzle: str
    language: Language
    mode: Mode
    status: Status


def outcomes(database: Database, player_id: str) -> list[OutcomeCount]:
    columns = (games.c.puzzle, games.c.status, games.c.score, games.c.hints)
    query = sa.select(*columns, sa.func.count()).where(_DRAWN, _FINISHED).group_by(*columns)
    return [OutcomeCount(*row) for row in _rows(database, player_id, query)]


def days_played(database: Database, player_id: str) -> list[DayPlayed]:
    query = sa.select(games.c.day, games.c.puzzle, games.c.language, games.c.mode, games.c.status)
    return [
        DayPlayed(*row) for row in _rows(database, player_id, query.where(games.c.day.is_not(None)))
    ]


def terms_met(database: Database, player_id: str) -> set[Entry]:
    query = sa.select(games.c.secrets).where(_DRAWN, _FINISHED)
    return {Entry(**secret) for row in _rows(database, player_id, query) for secret in row.secrets}


def _rows(database: Database, player_id: str, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
    with database.reading() as connection:
        return connection.execute(query.where(games.c.player_id == player_id)).all()
