"""Short codes that people read off one screen and type into another."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from palpite.errors import TooManyTries
from palpite.i18n import _
from palpite.play.services import Services
from palpite.store import rate_limits
from palpite.words.letters import comparable

# No vowels, so no words, and no look-alikes: 0 O, 1 L, 2 Z, 5 S, 6 G, 8 B or U V.
CHARACTERS = "CDFHJKMNPQRTWXY3479"
WINDOW = timedelta(minutes=10)
MISSES_PER_PLAYER = 10
MISSES_PER_ADDRESS = 1000  # A whole school may share one, and its students mistype.

T = TypeVar("T")


def new_code(length: int) -> str:
    return "".join(secrets.choice(CHARACTERS) for _place in range(length))


def look_up(
    services: Services, player_id: str, address: str, typed: str, find: Callable[[str], T | None]
) -> T | None:
    """What `find` gives for a typed code. Only wrong codes count towards the rate limit."""
    now = services.clock()
    limits = {f"misses {player_id}": MISSES_PER_PLAYER, f"misses {address}": MISSES_PER_ADDRESS}
    if rate_limits.reached(services.database, limits, now):
        message = _("Too many wrong codes. Wait {minutes} minutes.", minutes=WINDOW.seconds // 60)
        raise TooManyTries("too_many_tries", message)
    found = find(comparable(typed))
    if found is None:
        rate_limits.add(services.database, limits, 1, now, now + WINDOW)
    return found
