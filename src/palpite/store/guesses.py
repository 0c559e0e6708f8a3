"""The one way that a guess is stored."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Placement, SavedGame
from palpite.store import games as saved_games
from palpite.store import prepared
from palpite.store.database import Database
from palpite.store.games import GUESS
from palpite.store.players import PLAYER_OF_DEVICE
from palpite.store.tables import events, games, room_games

# In order of id, so that two servers never each hold a game that the other wants.
_LOCK_GAMES = (
    games.select()
    .where(games.c.id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(games.c.id)
    .with_for_update()
)
_ADD_EVENT = events.insert()
_SET_OUTCOME = games.update().where(games.c.id == sa.bindparam("game_id"))
_SET_ATTEMPT = room_games.update().where(room_games.c.game_id == sa.bindparam("id"))


class HeldGames:
    """Games that nobody else can move in meanwhile."""

    def __init__(self, connection: sa.Connection, ids: Collection[str]) -> None:
        self._connection = connection
        rows = prepared.read(connection, _LOCK_GAMES, ids=list(ids))
        self._games = {saved.id: saved for saved in saved_games.load(connection, rows)}
        self.appended: list[SavedGame] = []
        self.attempts: list[dict[str, object]] = []

    def find(self, sender_id: str, game_id: str) -> SavedGame | None:
        """Most devices are their own player, so the link is looked up only when that fails."""
        saved = self._games.get(game_id)
        if saved and saved.room:
            return saved if saved.room.device_id == sender_id else None
        if saved is None or saved.player_id == sender_id:
            return saved
        linked_to = self._connection.scalar(PLAYER_OF_DEVICE, {"id": sender_id})
        return saved if saved.player_id == linked_to else None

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
            prepared.write(connection, _ADD_EVENT, *[_event(saved, now) for saved in moved])
            outcomes = [{"game_id": saved.id, **saved_games.outcome(saved, now)} for saved in moved]
            prepared.write(connection, _SET_OUTCOME, *outcomes)
        if held.attempts:
            prepared.write(connection, _SET_ATTEMPT, *held.attempts)


def _event(saved: SavedGame, now: datetime) -> dict[str, object]:
    guess = saved.game.guesses[-1]
    return {
        "game_id": saved.id,
        "turn": len(saved.game.guesses) - 1,
        "type": GUESS,
        "data": {guess.of: guess.text},
        "happened_at": now,
    }
