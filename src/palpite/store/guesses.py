"""The one way that a guess is stored."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import SavedGame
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
_SET_ENDING = room_games.update().where(room_games.c.game_id == sa.bindparam("ended_id"))


class HeldGames:
    """Games that nobody else can move in meanwhile."""

    def __init__(self, connection: sa.Connection, ids: Collection[str]) -> None:
        self._connection = connection
        rows = prepared.read(connection, _LOCK_GAMES, ids=list(ids))
        self._games = {saved.id: saved for saved in saved_games.load(connection, rows)}
        self.appended: list[SavedGame] = []

    def find(self, sender_id: str, game_id: str) -> SavedGame | None:
        """Most devices are their own player, so the link is looked up only when that fails."""
        saved = self._games.get(game_id)
        if saved is None or saved.player_id == sender_id:
            return saved
        linked_to = self._connection.scalar(PLAYER_OF_DEVICE, {"id": sender_id})
        return saved if saved.player_id == linked_to else None

    def append_guess(self, saved: SavedGame) -> None:
        """Keep the newest guess of `saved`. The events' key allows one for each game and turn."""
        self._games[saved.id] = saved
        self.appended.append(saved)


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
        if ended := [s for s in moved if s.room and s.game.status is not Status.PLAYING]:
            prepared.write(connection, _SET_ENDING, *[_ending(saved) for saved in ended])


def _ending(saved: SavedGame) -> dict[str, object]:
    game, last = saved.game, saved.game.guesses[-1]
    was_lost_on_a_word = game.status is Status.LOST and last.of == "word"
    lost_on = last.text if was_lost_on_a_word else None
    return {"ended_id": saved.id, "status": game.status, "lost_on": lost_on}


def _event(saved: SavedGame, now: datetime) -> dict[str, object]:
    guess = saved.game.guesses[-1]
    return {
        "game_id": saved.id,
        "turn": len(saved.game.guesses) - 1,
        "type": GUESS,
        "data": {guess.of: guess.text},
        "happened_at": now,
    }
