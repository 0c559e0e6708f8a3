"""A repeatable run: the clock is virtual, and the keys come at fixed times."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from palpite.cesar.clock import PER_MS, Clock, FlatOutClock
from palpite.cesar.core.layout import SP
from palpite.cesar.keys import BACKSPACE, ENTER, ESCAPE, key_codes
from palpite.cesar.machine import Machine
from palpite.errors import BadInput
from palpite.i18n import _

MAX_STEPS = 10_000_000
MAX_WAIT_MS = 3_600_000
KEY_INTERVAL = 250 * PER_MS
PAUSE = None  # Takes a key's turn without typing anything.

_DIRTY_SEED = 16
_DIRTY_STACK = 0xFFF0  # In the display. In free memory, it would hide that R6 was never set.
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


def parse_keys(text: str) -> list[int | None]:
    r"""Key codes and pauses, from text with the escapes \n, \r, \b, \e, \p, \xHH and \\."""
    plain, *pieces = _ESCAPE.split(text)
    keys: list[int | None] = [*key_codes(plain)]
    for escape, plain in zip(pieces[::2], pieces[1::2], strict=True):
        keys += [_unescape(escape), *key_codes(plain)]
    return keys


def time_to_type(keys: Sequence[int | None]) -> int:
    """In instructions, with a turn after the last key for the program to answer it."""
    return (len(keys) + 1) * KEY_INTERVAL if keys else 0


def start_dirty(machine: Machine) -> None:
    """As the official simulator may start, but the same each time."""
    machine.soil(Random(_DIRTY_SEED))
    machine.registers[SP] = _DIRTY_STACK


def run_headless(
    machine: Machine,
    keys: Sequence[int | None] = (),
    max_steps: int = MAX_STEPS,
    make_clock: Callable[[Machine], Clock] = FlatOutClock,
    wait_ms: int | None = None,
) -> Result:
    """Runs until HLT or `max_steps`. With keys or `wait_ms`, until their time is up at most."""
    clock = make_clock(machine)
    is_timed = bool(keys) or wait_ms is not None
    end = min(max_steps, time_to_type(keys) + (wait_ms or 0) * PER_MS) if is_timed else max_steps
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
