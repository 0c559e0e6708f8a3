"""Short codes that people read off one screen and type into another."""

import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from palpite.errors import TooManyTries
from palpite.i18n import _
from palpite.web import queries
from palpite.web.services import Services
from palpite.words.letters import comparable

# No vowels, so no words, and no look-alikes: 0 O, 1 L, 2 Z, 5 S, 6 G, 8 B or U V.
CHARACTERS = "CDFHJKMNPQRTWXY3479"
WINDOW = timedelta(minutes=10)
MISSES_PER_PLAYER = 10
MISSES_PER_ADDRESS = 1000  # A whole school may share one, and its students mistype.
# Past that an address is only slowed, or one student could shut the whole school out.
SLOW_WINDOW = timedelta(seconds=5)
SLOW_MISSES = 5

T = TypeVar("T")


def new_code(length: int) -> str:
    return "".join(secrets.choice(CHARACTERS) for _place in range(length))


def look_up(
    services: Services, player_id: str, address: str, typed: str, find: Callable[[str], T | None]
) -> T | None:
    """What `find` gives for a typed code. Only wrong codes count towards the rate limit."""
    database, now = services.database, services.clock()
    of_player = {f"misses {player_id}": MISSES_PER_PLAYER}
    of_address = {f"misses {address}": MISSES_PER_ADDRESS}
    slowed = {f"slow misses {address}": SLOW_MISSES}
    reached = queries.limits_reached(database, of_player | slowed, now)
    if any(key in of_player for key in reached):
        message = _("Too many wrong codes. Wait {minutes} minutes.", minutes=WINDOW.seconds // 60)
        raise TooManyTries("too_many_tries", message)
    if reached:
        message = _("Too many wrong codes on this network. Wait a moment, or scan the QR code.")
        raise TooManyTries("too_many_tries", message)
    found = find(comparable(typed))
    if found is None:
        queries.add_to_counters(database, of_player, 1, now, now + WINDOW)
        if queries.add_to_counters(database, of_address, 1, now, now + WINDOW):
            queries.add_to_counters(database, slowed, 1, now, now + SLOW_WINDOW)
    return found
