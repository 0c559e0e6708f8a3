"""A run that tells each change of the display, with its time."""

from collections.abc import Callable
from typing import NamedTuple

from palpite.cesar.clock import PER_MS
from palpite.cesar.core.layout import VISOR
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Program
from palpite.cesar.stepping import Step
from palpite.cesar.watching import WatchedMachine


class Change(NamedTuple):
    ms: float
    display: str


class LoggingMachine(WatchedMachine):
    def __init__(self, program: Program, variant: Variant, log: Callable[[Change], object]) -> None:
        super().__init__(program, variant, patience=None)
        self._log = log
        self._shown = self.display
        self._changes = 0

    def notice(self, step: Step) -> None:
        super().notice(step)
        if step.written and max(step.written) >= VISOR and self.display != self._shown:
            self._shown = self.display
            self._changes += 1
            self._log(Change(self.instructions / PER_MS, self._shown))

    def snapshot(self) -> tuple[object, ...]:
        """A lap that makes the display blink must not be skipped."""
        return (*super().snapshot(), self._changes)
