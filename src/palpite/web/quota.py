"""The daily limit on what one player, or one address, may store."""

from collections.abc import Mapping
from datetime import timedelta

from palpite.errors import TooManyTries
from palpite.i18n import _
from palpite.web import queries
from palpite.web.services import Services

# In kB, where a game, a seat, a challenge or a code counts as one. A school may share an address.
DAILY_KB_PER_PLAYER = 30_000
DAILY_KB_PER_ADDRESS = 300_000


def charge_quota(services: Services, player_id: str, address: str, kilobytes: int) -> None:
    """Count something new that is to be stored, unless its sender has stored too much today."""
    _count(services, {player_id: DAILY_KB_PER_PLAYER, address: DAILY_KB_PER_ADDRESS}, kilobytes)


def charge_room_quota(services: Services, address: str, count: int) -> None:
    """Count seats or their games."""
    _count(services, {address: DAILY_KB_PER_ADDRESS}, count)


def _count(services: Services, senders: Mapping[str, int], kilobytes: int) -> None:
    limits = {f"stored {sender}": limit for sender, limit in senders.items()}
    now = services.clock()
    tomorrow = now + timedelta(days=1)
    if limit := queries.add_to_counters(services.database, limits, kilobytes, now, tomorrow):
        message = _(
            "That is over the {size} MB a day that this server stores for you. Try again tomorrow.",
            size=limit // 1000,
        )
        raise TooManyTries("storage_limit", message)
