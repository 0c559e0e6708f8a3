"""The one way that a guess is stored."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import events, games, room_games
from palpite.features.play.models import Placement, SavedGame
from palpite.features.play.queries import games as saved_games
from palpite.features.play.queries.games import GUESS
from palpite.games.common import Status
from palpite.web.queries import player_of


class HeldGames:
    """Games that nobody else can move in meanwhile."""

    def __init__(self, connection: sa.Connection, ids: Collection[str]) -> None:
        self._connection = connection
        # In order of id, so that two servers never each hold a game that the other wants.
        query = games.select().where(games.c.id.in_(ids)).order_by(games.c.id).with_for_update()
        rows = connection.execute(query).all()
        self._games = {saved.id: saved for saved in saved_games.load(connection, rows)}
        self.appended: list[SavedGame] = []
        self.attempts: list[dict[str, object]] = []

    def find(self, sender_id: str, game_id: str) -> SavedGame | None:
        """A room's game is for the device that holds its seat, and any other is for its player."""
        saved = self._games.get(game_id)
        if saved is None:
            return None
        if saved.room:
            return saved if saved.room.device_id == sender_id else None
        is_own = saved.player_id == player_of(self._connection, sender_id)
        return saved if is_own else None

    def append_guess(self, saved: SavedGame) -> None:
        """Keep the newest guess of `saved`. The events' key allows one for each game and turn."""
        self._games[saved.id] = saved
        self.appended.append(saved)

    def note_attempt(self, saved: SavedGame, room: Placement, status: Status) -> None:
        """Keep a room game's `risked`, and its `status` as `Attempt` has it."""
        self._games[saved.id] = replace(saved, room=room)
        self.attempts.append({"id": saved.id, "status": status, "risked": room.risked})


@contextmanager
def holding(database: Database, ids: Collection[str], now: datetime) -> Iterator[HeldGames]:
    """The guesses appended in the block are durable once it ends."""
    with database.transaction() as connection:
        held = HeldGames(connection, ids)
        yield held
        if moved := held.appended:
            connection.execute(events.insert(), [_event(saved, now) for saved in moved])
            outcomes = [{"game_id": saved.id, **saved_games.outcome(saved, now)} for saved in moved]
            statement = games.update().where(games.c.id == sa.bindparam("game_id"))
            connection.execute(statement, outcomes)
        if held.attempts:
            statement = room_games.update().where(room_games.c.game_id == sa.bindparam("id"))
            connection.execute(statement, held.attempts)


def _event(saved: SavedGame, now: datetime) -> dict[str, object]:
    guess = saved.game.guesses[-1]
    return {
        "game_id": saved.id,
        "turn": len(saved.game.guesses) - 1,
        "type": GUESS,
        "data": {guess.of: guess.text},
        "happened_at": now,
    }
