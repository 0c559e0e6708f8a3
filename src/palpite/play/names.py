"""The names that players type for others to see."""

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.letters import tidy

MAX_NAME_LENGTH = 40


def read_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise BadInput("no_name", _("Type a name."))
    if len(name) > MAX_NAME_LENGTH:
        message = _("A name may have at most {limit} characters.", limit=MAX_NAME_LENGTH)
        raise BadInput("name_too_long", message)
    return name
