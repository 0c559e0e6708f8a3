"""Virtual time: fires a machine's timer, and skips the time that its program spends waiting.

A program that comes back to the very same registers, flags and memory will go round that loop until
a key or a tick disturbs it. Whole laps can then be counted instead of run, and nothing, not even
the counters, shows the difference.
"""

from dataclasses import dataclass
from typing import NamedTuple

from palpite.cesar import compiled
from palpite.cesar.core.layout import NOWHERE, PC
from palpite.cesar.machine import Machine, Stop

PER_SECOND = 40_000  # Instructions, which are the unit of time. The official simulator's top speed.
PER_MS = PER_SECOND // 1000

# As in Brent's cycle search, each mark that is not met again gives way to one that lasts twice as
# long. These bound that span, and so the longest lap that can be found.
_FIRST_SPAN = 8
_LAST_SPAN = 4096
SPAN_PER_COMPARISON = 128  # Comparing all of memory at every turn would slow a tight, busy loop.
_SEARCH = 20_000  # Instructions among which to look for a lap, between two sprints.
_SPRINT = 20_000_000


@dataclass
class _Mark:
    """A moment that the program may come back to."""

    snapshot: tuple[object, ...]
    address: int
    instructions: int
    accesses: int
    span: int
    comparisons_left: int


class Lap(NamedTuple):
    instructions: int
    accesses: int


class Clock:
    """Drives `machine`, which nothing else may change meanwhile."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._start = machine.instructions
        self.last_tick = 0
        self._mark: _Mark | None = None
        self._lap: Lap | None = None

    @property
    def now(self) -> int:
        return self.machine.instructions - self._start

    @property
    def idle(self) -> bool:
        """Whether the program is known to do nothing new before the next key or tick."""
        return self._lap is not None

    @property
    def next_tick(self) -> int | None:
        """When the timer fires next; None if it has no way to affect the program."""
        period = self.machine.timer_ms
        if period is None or (self.idle and self.machine.tick_pending):
            return None
        return self.last_tick + period * PER_MS

    def fork(self, twin: Machine | None = None) -> "Clock":
        """A clock for a copy of the machine, or for `twin`, which goes on from this moment."""
        twin = twin or Machine(self.machine.memory)
        twin.imitate(self.machine)
        clock = Clock(twin)
        clock._start, clock.last_tick = self._start, self.last_tick
        return clock

    def press(self, code: int) -> bool:
        """Types a key. False if it was lost."""
        taken = self.machine.press(code)
        if taken:
            self._mark = self._lap = None
        return taken

    def run_until(self, deadline: int) -> None:
        while self.now < deadline and not self.machine.halted:
            tick = self.next_tick
            budget = (deadline if tick is None else min(deadline, tick)) - self.now
            if self._lap:
                self._skip(self._lap, budget)
            else:
                self._search(budget)
            self._fire_timer(heard=tick is not None)

    def _fire_timer(self, heard: bool) -> None:
        period, elapsed = self.machine.timer_ms, self.now - self.last_tick
        if period is None or elapsed < period * PER_MS:
            return
        # Unheard ticks were skipped with the laps, but they still set the timer's phase.
        self.last_tick = self.now - (0 if heard else elapsed % (period * PER_MS))
        if not self.machine.tick_pending:
            self.machine.tick()
            self._mark = self._lap = None

    def _skip(self, lap: Lap, budget: int) -> None:
        # At least one instruction is really run: a lap may end by entering a handler, which a run
        # that is out of budget leaves for later.
        laps = (budget - 1) // lap.instructions
        self.machine.count(laps * lap.instructions, laps * lap.accesses)
        self.machine.run(budget - laps * lap.instructions)

    def _search(self, budget: int) -> None:
        """Runs up to `budget` instructions, looking out for a return to the mark."""
        machine, mark = self.machine, self._current_mark()
        stop = machine.run(
            min(budget, mark.instructions + mark.span - machine.instructions),
            stop_at=mark.address if mark.comparisons_left else NOWHERE,
            watch_timer=True,
        )
        if stop is Stop.TIMER_CHANGED:  # Laps that touch the timer cannot be skipped.
            mark.comparisons_left = 0
        elif stop is Stop.BREAKPOINT:
            mark.comparisons_left -= 1
            if machine.snapshot() == mark.snapshot:
                self._lap = Lap(
                    machine.instructions - mark.instructions, machine.accesses - mark.accesses
                )

    def _current_mark(self) -> _Mark:
        machine, mark = self.machine, self._mark
        if mark is None or machine.instructions >= mark.instructions + mark.span:
            span = min(2 * mark.span, _LAST_SPAN) if mark else _FIRST_SPAN
            mark = self._mark = _Mark(
                snapshot=machine.snapshot(),
                address=machine.registers[PC],
                instructions=machine.instructions,
                accesses=machine.accesses,
                span=span,
                comparisons_left=1 + span // SPAN_PER_COMPARISON,
            )
        return mark


class FlatOutClock(Clock):
    """Keeps the same time as `Clock`, for a machine that nobody watches.

    Looking for laps to skip costs more than the compiled core takes to run them. With that core
    it only looks now and then, for a program that will wait for ever.
    """

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        machine.flat_out = True

    def run_until(self, deadline: int) -> None:
        while self.now < deadline and not self.machine.halted:
            super().run_until(min(deadline, self.now + _SEARCH))
            if self.idle and self.next_tick is None:
                super().run_until(deadline)
            elif compiled.CORE.loaded:
                self.sprint(min(deadline, self.now + _SPRINT))

    def sprint(self, deadline: int, stop_at: int = NOWHERE) -> bool:
        """Runs every instruction up to `deadline`. True if the PC came to `stop_at` first."""
        machine = self.machine
        while self.now < deadline and not machine.halted:
            self._mark = self._lap = None
            period = (machine.timer_ms or 0) * PER_MS
            # While one tick is pending others change nothing, so there is no need to stop for them.
            heard = period and not machine.tick_pending
            end = min(deadline, self.last_tick + period) if heard else deadline
            stop = machine.run(end - self.now, stop_at=stop_at, watch_timer=True)
            if period:  # They still set the phase. The last instruction may have changed the timer.
                self.last_tick += max(self.now - 1 - self.last_tick, 0) // period * period
            self._fire_timer(heard=True)
            if stop is not Stop.HALTED and machine.registers[PC] == stop_at:
                return True
        return False

    def notice_changes(self) -> None:
        """To be called after changing the machine from outside."""
        self._mark = self._lap = None
        self._fire_timer(heard=True)
