"""What keeps anonymous use from growing the database without bound."""

import asyncio
import logging
from datetime import timedelta

from palpite.errors import TooManyTries
from palpite.i18n import _
from palpite.play.services import Services
from palpite.store import expiry, rate_limits

# In kB, where a game, a seat, a challenge or a code counts as one. A school may share an address.
DAILY_KB_PER_PLAYER = 30_000
DAILY_KB_PER_ADDRESS = 300_000
_FIRST_SWEEP_SECONDS = 60
_SWEEP_SECONDS = 6 * 3600

log = logging.getLogger(__name__)


def spend(services: Services, player_id: str, address: str, kilobytes: int) -> None:
    """Count something new that is to be stored, unless its sender has stored too much today."""
    limits = {f"stored {player_id}": DAILY_KB_PER_PLAYER, f"stored {address}": DAILY_KB_PER_ADDRESS}
    now = services.clock()
    if limit := rate_limits.add(services.database, limits, kilobytes, now, now + timedelta(days=1)):
        message = _(
            "That is over the {size} MB a day that this server stores for you. Try again tomorrow.",
            size=limit // 1000,
        )
        raise TooManyTries("storage_limit", message)


def check_health(services: Services) -> None:
    """Raises unless the database answers."""
    services.database.ping()


async def sweep_regularly(services: Services) -> None:
    await asyncio.sleep(_FIRST_SWEEP_SECONDS)
    while True:
        try:
            await asyncio.to_thread(expiry.sweep, services.database, services.clock())
        except Exception:
            log.exception("Could not delete expired data; will try again")
        await asyncio.sleep(_SWEEP_SECONDS)
