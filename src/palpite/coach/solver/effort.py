"""A measure of work that needs no clock, so that a search gives the same result on any machine."""

from collections.abc import Callable
from math import inf

SECOND = 1_000_000_000
"""The work of about a second. The weights below are nanoseconds, from a profile."""


class Exhausted(Exception):
    """The work allowed has been done."""


class Effort:
    def __init__(self, heartbeat: Callable[[], None]) -> None:
        self._heartbeat = heartbeat
        self._spent = 0
        self._next_beat = SECOND // 4
        self._limit = inf

    def allow(self, work: float) -> None:
        """From now on, raise `Exhausted` once this much more has been spent."""
        self._limit = self._spent + work

    def spend_on_split(self, answers: int) -> None:
        self._spend(20_000 + 1_000 * answers)

    def spend_on_scores(self, cells: int) -> None:
        self._spend(100_000 + 2 * cells)

    def _spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._next_beat:
            self._next_beat = self._spent + SECOND // 4
            self._heartbeat()
        if self._spent > self._limit:
            raise Exhausted
