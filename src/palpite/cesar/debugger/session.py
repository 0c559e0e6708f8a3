"""Running a program under a person's control: at which pace, and until what."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from palpite.cesar.clock import PER_MS, PER_SECOND
from palpite.cesar.core.layout import PC, SIGN, SP, TIMER_BIT, WORD
from palpite.cesar.debugger.mistakes import Lookout, Mistake
from palpite.cesar.debugger.program import Program
from palpite.cesar.debugger.timeline import RecordedStep, StepKind, Timeline
from palpite.cesar.instructions import FLAG_BITS
from palpite.cesar.keys import key_codes, without_strays
from palpite.cesar.machine import Machine
from palpite.i18n import Message, _

TOP_SPEED = 10_000_000  # Only a program that waits gets near it.

_FRAME = 0.04  # Seconds between the slices of a machine that keeps up.
_SLICE = 0.008  # The longest that a slice may keep the worker from its other machines.
_MAX_DELAY = 0.25  # Beyond this, lost time is forgotten, not owed.
_INWARD, _OUTWARD = (StepKind.CALL, StepKind.ENTRY), (StepKind.RETURN, StepKind.EXIT)

Goal = Callable[[RecordedStep], bool]


@dataclass(frozen=True)
class RunOptions:
    speed: int = PER_SECOND
    official: bool = False  # Keys get lost, registers start dirty and the timer keeps real time.
    mistakes: frozenset[Mistake] = frozenset()


class Pause(NamedTuple):
    cause: Literal["halt", "breakpoint", "watchpoint", "mistake", "interrupt", "history"]
    message: Message
    culprit: int | None = None  # The instruction that did it, if the PC has moved on.


class Session:
    def __init__(self, program: Program, options: RunOptions, rng: Random) -> None:
        self.program = program
        self.breakpoints: Collection[int] = ()
        self.watched: Collection[int] = ()
        self._options, self._rng = options, rng
        self.reset()

    @property
    def running(self) -> bool:
        return self._goal is not None or self._rewinding

    def load(self, program: Program) -> None:
        """Starts again, unless only comments or names changed. A running machine runs on."""
        same = (program.memory, program.uses) == (self.program.memory, self.program.uses)
        was_running, self.program = self._goal is not None, program
        if not same:
            self.reset()
            if was_running:
                self.run()
        self._lookout.program = program

    def configure(self, options: RunOptions) -> None:
        changes_mode = options.official != self._options.official
        self._options = options
        if changes_mode:
            self.reset()
        self._set_timer()

    def reset(self) -> None:
        self.machine = Machine(self.program.memory)
        if self._options.official:
            self.machine.registers[:PC] = [self._rng.randint(1, WORD) for _ in range(PC)]
            self.machine.flags = {name: self._rng.getrandbits(1) for name in FLAG_BITS}
        self.timeline = Timeline(self.machine)
        self.lost_keys = 0
        self._lookout = Lookout(self.program, self.machine)
        self._set_timer()
        self.stop()

    def stop(self, pause: Pause | None = None) -> None:
        self.pause = pause
        self._goal: Goal | None = None
        self._rewinding = False
        self._paid_until: float | None = None

    def run(self) -> None:
        self._pursue(lambda _step: False)

    def step(self) -> None:
        self._pursue(lambda _step: True)
        if self._goal:
            self._step(self._goal)

    def step_over(self) -> None:
        """One instruction, with all of the routine that it calls and of any handler before it."""
        outer: RecordedStep | None = None

        def reached(step: RecordedStep) -> bool:
            nonlocal outer
            if outer is None:
                outer = step if step.kind in _INWARD else None
                return outer is None
            if step.kind not in _OUTWARD or (self.machine.registers[SP] - outer.sp) & SIGN:
                return False
            was_call, outer = outer.kind is StepKind.CALL, None
            return was_call

        self._pursue(reached)
        if self._goal:
            self._step(reached)

    def step_out(self) -> None:
        """Until the present routine or handler returns."""
        depth = 0

        def reached(step: RecordedStep) -> bool:
            nonlocal depth
            depth += (step.kind in _INWARD) - (step.kind in _OUTWARD)
            return depth < 0

        self._pursue(reached)

    def step_back(self) -> None:
        self.stop()
        self._back()

    def run_back(self) -> None:
        """Until a breakpoint, a watched write or the start of the history."""
        self.stop()
        self._rewinding = True

    def type(self, text: str) -> None:
        timeline = self.timeline
        # Whoever types in a pause wants to see the key arrive. Before the start, it would be wiped.
        at_once = not self.running and self.machine.instructions > 0
        for code in key_codes(without_strays(text)):
            if self._options.official:
                self.lost_keys += not (self.running and timeline.press(code))
            elif not at_once or timeline.keys or not timeline.press(code):
                timeline.queue([code])

    def advance(self, now: float) -> float | None:
        """Does a bounded slice of the work that is due, and says when to call again."""
        deadline = time.perf_counter() + _SLICE
        while self._rewinding and time.perf_counter() < deadline:
            self._back()
        if not self._goal:
            return now if self._rewinding else None
        machine, speed = self.machine, self._options.speed
        since = now - _FRAME if self._paid_until is None else self._paid_until
        since = max(since, now - _MAX_DELAY - 1 / speed)
        start = machine.instructions
        end = start + int((now - since) * speed)
        self.timeline.forget_laps()
        while self.running and machine.instructions < end and time.perf_counter() < deadline:
            if self._step(self._goal):
                self.timeline.skip_waiting(end - machine.instructions)
        if not self.running:
            return None
        self._paid_until = since + (machine.instructions - start) / speed
        return now if machine.instructions < end else self._paid_until + max(_FRAME, 1.01 / speed)

    def _pursue(self, goal: Goal) -> None:
        self.stop(_halt() if self.machine.halted else None)
        self._goal = None if self.machine.halted else goal

    def _step(self, goal: Goal) -> bool:
        """Whether to go on."""
        pending = self.timeline.pending
        step = self.timeline.step()
        if pause := self._reason_to_pause(step):
            self.stop(pause)
        elif goal(step):
            self.stop(_entry(pending) if step.kind is StepKind.ENTRY else None)
        return self._goal is not None

    def _back(self) -> None:
        if not self.timeline.depth:
            self.stop(Pause("history", _("The history goes no further back.")))
            return
        written = self.timeline.back()
        if self._rewinding and (pause := self._watchpoint(written) or self._breakpoint()):
            self.stop(pause)

    def _reason_to_pause(self, step: RecordedStep) -> Pause | None:
        if mistake := self._lookout.check(step, self._options.mistakes):
            return Pause("mistake", mistake, step.culprit)
        if self.machine.halted:
            return _halt()
        return self._watchpoint(step.written, step.culprit) or self._breakpoint()

    def _watchpoint(self, written: Sequence[int], culprit: int | None = None) -> Pause | None:
        for address in written:
            if address in self.watched:
                message = _("A write to {place}.", place=self.program.name_of(address))
                return Pause("watchpoint", message, culprit)
        return None

    def _breakpoint(self) -> Pause | None:
        # With a handler due, the PC will be back here before the instruction runs.
        if self.machine.registers[PC] in self.breakpoints and not self.timeline.pending:
            return Pause("breakpoint", _("At a breakpoint."))
        return None

    def _set_timer(self) -> None:
        options = self._options
        self.timeline.per_ms = min(options.speed / 1000, PER_MS) if options.official else PER_MS


def _halt() -> Pause:
    return Pause("halt", _("Halted."))


def _entry(pending: int) -> Pause:
    if pending & TIMER_BIT:
        return Pause("interrupt", _("Entered the handler, for the timer."))
    return Pause("interrupt", _("Entered the handler, for the keyboard."))
