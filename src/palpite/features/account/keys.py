"""A teacher's key, which opens their lists, classes and rooms on any browser.

The computer's owner has one too, which lasts until the server stops and is never stored.
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime

from palpite.errors import Conflict
from palpite.features.account.queries import keys
from palpite.features.account.queries.players import Counts, count_things
from palpite.i18n import _
from palpite.web import codes
from palpite.web.services import Services
from palpite.words.letters import comparable

_LENGTH = 24  # About 100 bits: too many to guess, and few enough to type from paper.
_GROUP = 4


@dataclass(frozen=True, kw_only=True)
class KeyStatus:
    made_at: datetime | None  # None if the player has no key.
    is_owner: bool
    should_make_one: bool  # They have saved something that only cookies lead to.


@dataclass(frozen=True, kw_only=True)
class Preview:
    """What opening a key for good would do to a browser."""

    must_ask: bool
    brings: Counts


def status(services: Services, player_id: str) -> KeyStatus:
    made_at = keys.made_at(services.database, player_id)
    is_owner = player_id == keys.holder(services.database, None)
    counts = count_things(services.database, player_id)
    has_saved = bool(counts.lists or counts.classes or counts.rooms)
    should_make_one = has_saved and not made_at and not is_owner
    return KeyStatus(made_at=made_at, is_owner=is_owner, should_make_one=should_make_one)


def make(services: Services, device_id: str, secret: str, replace: bool) -> str:
    """The same `secret` gives the same key, so that a request can be sent again."""
    numbers = hashlib.sha256(secret.encode()).digest()[:_LENGTH]
    key = "".join(codes.CHARACTERS[number % len(codes.CHARACTERS)] for number in numbers)
    keys.add(services.database, device_id, _digest(key), services.clock(), replace)
    return "-".join(key[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def read(typed: str, owners_key: str | None) -> str | None:
    """The digest of a key, or of the one in a link. None if it is `owners_key`."""
    digest = _digest(typed.rpartition("#")[2])
    if owners_key and secrets.compare_digest(digest, _digest(owners_key)):
        return None
    return digest


def preview(services: Services, device_id: str, digest: str | None) -> Preview:
    """The owner is not asked about their own computer, unless a teacher's key is open on it."""
    player_id = services.player_of(device_id)
    counts = count_things(services.database, player_id)
    is_open = player_id == keys.holder(services.database, digest)
    is_owners_browser = digest is None and not counts.keys
    return Preview(must_ask=not (is_open or is_owners_browser), brings=counts)


def link(services: Services, device_id: str, digest: str | None) -> None:
    """Join this device's player, with all their things, to the key's."""
    keys.link(services.database, device_id, digest)


def leave(services: Services, device_id: str) -> None:
    """Unlink the device, but only from a player whom a key can open again."""
    now = status(services, services.player_of(device_id))
    if now.should_make_one:
        raise Conflict("no_key", _("Make your key first, or you could not open your things again."))
    if now.made_at or now.is_owner:
        keys.unlink(services.database, device_id)


def _digest(key: str) -> str:
    return hashlib.sha256(comparable(key).encode(errors="replace")).hexdigest()
