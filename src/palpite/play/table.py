"""The table: where a server's players start games and make moves, all of them saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from palpite.errors import BadInput, Conflict, Forbidden, NotFound
from palpite.games.common import Guess, Kind, Status
from palpite.games.hangman import HangmanView
from palpite.games.hardword import HardwordView
from palpite.i18n import _
from palpite.play.deal import Order, admit, deal, deal_secret
from palpite.play.workers import Workers
from palpite.settings import DEFAULT_TIME_ZONE
from palpite.store import games, own_lists
from palpite.store.database import Database
from palpite.store.games import SavedGame
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries


class WrongTurn(Conflict):
    """A move made on an old view of the game, as from a second tab."""

    def __init__(self, current: SavedGame) -> None:
        super().__init__("wrong_turn", _("This game moved on in another tab. Here it is now."))
        self.current = current


def require_welcome(*, closed: bool, removed: bool) -> None:
    """Refuse a student whom their room no longer takes."""
    if removed:
        raise Forbidden("removed_from_room", _("The teacher has removed you from this room."))
    if closed:
        raise Conflict("room_closed", _("This room is closed."))


@dataclass(frozen=True)
class Table:
    database: Database
    words: Sequence[Entry] | None = None  # The server's own list, instead of the built-in words.
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo(DEFAULT_TIME_ZONE))
    rng: Random = field(default_factory=SystemRandom)
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    workers: Workers = field(default_factory=Workers)

    def today(self) -> date:
        return self.clock().astimezone(self.zone).date()

    def start(
        self, player_id: str, order: Order, secret: Entry | None = None, own_list: bool = False
    ) -> SavedGame:
        if secret:
            game = deal_secret(order, secret)
        else:
            words = self._own_list(player_id) if own_list else self.words
            seen = games.words_dealt(self.database, player_id, order.kind)
            game = deal(order, self.rng, words, seen)
        saved = SavedGame(
            player_id=player_id,
            mode="friend" if secret else "practice",
            language=order.language,
            started_at=self.clock(),
            game=game,
        )
        games.add(self.database, saved)
        return saved

    def get(self, player_id: str, game_id: str) -> SavedGame:
        saved = games.find(self.database, player_id, game_id)
        if saved is None:
            raise NotFound("no_such_game", _("This game does not exist, or is not yours."))
        return saved

    def view(self, saved: SavedGame) -> HangmanView | HardwordView:
        """What its player may see: a room can withhold a lost word until it closes."""
        view, room = saved.game.view(), saved.room
        withheld = room and room.options.reveal == "at_close" and not room.is_closed(self.clock())
        if withheld and view.status is Status.LOST:
            return replace(view, answers=None, entries=None)
        return view

    def unfinished(self, player_id: str, kind: Kind) -> SavedGame | None:
        return games.find_unfinished(self.database, player_id, kind)

    def move(self, player_id: str, game_id: str, turn: int, guess: Guess) -> SavedGame:
        """Play `guess` as the game's guess number `turn`. Sending it again changes nothing."""
        saved = self.get(player_id, game_id)
        if turn == len(saved.game.guesses):
            if room := saved.room:
                require_welcome(closed=room.is_closed(self.clock()), removed=room.removed)
            moved = replace(saved, game=saved.game.apply(admit(saved.game, guess, saved.language)))
            if games.append_guess(self.database, moved, self.clock()):
                return moved
            saved = self.get(player_id, game_id)
        if turn < len(saved.game.guesses) and saved.game.guesses[turn].same_as(guess):
            return saved
        raise WrongTurn(saved)

    def _own_list(self, player_id: str) -> Sequence[Entry]:
        lines = own_lists.find(self.database, player_id)
        if lines is None:
            raise BadInput("no_own_list", _("You have no list yet. Paste or upload one first."))
        return PackedEntries(lines)
