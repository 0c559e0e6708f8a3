"""The names that players type for others to see."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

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
    return _numbered(name, count(2), folded) if fold(name) in folded else name


def distinct_names(names: Sequence[str]) -> list[str]:
    """The first of each name stays as it is, and the others are numbered."""
    taken, seen, distinct = set(map(fold, names)), set(), []
    # Each goes on from its last number, or a thousand namesakes would each try a thousand.
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in names:
        stem = fold(name)[: MAX_NAME_LENGTH - len(" (2)")]
        distinct.append(_numbered(name, numbers[stem], taken) if fold(name) in seen else name)
        seen.add(fold(name))
        taken.add(fold(distinct[-1]))
    return distinct


def _numbered(name: str, numbers: Iterator[int], taken: set[str]) -> str:
    options = (_with_ending(name, f" ({number})") for number in numbers)
    return next(option for option in options if fold(option) not in taken)


def _with_ending(name: str, ending: str) -> str:
    return name[: MAX_NAME_LENGTH - len(ending)] + ending


def answers_to(name: str, typed: str) -> bool:
    """Whether somebody who types `typed` may mean `name`, which `distinct_name` gave."""
    number = _NUMBER.search(name)
    numbered = _with_ending(typed, number[0]) if number else typed
    return fold(name) in (fold(typed), fold(numbered))
