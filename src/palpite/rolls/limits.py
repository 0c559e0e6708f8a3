"""How large a roll may be."""

from palpite.errors import BadInput, TooLarge
from palpite.i18n import _

MAX_PUPILS = 1000
MAX_CELL_LENGTH = 300


def require_size(count: int) -> None:
    if count == 0:
        raise BadInput("empty_roll", _("There is no name here. Give one student on each line."))
    if count > MAX_PUPILS:
        raise TooLarge("roll_too_long", _("A class may have {limit} students.", limit=MAX_PUPILS))
