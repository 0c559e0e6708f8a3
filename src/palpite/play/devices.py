"""Making another device the same player, with a code that works once."""

from datetime import timedelta

from palpite.errors import NotFound
from palpite.i18n import _
from palpite.play import codes
from palpite.play.services import Services
from palpite.store import players

CODE_LIFE = timedelta(minutes=10)
_CODE_LENGTH = 8


def offer_link(services: Services, player_id: str) -> str:
    code, now = codes.new_code(_CODE_LENGTH), services.clock()
    players.add_link_code(services.database, code, player_id, now + CODE_LIFE, now)
    return code


def link(services: Services, player_id: str, address: str, typed: str) -> None:
    """Join this player, games and all, to the one who offered the code."""

    def use(code: str) -> str | None:
        return players.use_link_code(services.database, code, player_id, services.clock())

    if codes.look_up(services, player_id, address, typed, use) is None:
        raise NotFound("no_such_code", _("This code is wrong, used or expired. Make a new one."))
