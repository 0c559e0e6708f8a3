"""A moment of a grader's scenario, from which the debugger starts."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.cesar.core.layout import SP
from palpite.cesar.stepping import Saved
from palpite.i18n import Message


@dataclass(frozen=True)
class ScenarioStart:
    """The start of a step, with its `set` applied and its `call` made.

    Its moments are values of the machine's instruction counter.
    """

    memory: bytes
    saved: Saved
    last_tick: int
    keys: Sequence[tuple[int, int]]  # Each key's code and moment.
    ends_at: int | None  # When the step's time is up, if it lasts for a time.
    returns_to: int | None  # Where its call returns to, if it has one.
    note: Message  # Which step it is, and how it failed.

    def stack_base(self, sp: int) -> int:
        """Where R6, now at `sp`, was before the calls that are under way."""
        base, frame = sp, self.saved[1]
        while frame:
            base = max(base, frame.before[SP] if frame.sources else frame.sp + 2)
            frame = frame.outer
        return base
