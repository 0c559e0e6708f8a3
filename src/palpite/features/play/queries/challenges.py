"""Challenges: a secret that one player typed, and the games that others played on it."""

from typing import Any

import sqlalchemy as sa

from palpite.db import tables
from palpite.db.database import Database
from palpite.db.tables import challenge_games, challenges
from palpite.features.play.models import Challenge, SavedGame
from palpite.features.play.queries import games


def add(database: Database, challenge: Challenge) -> None:
    row = {name: value for name, value in vars(challenge).items() if name != "game"}
    with database.transaction() as connection:
        connection.execute(challenges.insert(), row | games.start_columns(challenge.game))


def find(database: Database, challenge_id: str) -> Challenge | None:
    found = _load(database, challenges.c.id == challenge_id)
    return found[0] if found else None


def made_by(database: Database, player_id: str) -> list[Challenge]:
    return _load(database, challenges.c.player_id == player_id)


def accept(database: Database, challenge_id: str, name: str, new: SavedGame) -> SavedGame:
    """The player's game of this challenge: the one that they have, or else `new`."""
    with database.transaction(lock=f"challenge {challenge_id}") as connection:
        query = _games_of(challenge_id).where(tables.games.c.player_id == new.player_id)
        if existing := games.load(connection, connection.execute(query).all()):
            return existing[0]
        games.insert(connection, new)
        row = {"game_id": new.id, "challenge_id": challenge_id, "name": name}
        connection.execute(challenge_games.insert(), row)
    return new


def results(database: Database, challenge_id: str) -> list[tuple[str, SavedGame]]:
    query = sa.select(challenge_games.c.game_id, challenge_games.c.name)
    with database.reading() as connection:
        played = games.load(connection, connection.execute(_games_of(challenge_id)).all())
        names = dict(connection.execute(query.filter_by(challenge_id=challenge_id)).all())
    return [(names[saved.id], saved) for saved in played if saved.id in names]


def taken_by(database: Database, player_id: str) -> dict[str, dict[str, str]]:
    """By game, the `id` of its challenge and the `name` that the player typed."""
    query = challenge_games.select().join(tables.games).where(tables.games.c.player_id == player_id)
    with database.reading() as connection:
        rows = connection.execute(query)
        return {row.game_id: {"id": row.challenge_id, "name": row.name} for row in rows}


def _games_of(challenge_id: str) -> sa.Select[Any]:
    return (
        tables.games.select()
        .join(challenge_games)
        .where(challenge_games.c.challenge_id == challenge_id)
        .order_by(tables.games.c.started_at)
    )


def _load(database: Database, condition: sa.ColumnElement[bool]) -> list[Challenge]:
    query = challenges.select().where(condition).order_by(challenges.c.made_at.desc())
    with database.reading() as connection:
        return [
            Challenge(
                id=row.id,
                player_id=row.player_id,
                language=row.language,
                made_at=row.made_at,
                game=games.start_from_row(row),
            )
            for row in connection.execute(query)
        ]
