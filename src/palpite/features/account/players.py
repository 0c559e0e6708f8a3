"""Linking another device to a player."""

from datetime import timedelta

from palpite.errors import NotFound
from palpite.features.account.queries import players
from palpite.i18n import _
from palpite.web import codes
from palpite.web.services import Services

CODE_LIFE = timedelta(minutes=10)
_CODE_LENGTH = 8


def offer_link(services: Services, device_id: str) -> str:
    """A code that works once, in place of any that the player had."""
    code, now = codes.new_code(_CODE_LENGTH), services.clock()
    players.add_link_code(services.database, code, device_id, now + CODE_LIFE, now)
    return code


def link(services: Services, device_id: str, address: str, typed: str) -> None:
    """Join this device's player, games and all, to the one who offered the code."""

    def use(code: str) -> str | None:
        return players.use_link_code(services.database, code, device_id, services.clock())

    if codes.look_up(services, device_id, address, typed, use) is None:
        raise NotFound("no_such_code", _("This code is wrong, used or expired. Make a new one."))
