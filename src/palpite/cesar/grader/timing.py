"""When a key or a call comes, so that no grade hangs on where a wait happened to end.

Each moment is found on a copy of the machine, which leaves the real one as it is.
"""

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.layout import INTE, IVET, KEYBOARD_BIT, MASTER_ENABLE, PC, TIMER_BIT
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.machine import Machine

_CALL_PATIENCE = 250 * PER_MS
_KEY_PATIENCE = 100 * PER_MS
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
    ahead, margin = _fork(clock), min(period // 4, _TICK_MARGIN)
    while ahead.now < clock.now + _KEY_PATIENCE and not ahead.machine.halted:
        phase = ahead.now - ahead.last_tick
        is_serving = ahead.machine.in_handler or ahead.machine.interrupt_due
        if margin <= phase <= period - margin and not is_serving:
            return ahead.now
        ahead.run_until(ahead.now + 1 + margin // 10)
    return clock.now


def moment_for_call(clock: Clock, scenario: Scenario) -> int:
    """When the application next has control.

    It may be waiting inside the kernel, for a key. Then, the first moment with most interrupts on.
    """
    ahead = _fork(clock)
    machine = ahead.machine
    best, best_moment = _readiness(machine, scenario), clock.now
    while not all(best) and ahead.now < clock.now + _CALL_PATIENCE and not machine.halted:
        if not ahead.idle:
            ahead.run_until(ahead.now + 1)
        elif ahead.next_tick is not None:  # Its whole lap has been seen.
            ahead.run_until(ahead.next_tick)
        else:
            break
        if (readiness := _readiness(machine, scenario)) > best and not machine.halted:
            best, best_moment = readiness, ahead.now
    return best_moment


def _readiness(machine: Machine, scenario: Scenario) -> tuple[bool, bool, bool, bool, bool]:
    """What makes a moment fit for a call, the most important first."""
    has_handler = any(machine.memory[IVET : IVET + 2])
    enabled = machine.memory[INTE] if has_handler else _ALL_ENABLED
    # The kernel is whichever starts the machine: the hand-in, or else an overlay.
    in_application = scenario.is_overlaid(machine.registers[PC]) != scenario.is_overlaid(0)
    return (
        not machine.in_handler,
        bool(enabled & MASTER_ENABLE),
        in_application or not scenario.overlays,
        in_application or bool(enabled & KEYBOARD_BIT),
        in_application or bool(enabled & TIMER_BIT),
    )


def _fork(clock: Clock) -> Clock:
    return clock.fork(Machine(clock.machine.memory))
