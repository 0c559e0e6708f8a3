"""What a player's stored outcomes add up to. Nothing here replays a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import events, games
from palpite.features.play.models import DRAWN, History, Mode
from palpite.features.play.queries.games import EVENTS, UNKNOWN, histories, secrets_of
from palpite.games.common import Status
from palpite.i18n import Language
from palpite.words.entry import Entry

_DRAWN = games.c.mode.in_(DRAWN)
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
    id: str
    day: date
    puzzle: str
    language: Language
    mode: Mode
    status: Status


@dataclass(frozen=True, kw_only=True)
class FinishedGame:
    secrets: list[Entry]
    language: Language
    list_id: str | None
    languages: tuple[str, ...]
    ended_at: datetime
    status: Status
    hints: int
    history: History  # With guesses only if it was hinted, or lost with some words found.


def outcomes(database: Database, player_id: str) -> list[OutcomeCount]:
    columns = (games.c.puzzle, games.c.status, games.c.score, games.c.hints)
    query = sa.select(*columns, sa.func.count()).where(_DRAWN, _FINISHED).group_by(*columns)
    return [OutcomeCount(*row) for row in _rows(database, player_id, query)]


def days_played(database: Database, player_id: str) -> list[DayPlayed]:
    columns = games.c["id", "day", "puzzle", "language", "mode", "status"]
    query = sa.select(*columns).where(games.c.day.is_not(None))
    return [DayPlayed(*row) for row in _rows(database, player_id, query)]


def finished_games(database: Database, player_id: str) -> list[FinishedGame]:
    """Those on drawn words, in the order that they ended."""
    partly_solved = (games.c.status == Status.LOST) & (games.c.errors < games.c.turns)
    is_wanted = partly_solved | (games.c.hints > 0) | events.c.type.startswith(UNKNOWN)
    history = histories(_rows(database, player_id, EVENTS.join(games).where(is_wanted)))
    columns = games.c[
        "id", "secrets", "language", "list_id", "languages", "moved_at", "status", "hints"
    ]
    finished = sa.select(*columns).where(_DRAWN, _FINISHED).order_by(games.c.moved_at)
    return [
        FinishedGame(
            secrets=secrets_of(row),
            language=row.language,
            list_id=row.list_id,
            languages=row.languages,
            ended_at=row.moved_at,
            status=row.status,
            hints=row.hints,
            history=history[row.id],
        )
        for row in _rows(database, player_id, finished)
    ]


def _rows(database: Database, player_id: str, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
    with database.reading() as connection:
        return connection.execute(query.where(games.c.player_id == player_id)).all()
