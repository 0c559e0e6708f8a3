"""What every use case works with: the database, the clock, chance and the worker processes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from palpite.db.database import Database
from palpite.features.classrooms.models import SavedGame
from palpite.features.play.batcher import Batcher
from palpite.features.play.moves import SentMove, take
from palpite.games.dealing import Offers, offers
from palpite.games.registry import KINDS
from palpite.settings import DEFAULT_TIME_ZONE, Settings
from palpite.web.workers import Workers
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries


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

    def local_time(self) -> datetime:
        return self.clock().astimezone(self.zone)

    def today(self) -> date:
        return self.local_time().date()

    @cached_property
    def offers(self) -> dict[str, Offers]:
        """The lengths to offer, by kind."""
        return {name: offers(kind, self.words) for name, kind in KINDS.items()}

    @cached_property
    def moves(self) -> Batcher[SentMove, SavedGame]:
        """`await moves.submit(move)` gives the game after it. A move sent again changes nothing."""
        return Batcher(lambda batch: take(self.database, batch, self.local_time()))

    def close(self) -> None:
        self.workers.close()
        self.database.close()
