"""The services: where a server's players start games and make moves, all of them saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import cached_property
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from palpite.errors import BadInput
from palpite.games.common import Kind, Status
from palpite.games.dealing import GameRequest, deal, deal_secret
from palpite.games.hangman import HangmanView
from palpite.games.hardword import HardwordView
from palpite.i18n import _
from palpite.play.moves import Move, no_such_game, take
from palpite.runtime.batcher import Batcher
from palpite.runtime.workers import Workers
from palpite.settings import DEFAULT_TIME_ZONE, Settings
from palpite.store import games, own_lists
from palpite.store.database import Database
from palpite.store.games import SavedGame
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries

OWN_LIST = "own list"
SERVER_LIST = "server list"


@dataclass(frozen=True)
class Services:
    database: Database
    words: Sequence[Entry] | None = None  # The server's own list, instead of the built-in words.
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo(DEFAULT_TIME_ZONE))
    rng: Random = field(default_factory=SystemRandom)
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    workers: Workers = field(default_factory=Workers)

    @classmethod
    def open(cls, settings: Settings) -> "Services":
        words = PackedEntries(settings.words) if settings.words else None
        return cls(Database(settings.database), words, ZoneInfo(settings.time_zone))

    def today(self) -> date:
        return self.clock().astimezone(self.zone).date()

    def start(
        self,
        player_id: str,
        order: GameRequest,
        secret: Entry | None = None,
        own_list: bool = False,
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
            source=None if secret else OWN_LIST if own_list else self.source_of(order),
            started_at=self.clock(),
            game=game,
        )
        games.add(self.database, saved)
        return saved

    def get(self, player_id: str, game_id: str) -> SavedGame:
        saved = games.find(self.database, player_id, game_id)
        if saved is None:
            raise no_such_game()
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

    @cached_property
    def moves(self) -> Batcher[Move, SavedGame]:
        """`moves.submit(move)` gives the game after it. A move sent again changes nothing."""
        return Batcher(lambda batch: take(self.database, batch, self.clock()))

    def source_of(self, order: GameRequest) -> str:
        return order.topic if self.words is None else SERVER_LIST

    def close(self) -> None:
        self.workers.close()
        self.database.close()

    def _own_list(self, player_id: str) -> Sequence[Entry]:
        lines = own_lists.find(self.database, player_id)
        if lines is None:
            raise BadInput("no_own_list", _("You have no list yet. Paste or upload one first."))
        return PackedEntries(lines)
