"""Looking after the database: its size, its health and its backups."""

import asyncio
import logging
from collections.abc import Mapping
from datetime import timedelta

from palpite.db import backup, health
from palpite.errors import PalpiteError, TooManyTries
from palpite.features.account.queries import days_of_use, expiry
from palpite.i18n import _
from palpite.web.queries import rate_limits
from palpite.web.services import Services

# In kB, where a game, a seat, a challenge or a code counts as one. A school may share an address.
DAILY_KB_PER_PLAYER = 30_000
DAILY_KB_PER_ADDRESS = 300_000
_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 6 * 3600
_RETRY_SECONDS = 600

log = logging.getLogger(__name__)


def spend(services: Services, player_id: str, address: str, kilobytes: int) -> None:
    """Count something new that is to be stored, unless its sender has stored too much today."""
    _count(services, {player_id: DAILY_KB_PER_PLAYER, address: DAILY_KB_PER_ADDRESS}, kilobytes)


def spend_in_a_room(services: Services, address: str) -> None:
    """Count a seat or its game."""
    _count(services, {address: DAILY_KB_PER_ADDRESS}, 1)


def _count(services: Services, senders: Mapping[str, int], kilobytes: int) -> None:
    limits = {f"stored {sender}": limit for sender, limit in senders.items()}
    now = services.clock()
    if limit := rate_limits.add(services.database, limits, kilobytes, now, now + timedelta(days=1)):
        message = _(
            "That is over the {size} MB a day that this server stores for you. Try again tomorrow.",
            size=limit // 1000,
        )
        raise TooManyTries("storage_limit", message)


def check_health(services: Services) -> None:
    """Raises unless the database can take a move."""
    health.check(services.database, services.clock())


def check_health_if_in_doubt(services: Services) -> None:
    if services.database.has_just_failed:
        check_health(services)


def tidy_up(services: Services) -> None:
    """Each day starts with a backup. A damaged file is not copied, so the sound copies stay."""
    database, now = services.database, services.clock()
    if days_of_use.note(database, now) and database.file:
        try:
            database.look_for_damage()
            backup.keep_a_copy(database.file, str(services.today()))
        except PalpiteError:
            days_of_use.forget_latest(database)  # So that the next round tries again.
            raise
    expiry.sweep(database, now)


async def tidy_up_regularly(services: Services) -> None:
    failed = _("Could not back up, or delete expired data.")
    pause = _FIRST_SWEEP_SECONDS
    while True:
        await asyncio.sleep(pause)
        pause = _RETRY_SECONDS
        try:
            await asyncio.to_thread(tidy_up, services)  # Not on one of the requests' few threads.
            pause = _SWEEP_SECONDS
        except PalpiteError as refusal:
            log.error("%s %s", failed, refusal)
        except Exception:
            log.exception("%s", failed)
