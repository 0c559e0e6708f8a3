"""What a teacher may expect in place of one exact value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple


class Value(NamedTuple):
    """A number, or a distance from a name that each hand-in gives its own address."""

    text: str  # As the teacher wrote it.
    name: str | None
    number: int

    def plus(self, offset: int) -> "Value":
        return Value(f"{self.text}+{offset}", self.name, self.number + offset) if offset else self


@dataclass(frozen=True)
class Matcher:
    """A number must meet every part that is given."""

    text: str  # As the teacher wrote it.
    bits: int
    any_of: tuple[Value, ...] = ()
    excluded: Value | None = None
    low: Value | None = None
    high: Value | None = None
    signed: bool = False  # Whether `low` and `high` are in two's complement.
    masked: tuple[Value, Value] | None = None  # A mask, and what it must leave.

    def accepts(self, number: int, resolve: Callable[[Value], int]) -> bool:
        if self.any_of and number not in map(resolve, self.any_of):
            return False
        if self.excluded and number == resolve(self.excluded):
            return False
        if self.low and self.meaning(number) < self.meaning(resolve(self.low)):
            return False
        if self.high and self.meaning(number) > self.meaning(resolve(self.high)):
            return False
        if self.masked:
            mask, equals = map(resolve, self.masked)
            return number & mask == equals
        return True

    def meaning(self, number: int) -> int:
        is_negative = self.signed and number >> (self.bits - 1)
        return number - (1 << self.bits) if is_negative else number


@dataclass(frozen=True)
class DisplayMatcher:
    key: str  # One of `DISPLAY_TESTS`.
    texts: tuple[str, ...]  # Any one will do.
    negated: bool = False

    def accepts(self, display: str) -> bool:
        test = DISPLAY_TESTS[self.key]
        return any(test(display, text) for text in self.texts) != self.negated


def _shows(display: str, text: str) -> bool:
    return display.rstrip() == text.rstrip()


def _contains(display: str, text: str) -> bool:
    return text in display


def _matches(display: str, pattern: str) -> bool:
    # To fnmatch, a character in square brackets is only itself.
    pattern = re.sub(r"\\([?*])|(\[)", r"[\1\2]", pattern)
    # The pattern may leave out any of the blanks at the end.
    ends = range(len(display.rstrip()), len(display) + 1)
    return any(fnmatchcase(display[:end], pattern) for end in ends)


DISPLAY_TESTS = {"display": _shows, "display_contains": _contains, "display_matches": _matches}
