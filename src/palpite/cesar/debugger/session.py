"""Running a program under a person's control: at which pace, and until what."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from palpite.cesar.clock import PER_MS, PER_SECOND
from palpite.cesar.core.layout import INTE, INTS, PC, SIGN, SP, TIMER_BIT
from palpite.cesar.debugger.program import ListedProgram
from palpite.cesar.debugger.scenario_start import ScenarioStart
from palpite.cesar.debugger.timeline import Key, Timeline
from palpite.cesar.keys import key_codes, without_strays
from palpite.cesar.loops import Loop, endless_loop
from palpite.cesar.mistakes import Mistake, MistakeDetector
from palpite.cesar.stepping import CALL, ENTRY, EXIT, RETURN, Step, SteppedMachine
from palpite.i18n import Message, _

TOP_SPEED = 10_000_000  # Only a program that waits gets near it.

_FRAME = 0.04  # Seconds between the slices of a machine that keeps up.
_SLICE = 0.008  # The longest that a slice may keep the worker from its other machines.
_MAX_DELAY = 0.25  # Beyond this, lost time is forgotten, not owed.
_INWARD, _OUTWARD = (CALL, ENTRY), (RETURN, EXIT)

Goal = Callable[[Step], bool]


@dataclass(frozen=True)
class RunOptions:
    speed: int = PER_SECOND
    official: bool = False  # Keys get lost, registers start dirty and the timer keeps real time.
    mistakes: frozenset[Mistake] = frozenset()


class Pause(NamedTuple):
    cause: Literal[
        "halt", "breakpoint", "watchpoint", "mistake", "interrupt", "history", "scenario"
    ]
    message: Message
    culprit: int | None = None  # The instruction that did it, if the PC has moved on.
    written: int | None = None  # The address that a watchpoint saw written.


class Session:
    def __init__(self, program: ListedProgram, options: RunOptions, rng: Random) -> None:
        self.program = program
        self.breakpoints: Collection[int] = ()
        self.watched: Collection[int] = ()
        self._options, self._rng = options, rng
        self._start: ScenarioStart | None = None
        self.reset()

    @property
    def running(self) -> bool:
        return self._goal is not None or self._rewinding is not None

    def load(self, program: ListedProgram, start: ScenarioStart | None = None) -> None:
        """Starts again, unless only comments or names changed. A running machine runs on."""
        same = (program.memory, program.uses) == (self.program.memory, self.program.uses)
        same &= start == self._start
        was_running = self._goal is not None and start is None
        self.program, self._start = program, start
        if not same:
            self.reset()
            if was_running:
                self.run()
        self._detector.program = program

    def configure(self, options: RunOptions) -> None:
        changes_mode = options.official != self._options.official
        self._options = options
        if changes_mode:
            self.reset()
        self._set_timer()

    def reset(self) -> None:
        start = self._start
        self.machine = SteppedMachine(start.memory if start else self.program.memory)
        if start:
            self.machine.restore(start.saved)
        elif self._options.official:
            self.machine.soil(self._rng)
        self.timeline = Timeline(self.machine, start.last_tick if start else 0)
        if start:
            self.timeline.keys.extend(Key(*key) for key in start.keys)
            self.timeline.stack_base = start.stack_base(self.machine.registers[SP])
        self.lost_keys = 0
        self._last_search = self.machine.instructions  # For an endless loop.
        self._told_loops: set[Loop] = set()
        self._detector = MistakeDetector(self.program, self.machine)
        self._set_timer()
        self.stop(Pause("scenario", start.note) if start else None)

    def stop(self, pause: Pause | None = None) -> None:
        self.pause = pause
        self._goal: Goal | None = None
        self._rewinding: Iterator[Sequence[int]] | None = None
        self._paid_until: float | None = None

    def run(self) -> None:
        has_not_begun = self.timeline.depth == 0 and (
            not self.pause or self.pause.cause != "breakpoint"
        )
        if has_not_begun and (pause := self._breakpoint()):
            self.stop(pause)
        else:
            self._pursue(lambda _step: False)

    def step(self) -> None:
        self._pursue(lambda _step: True)
        if self._goal:
            self._stops_at(self.timeline.step())

    def step_over(self) -> None:
        """One instruction, with all of the routine that it calls and of any handler before it."""
        outer: Step | None = None

        def reached(step: Step) -> bool:
            nonlocal outer
            if outer is None:
                outer = step if step.kind in _INWARD else None
                return outer is None
            if step.kind not in _OUTWARD or (self.machine.registers[SP] - outer.sp) & SIGN:
                return False
            was_call, outer = outer.kind is CALL, None
            return was_call

        self._pursue(reached)
        if self._goal:
            self._stops_at(self.timeline.step())

    def step_out(self) -> None:
        """Until the present routine or handler returns."""
        depth = 0

        def reached(step: Step) -> bool:
            nonlocal depth
            depth += (step.kind in _INWARD) - (step.kind in _OUTWARD)
            return depth < 0

        self._pursue(reached)

    def step_back(self) -> None:
        self.stop(None if self.timeline.depth else _no_history())
        if self.timeline.depth:
            self.timeline.back()

    def run_back(self) -> None:
        """Until a breakpoint, a watched write or the start of the history."""
        self.stop()
        self._rewinding = self.timeline.rewind()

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
            self._back(self._rewinding)
        if not self._goal:
            return now if self._rewinding else None
        machine, speed = self.machine, self._options.speed
        since = now - _FRAME if self._paid_until is None else self._paid_until
        since = max(since, now - _MAX_DELAY - 1 / speed)
        start = machine.instructions
        end = start + int((now - since) * speed)
        self._run_until(end, deadline)
        if not self.running:
            return None
        self._paid_until = since + (machine.instructions - start) / speed
        return now if machine.instructions < end else self._paid_until + max(_FRAME, 1.01 / speed)

    def _run_until(self, end: int, deadline: float) -> None:
        machine, timeline = self.machine, self.timeline
        last_skipped = end
        if self._start and machine.instructions < (self._start.ends_at or 0):
            last_skipped = min(end, (self._start.ends_at or 0) - 1)
        timeline.forget_laps()
        while self._goal and machine.instructions < end and time.perf_counter() < deadline:
            timeline.stride(end, self._stops_at)
            if self.running:
                timeline.skip_waiting(last_skipped)
        if self._goal and Mistake.LOOP in self._options.mistakes:
            self._stop_if_stuck()

    def _stop_if_stuck(self) -> None:
        """Searching is slow, so the gap between searches doubles, up to a second of the run."""
        now = self.machine.instructions
        if abs(now - self._last_search) < min(self._last_search, PER_SECOND):
            return
        self._last_search = now
        if (loop := endless_loop(self.machine)) and loop not in self._told_loops:
            self._told_loops.add(loop)
            self.stop(Pause("mistake", loop.describe(self.program), loop.first))

    def _pursue(self, goal: Goal) -> None:
        self.stop(_halt() if self.machine.halted else None)
        self._goal = None if self.machine.halted else goal

    def _stops_at(self, step: Step) -> bool:
        if pause := self._reason_to_pause(step):
            self.stop(pause)
        elif self._goal and self._goal(step):
            self.stop(_entry(self.machine) if step.kind is ENTRY else None)
        return self._goal is None

    def _back(self, rewinding: Iterator[Sequence[int]]) -> None:
        written = next(rewinding, None)
        if written is None:
            self.stop(_no_history())
        elif pause := self._watchpoint(written) or self._breakpoint():
            self.stop(pause)

    def _reason_to_pause(self, step: Step) -> Pause | None:
        if found := self._detector.check(step, self._options.mistakes):
            return Pause("mistake", found.message, found.address)
        if self.machine.halted:
            return _halt()
        if self.watched and (pause := self._watchpoint(step.written, step.culprit)):
            return pause
        if self._start and step.kind is not ENTRY and self._ends_the_step(self._start):
            message = _("The step ends here. {note}", note=self._start.note)
            has_returned = self.machine.registers[PC] == self._start.returns_to
            return Pause("scenario", message, step.culprit if has_returned else None)
        return self._breakpoint() if self.breakpoints else None

    def _ends_the_step(self, start: ScenarioStart) -> bool:
        machine = self.machine
        return machine.instructions == start.ends_at or machine.registers[PC] == start.returns_to

    def _watchpoint(self, written: Sequence[int], culprit: int | None = None) -> Pause | None:
        for address in written:
            if address in self.watched:
                message = _("A write to {place}.", place=self.program.name_of(address))
                return Pause("watchpoint", message, culprit, address)
        return None

    def _breakpoint(self) -> Pause | None:
        # It stopped here on arriving, before the handler came in between.
        if self.machine.registers[PC] in self.breakpoints and not self.timeline.has_resumed:
            return Pause("breakpoint", _("At a breakpoint."))
        return None

    def _set_timer(self) -> None:
        options = self._options
        self.timeline.set_pace(min(options.speed / 1000, PER_MS) if options.official else PER_MS)


def _no_history() -> Pause:
    return Pause("history", _("The history goes no further back."))


def _halt() -> Pause:
    return Pause("halt", _("Halted."))


def _entry(machine: SteppedMachine) -> Pause:
    if machine.memory[INTE] & machine.memory[INTS] & TIMER_BIT:
        return Pause("interrupt", _("Entered the handler, for the timer."))
    return Pause("interrupt", _("Entered the handler, for the keyboard."))
