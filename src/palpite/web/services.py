"""What every use case works with: the database, the clock, chance and the worker processes."""

import gc
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property, partial
from random import Random, SystemRandom
from typing import TypeVar
from zoneinfo import ZoneInfo

from anyio import to_thread
from pydantic_core import to_json
from starlette.responses import Response

from palpite.db.database import Database
from palpite.games.dealing import Offers, offers
from palpite.games.registry import KINDS
from palpite.i18n import Language, current_language, speaking
from palpite.settings import DEFAULT_TIME_ZONE, Settings
from palpite.web import queries
from palpite.web.workers import Workers
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries

T = TypeVar("T")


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

    def player_of(self, device_id: str) -> str:
        """It counts as a visit, which keeps the player's games from expiring."""
        return queries.record_visit(self.database, device_id, self.today())

    async def offload(self, job: Callable[["Services"], T], is_heavy: bool) -> T:
        """Run a job that reads the database: in a worker process if it is heavy, so it must pickle.

        A light one runs on a thread, since handing it over would cost more.
        """
        if not is_heavy:
            return await to_thread.run_sync(job, self)
        url, language = self.database.url, current_language()
        return await self.workers.run(_run_in_worker, job, url, self.zone, self.clock(), language)

    async def offload_json(self, job: Callable[["Services"], object], is_heavy: bool) -> Response:
        """As `offload`, for an answer whose objects would fill the server's memory."""
        content = await self.offload(partial(_as_json, job), is_heavy)
        return Response(content, media_type="application/json")

    def close(self) -> None:
        self.workers.close()
        self.database.close()


def _as_json(job: Callable[[Services], object], services: Services) -> bytes:
    return to_json(job(services))


def _run_in_worker(
    job: Callable[[Services], T], url: str, zone: ZoneInfo, now: datetime, language: Language
) -> T:
    gc.disable()  # Or the collector keeps searching the job's million live objects.
    try:
        with closing(Database(url, in_worker=True)) as database, speaking(language):
            return job(Services(database, zone=zone, clock=lambda: now))
    finally:
        gc.enable()
