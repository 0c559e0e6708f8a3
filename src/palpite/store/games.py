"""Saved games. A game is stored as its start plus its events, and loads by replay."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from palpite.games.common import Guess, Kind, Status
from palpite.games.hangman import Hangman
from palpite.games.hardword import Hardword, Rules
from palpite.i18n import Language
from palpite.store.database import Database
from palpite.store.tables import events, games
from palpite.words.entry import Entry

Mode = Literal["practice", "friend"]
"""Where the secret came from: a draw, or somebody who typed it."""

_GUESS = "guess"
_REMEMBERED_GAMES = 2000  # More than any built-in pool holds.


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str
    player_id: str
    mode: Mode
    language: Language
    game: Hangman | Hardword


def add(database: Database, saved: SavedGame, now: datetime) -> None:
    game = saved.game
    row = {
        "id": saved.id,
        "player_id": saved.player_id,
        "kind": game.kind,
        "mode": saved.mode,
        "language": saved.language,
        "secrets": [asdict(secret) for secret in game.secrets],
        "options": asdict(game.rules) if isinstance(game, Hardword) else {},
        "status": game.status,
        "turns": 0,
        "started_at": now,
    }
    with database.transaction() as connection:
        connection.execute(games.insert(), row)


def append_guess(database: Database, saved: SavedGame, now: datetime) -> bool:
    """Store the newest guess of `saved`. False if another guess already has its turn."""
    game = saved.game
    event = {
        "game_id": saved.id,
        "turn": len(game.guesses) - 1,
        "type": _GUESS,
        "data": {game.guesses[-1].of: game.guesses[-1].text},
        "happened_at": now,
    }
    outcome = {"status": game.status, "turns": len(game.guesses)}
    try:
        with database.transaction() as connection:
            connection.execute(events.insert(), event)
            connection.execute(games.update().where(games.c.id == saved.id), outcome)
    except sa.exc.IntegrityError:
        return False
    return True


def find(database: Database, player_id: str, game_id: str) -> SavedGame | None:
    return _load(database, _of_player(player_id).where(games.c.id == game_id))


def find_unfinished(database: Database, player_id: str, kind: Kind) -> SavedGame | None:
    """The player's latest game of this kind, unless it is over."""
    saved = _load(database, _of_player(player_id).where(games.c.kind == kind))
    return saved if saved and saved.game.status is Status.PLAYING else None


def words_dealt(database: Database, player_id: str, kind: Kind) -> list[str]:
    """The secrets of the player's games of this kind, oldest first."""
    query = _of_player(player_id).where(games.c.kind == kind).limit(_REMEMBERED_GAMES)
    with database.transaction() as connection:
        dealt = connection.scalars(query.with_only_columns(games.c.secrets)).all()
    return [secret["word"] for secrets in reversed(dealt) for secret in secrets]


def _of_player(player_id: str) -> sa.Select[Any]:
    return games.select().where(games.c.player_id == player_id).order_by(games.c.started_at.desc())


def _load(database: Database, query: sa.Select[Any]) -> SavedGame | None:
    with database.transaction() as connection:
        row = connection.execute(query.limit(1)).first()
        if row is None:
            return None
        guesses = connection.scalars(
            sa.select(events.c.data)
            .where(events.c.game_id == row.id, events.c.type == _GUESS)
            .order_by(events.c.turn)
        ).all()
    secrets = [Entry(**secret) for secret in row.secrets]
    game: Hangman | Hardword = (
        Hangman(secrets[0])
        if row.kind == Hangman.kind
        else Hardword.start(*secrets, rules=Rules(**row.options))
    )
    for guess in guesses:
        game = game.apply(Guess(*guess.popitem()))
    return SavedGame(
        id=row.id, player_id=row.player_id, mode=row.mode, language=row.language, game=game
    )
