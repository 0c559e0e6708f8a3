"""The table: where a server's players start games and make moves, all of them saved."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from random import Random, SystemRandom

from palpite.errors import Conflict, NotFound
from palpite.games.common import Guess, Kind
from palpite.i18n import _
from palpite.play.deal import Order, admit, deal, deal_secret
from palpite.store import games
from palpite.store.database import Database
from palpite.store.games import SavedGame
from palpite.words.entry import Entry


class WrongTurn(Conflict):
    """A move made on an old view of the game, as from a second tab."""

    def __init__(self, current: SavedGame) -> None:
        super().__init__("wrong_turn", _("This game moved on in another tab. Here it is now."))
        self.current = current


@dataclass(frozen=True)
class Table:
    database: Database
    words: Sequence[Entry] | None = None  # The server's own list, instead of the built-in words.
    rng: Random = field(default_factory=SystemRandom)
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)

    def start(self, player_id: str, order: Order, secret: Entry | None = None) -> SavedGame:
        if secret:
            game = deal_secret(order, secret)
        else:
            seen = games.words_dealt(self.database, player_id, order.kind)
            game = deal(order, self.rng, self.words, seen)
        saved = SavedGame(
            id=secrets.token_urlsafe(12),
            player_id=player_id,
            mode="friend" if secret else "practice",
            language=order.language,
            game=game,
        )
        games.add(self.database, saved, self.clock())
        return saved

    def get(self, player_id: str, game_id: str) -> SavedGame:
        saved = games.find(self.database, player_id, game_id)
        if saved is None:
            raise NotFound("no_such_game", _("This game does not exist, or is not yours."))
        return saved

    def unfinished(self, player_id: str, kind: Kind) -> SavedGame | None:
        return games.find_unfinished(self.database, player_id, kind)

    def move(self, player_id: str, game_id: str, turn: int, guess: Guess) -> SavedGame:
        """Play `guess` as the game's guess number `turn`. Sending it again changes nothing."""
        saved = self.get(player_id, game_id)
        if turn == len(saved.game.guesses):
            moved = replace(saved, game=saved.game.apply(admit(saved.game, guess, saved.language)))
            if games.append_guess(self.database, moved, self.clock()):
                return moved
            saved = self.get(player_id, game_id)
        if turn < len(saved.game.guesses) and saved.game.guesses[turn].same_as(guess):
            return saved
        raise WrongTurn(saved)
