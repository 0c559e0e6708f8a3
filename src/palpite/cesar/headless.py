"""A repeatable run: the clock is virtual, and the keys come at fixed times."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from palpite.cesar import compiled
from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.layout import NOWHERE, PC
from palpite.cesar.keys import BACKSPACE, ENTER, ESCAPE, key_codes
from palpite.cesar.machine import Machine, Stop
from palpite.errors import BadInput
from palpite.i18n import _

MAX_STEPS = 10_000_000
KEY_INTERVAL = 250 * PER_MS
PAUSE = None  # Takes a key's turn without typing anything.

_SEARCH = 20_000  # Instructions among which to look for a lap, between two sprints.
_SPRINT = 20_000_000

_ESCAPES = {"n": ENTER, "r": ENTER, "b": BACKSPACE, "e": ESCAPE, "p": PAUSE, "\\": ord("\\")}
_ESCAPE = re.compile(r"\\(x[0-9A-Fa-f]{2}|.?)", re.DOTALL)


@dataclass(frozen=True)
class Result:
    halted: bool
    instructions: int
    accesses: int
    registers: list[int]
    flags: Mapping[str, int]
    display: str
    screens: list[str]  # The display just before each key, and at the end.
    lost_keys: int  # Typed while the program still held the one before.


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
            end = min(deadline, self._last_tick + period) if heard else deadline
            stop = machine.run(end - self.now, stop_at=stop_at, watch_timer=True)
            if period:  # They still set the phase. The last instruction may have changed the timer.
                self._last_tick += max(self.now - 1 - self._last_tick, 0) // period * period
            self._fire_timer(heard=True)
            if stop is not Stop.HALTED and machine.registers[PC] == stop_at:
                return True
        return False

    def notice_changes(self) -> None:
        """To be called after changing the machine from outside."""
        self._mark = self._lap = None
        self._fire_timer(heard=True)


def parse_keys(text: str) -> list[int | None]:
    r"""Key codes and pauses, from text with the escapes \n, \r, \b, \e, \p, \xHH and \\."""
    plain, *pieces = _ESCAPE.split(text)
    keys: list[int | None] = [*key_codes(plain)]
    for escape, plain in zip(pieces[::2], pieces[1::2], strict=True):
        keys += [_unescape(escape), *key_codes(plain)]
    return keys


def run_headless(
    machine: Machine,
    keys: Sequence[int | None] = (),
    max_steps: int = MAX_STEPS,
    make_clock: Callable[[Machine], Clock] = FlatOutClock,
) -> Result:
    """Runs until HLT, `max_steps` or, if there are keys, one interval after the last."""
    clock = make_clock(machine)
    end = min(max_steps, (len(keys) + 1) * KEY_INTERVAL) if keys else max_steps
    screens, lost_keys = [], 0
    for moment, key in zip(range(KEY_INTERVAL, end, KEY_INTERVAL), keys, strict=False):
        clock.run_until(moment)
        if key is not None and not machine.halted:
            screens.append(machine.display)
            lost_keys += not clock.press(key)
    clock.run_until(end)
    return Result(
        halted=machine.halted,
        instructions=machine.instructions,
        accesses=machine.accesses,
        registers=list(machine.registers),
        flags=machine.flags,
        display=machine.display,
        screens=[*screens, machine.display],
        lost_keys=lost_keys,
    )


def _unescape(escape: str) -> int | None:
    if escape in _ESCAPES:
        return _ESCAPES[escape]
    if len(escape) > 1:
        return int(escape[1:], 16)
    message = _(
        "{escape} is not a key. The escapes are {known}.",
        escape="\\" + escape,
        known=r"\n (Enter), \b (Backspace), \e (Esc), \p (250 ms), \xHH, \\",
    )
    raise BadInput("unknown_escape", message)
