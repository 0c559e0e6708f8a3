"""The names that players type for others to see."""

import re
from collections.abc import Iterable
from itertools import chain, count

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.letters import fold, is_surely_longer, tidy, tidy_prose

MAX_NAME_LENGTH = 40
_BLANK_LETTERS = " \u115f\u1160\u2800\u3164\uffa0"  # They pass for text, and draw nothing.
_NUMBER = re.compile(r" \(\d+\)$")


def read_name(typed: str) -> str:
    name = typed if is_surely_longer(typed, MAX_NAME_LENGTH) else tidy_prose(typed)
    if len(name) > MAX_NAME_LENGTH:
        message = _("A name may have at most {limit} characters.", limit=MAX_NAME_LENGTH)
        raise BadInput("name_too_long", message)
    if not tidy(name).strip(_BLANK_LETTERS):
        raise BadInput("no_name", _("Type a name."))
    return name


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or "Ana (2)" if there is an Ana already."""
    folded = set(map(fold, taken))
    numbered = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 3]} ({n})" for n in count(2))
    return next(option for option in chain([name], numbered) if fold(option) not in folded)


def answers_to(name: str, typed: str) -> bool:
    """Whether somebody who types `typed` may mean `name`, which `distinct_name` gave."""
    return fold(typed) in (fold(name), fold(_NUMBER.sub("", name)))
