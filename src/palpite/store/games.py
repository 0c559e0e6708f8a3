"""Saved games. A game is stored as its start plus its events, and loads by replay."""

import secrets
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

import sqlalchemy as sa

from palpite.games.common import PUZZLES, Guess, Kind, Puzzle, Status
from palpite.games.hangman import Hangman
from palpite.games.hardword import Hardword
from palpite.i18n import Language
from palpite.store import starts
from palpite.store.database import Database
from palpite.store.rooms import RoomOptions, has_passed, no_such_room
from palpite.store.tables import events, games, room_games, rooms, seats

Mode = Literal["practice", "daily", "archive", "friend", "challenge", "room"]
"""How a game was dealt. `archive` is a past day's puzzle; `friend` shares one device."""

_GUESS = "guess"
_REMEMBERED_GAMES = 2000  # More than any built-in pool holds.


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A game's place in a classroom: word `number` of `total`, under that room's rules."""

    code: str
    number: int
    total: int
    options: RoomOptions
    closes_at: datetime | None
    removed: bool

    def is_closed(self, now: datetime) -> bool:
        return has_passed(self.closes_at, now)


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    player_id: str
    mode: Mode
    language: Language
    day: date | None = None
    started_at: datetime
    game: Hangman | Hardword
    room: Placement | None = None


def add(database: Database, saved: SavedGame) -> bool:
    """False if the player already has a game of that day's puzzle."""
    try:
        with database.transaction() as connection:
            insert(connection, saved)
    except sa.exc.IntegrityError:
        return False
    return True


def insert(connection: sa.Connection, saved: SavedGame) -> None:
    row = {name: value for name, value in vars(saved).items() if name in games.c}
    row |= starts.to_columns(saved.game) | _outcome(saved, saved.started_at)
    connection.execute(games.insert(), row)


def append_guess(database: Database, saved: SavedGame, now: datetime) -> bool:
    """Store the newest guess of `saved`. False if another guess already has its turn."""
    guesses = saved.game.guesses
    event = {
        "game_id": saved.id,
        "turn": len(guesses) - 1,
        "type": _GUESS,
        "data": {guesses[-1].of: guesses[-1].text},
        "happened_at": now,
    }
    try:
        with database.transaction() as connection:
            connection.execute(events.insert(), event)
            connection.execute(games.update().where(games.c.id == saved.id), _outcome(saved, now))
    except sa.exc.IntegrityError:
        return False
    return True


def update_options(database: Database, saved: SavedGame) -> None:
    options = starts.to_columns(saved.game)["options"]
    with database.transaction() as connection:
        connection.execute(games.update().filter_by(id=saved.id, turns=0), {"options": options})


def find(database: Database, player_id: str, game_id: str) -> SavedGame | None:
    return _first(database, of_player(player_id).where(games.c.id == game_id))


def find_daily(
    database: Database, player_id: str, puzzle: Puzzle, language: Language, day: date
) -> SavedGame | None:
    return _first(
        database, of_player(player_id).filter_by(puzzle=puzzle, language=language, day=day)
    )


def find_unfinished(database: Database, player_id: str, kind: Kind) -> SavedGame | None:
    """The player's latest game of this kind, unless it is over."""
    saved = _first(database, _of_kind(player_id, kind).where(games.c.mode != "room"))
    return saved if saved and saved.game.status is Status.PLAYING else None


def all_of(database: Database, player_id: str) -> list[SavedGame]:
    with database.transaction() as connection:
        return load(connection, of_player(player_id))


def words_dealt(database: Database, player_id: str, kind: Kind) -> list[str]:
    """The secrets of the player's games of this kind, oldest first."""
    query = _of_kind(player_id, kind).with_only_columns(games.c.secrets).limit(_REMEMBERED_GAMES)
    with database.transaction() as connection:
        dealt = connection.scalars(query).all()
    return [secret["word"] for game in reversed(dealt) for secret in game]


def of_player(player_id: str) -> sa.Select[Any]:
    """The player's games, newest first."""
    return games.select().where(games.c.player_id == player_id).order_by(games.c.started_at.desc())


def load(connection: sa.Connection, query: sa.Select[Any]) -> list[SavedGame]:
    """Replay the games that `query` selects."""
    rows = connection.execute(query).all()
    chosen = [rows[0].id] if len(rows) == 1 else query.with_only_columns(games.c.id)
    history = defaultdict(list)
    for event in connection.execute(
        events.select().where(events.c.game_id.in_(chosen)).order_by(events.c.turn)
    ):
        history[event.game_id].append(event)
    return [
        _replay(
            row, history[row.id], _placement(connection, row.id) if row.mode == "room" else None
        )
        for row in rows
    ]


def _placement(connection: sa.Connection, game_id: str) -> Placement:
    columns = (
        *rooms.c["code", "options", "closes_at"],
        *room_games.c["number", "total"],
        seats.c.removed,
    )
    query = sa.select(*columns).select_from(room_games.join(seats).join(rooms))
    row = connection.execute(query.where(room_games.c.game_id == game_id)).mappings().first()
    if row is None:
        raise no_such_room()  # Deleted just now.
    return Placement(**{**row, "options": RoomOptions(**row["options"])})


def _replay(row: Any, history: list[Any], room: Placement | None) -> SavedGame:
    game = starts.from_row(row)
    for event in history:
        if event.type == _GUESS:
            game = game.apply(Guess(*event.data.popitem()))
    return SavedGame(
        id=row.id,
        player_id=row.player_id,
        mode=row.mode,
        language=row.language,
        day=row.day,
        started_at=row.started_at,
        game=game,
        room=room,
    )


def _outcome(saved: SavedGame, now: datetime) -> dict[str, object]:
    game = saved.game
    errors = game.errors if isinstance(game, Hangman) else 0
    return {"status": game.status, "turns": len(game.guesses), "errors": errors, "moved_at": now}


def _of_kind(player_id: str, kind: Kind) -> sa.Select[Any]:
    puzzles = [puzzle for puzzle, (its_kind, _count) in PUZZLES.items() if its_kind == kind]
    return of_player(player_id).where(games.c.puzzle.in_(puzzles))


def _first(database: Database, query: sa.Select[Any]) -> SavedGame | None:
    with database.transaction() as connection:
        return next(iter(load(connection, query.limit(1))), None)
