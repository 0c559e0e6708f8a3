"""Choosing when to type a key or call a routine, so that no grade depends on a race.

Each moment is found on a copy of the machine, which leaves the real one as it is.
"""

from itertools import compress, count
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.cpu import JSR
from palpite.cesar.core.layout import INTE, IVET, KEYBOARD_BIT, MASTER_ENABLE, PC, TIMER_BIT, WORD
from palpite.cesar.disassembler import decode
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program, Use

_CALL_TIMEOUT = 250 * PER_MS
_STRIDE = 401  # The least between two looks at a slow kernel. A prime, so as to match no loop.
_KEY_TIMEOUT = 100 * PER_MS
_TICK_MARGIN = 5 * PER_MS
_SWEEP = 40  # Instructions after a tick, which take in the start of most handlers.
_ALL_ENABLED = MASTER_ENABLE | KEYBOARD_BIT | TIMER_BIT


def moment_for_key(clock: Clock, on_tick: bool, keys_before: int) -> int:
    """Clear of the ticks and of their handler, or else, `on_tick`, just when a race would show."""
    if clock.machine.timer_ms is None:
        return clock.now
    period = clock.machine.timer_ms * PER_MS
    if on_tick:  # Each key comes an instruction later than the last, to try each in turn.
        return clock.last_tick + period + keys_before % _SWEEP
    ahead, margin = clock.fork(), min(period // 4, _TICK_MARGIN)
    while ahead.now < clock.now + _KEY_TIMEOUT and not ahead.machine.halted:
        phase = ahead.now - ahead.last_tick
        is_serving = ahead.machine.in_handler or ahead.machine.interrupt_due
        if margin <= phase <= period - margin and not is_serving:
            return ahead.now
        ahead.run_until(ahead.now + 1 + margin // 10)
    return clock.now


class _Readiness(NamedTuple):
    """What makes a moment fit for a call, the most important first."""

    is_outside_handler: bool
    has_booted: bool
    has_interrupts: bool
    in_application: bool
    has_keyboard: bool
    has_timer: bool

    @property
    def is_enough(self) -> bool:
        kernel_allows = self.has_interrupts or self.in_application
        return self.is_outside_handler and self.has_booted and kernel_allows


class CallTimer:
    """Finds when the application next has control."""

    def __init__(self, program: Program, scenario: Scenario) -> None:
        """`program` has the scenario's overlays on it."""
        self._scenario = scenario
        used = compress(count(), program.uses if scenario.overlays else b"")
        code = [at for at in used if program.uses[at] >= Use.CODE and self._is_application(at)]
        self._has_application = bool(code)
        calls = (decode(program.memory, at) for at in code if program.memory[at] & 0xF0 == JSR)
        returns = {(call.end & WORD).to_bytes(2) for call in calls}
        self._returns = {word: program.memory.count(word) for word in returns}

    def moment(self, clock: Clock, max_steps: int) -> int | None:
        """None if a kernel that uses interrupts allows no call within `max_steps` instructions."""
        readiness, soonest = self._best_soon(clock)
        if readiness.is_enough or not self._has_application:
            return soonest
        ahead, end = clock.fork(), clock.now + max(max_steps, _CALL_TIMEOUT)
        machine = ahead.machine
        while ahead.now < end and not machine.halted:
            # The looks grow rarer, so that a long wait costs little more than its instructions.
            strides = 1 + (ahead.now - clock.now) // (32 * _STRIDE)
            ahead.run_until(min(end, ahead.now + strides * _STRIDE))
            if not machine.halted and self._has_booted(machine):
                readiness, moment = self._best_soon(ahead)
                if readiness.is_enough:
                    return moment
                ahead.run_until(min(end, 2 * ahead.now - clock.now))  # That search was slow.
        return None if _has_handler(machine) and not machine.halted else soonest

    def _best_soon(self, clock: Clock) -> tuple[_Readiness, int]:
        """The application may be waiting inside the kernel, for a key.

        Then the best moment is the first with most interrupts on.
        """
        ahead = clock.fork()
        machine = ahead.machine
        readiness = self._readiness(machine, self._has_booted(machine))
        best, best_moment = readiness, clock.now
        while not all(best) and ahead.now < clock.now + _CALL_TIMEOUT and not machine.halted:
            if not ahead.idle:
                ahead.run_until(ahead.now + 1)
            elif ahead.next_tick is not None:  # Its whole idle loop has been seen.
                ahead.run_until(ahead.next_tick)
            else:
                break
            readiness = self._readiness(machine, readiness.has_booted)
            if readiness > best and not machine.halted:
                best, best_moment = readiness, ahead.now
        return best, best_moment

    def _readiness(self, machine: Machine, has_booted: bool) -> _Readiness:
        enabled = machine.memory[INTE] if _has_handler(machine) else _ALL_ENABLED
        in_application = self._is_application(machine.registers[PC])
        return _Readiness(
            not machine.in_handler,
            has_booted or in_application,
            bool(enabled & MASTER_ENABLE),
            in_application or not self._scenario.overlays,
            in_application or bool(enabled & KEYBOARD_BIT),
            in_application or bool(enabled & TIMER_BIT),
        )

    def _has_booted(self, machine: Machine) -> bool:
        """Whether the application is running, or one of its calls has left a return address."""
        if not self._has_application or self._is_application(machine.registers[PC]):
            return True
        links = {(value & WORD).to_bytes(2) for value in machine.registers}
        return any(
            word in links or machine.memory.count(word) > at_first
            for word, at_first in self._returns.items()
        )

    def _is_application(self, address: int) -> bool:
        """The kernel is whichever starts the machine: the student's program, or else an overlay."""
        return self._scenario.is_overlaid(address) != self._scenario.is_overlaid(0)


def _has_handler(machine: Machine) -> bool:
    return any(machine.memory[IVET : IVET + 2])
