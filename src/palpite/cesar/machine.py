"""A Cesar computer. Its caller owns the clock and the keyboard."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from random import Random

from palpite.cesar import compiled
from palpite.cesar.core import cpu, layout
from palpite.cesar.instructions import FLAG_BITS

DEFAULT_TIMER_MS = 100
_DRAWN = bytes(code if 0x20 <= code <= 0x7E else 0x20 for code in range(256))


class Variant(StrEnum):
    CESAR16I = "cesar16i"
    CESAR16 = "cesar16"  # The original: no interrupts and no timer.


class Stop(IntEnum):
    """Why a run ended."""

    OUT_OF_BUDGET = layout.OUT_OF_BUDGET
    HALTED = layout.HALTED
    BREAKPOINT = layout.BREAKPOINT
    TIMER_CHANGED = layout.TIMER_CHANGED
    NOTICED = layout.NOTICED


class Machine:
    """`memory`, `registers` (R0 to R7), `flags` and `halted` may be changed between runs.

    Set `flat_out` on a machine that nobody watches in real time: once it has run for long it moves
    to the compiled core, with a pause to load it.
    """

    def __init__(self, memory: bytes | bytearray, variant: Variant = Variant.CESAR16I) -> None:
        if len(memory) != layout.MEMORY_SIZE:
            raise ValueError(f"Cesar has {layout.MEMORY_SIZE} bytes of memory, not {len(memory)}")
        self.memory = bytearray(memory)
        self.registers = [0] * 8
        self.halted = False
        self.flat_out = False
        self._state = [0] * layout.STATE_SIZE
        self._state[layout.FLAGS] = layout.Z
        self._state[layout.HAS_INTERRUPTS] = int(variant == Variant.CESAR16I)
        self._state[layout.BYTE_WIDE] = 0xFFC0 if variant == Variant.CESAR16I else layout.TECST

    @property
    def flags(self) -> Mapping[str, int]:
        """N, Z, V and C, each 0 or 1. To change them, assign a whole mapping."""
        return {name: int(self._state[layout.FLAGS] & bit > 0) for name, bit in FLAG_BITS.items()}

    @flags.setter
    def flags(self, flags: Mapping[str, int]) -> None:
        self._state[layout.FLAGS] = sum(FLAG_BITS[name] for name in flags if flags[name])

    @property
    def instructions(self) -> int:
        return self._state[layout.INSTRUCTIONS]

    @property
    def accesses(self) -> int:
        return self._state[layout.ACCESSES]

    @property
    def display(self) -> str:
        return self.memory[layout.VISOR :].translate(_DRAWN).decode("ascii")

    @property
    def timer_ms(self) -> int | None:
        """How often `tick` should be called; None if this variant has no timer."""
        if not self._state[layout.HAS_INTERRUPTS]:
            return None
        return self.memory[layout.TIMDT] or DEFAULT_TIMER_MS

    @property
    def tick_pending(self) -> bool:
        """Whether the program has yet to clear the last tick, so another would change nothing."""
        return bool(self.memory[layout.INTS] & layout.TIMER_BIT)

    @property
    def key_waiting(self) -> bool:
        """Whether a key pressed now would be lost."""
        return bool(self.memory[layout.TECST] & layout.KEY_WAITING)

    @property
    def key_unread(self) -> bool:
        """Whether the program has yet to read the last key, even if it has cleared the status."""
        return bool(self._state[layout.KEY_UNREAD])

    @property
    def interrupt_due(self) -> bool:
        """Whether the next instruction will be the handler's first, not the one at the PC."""
        enabled = bool(self.memory[layout.INTE] & layout.MASTER_ENABLE)
        return enabled and cpu.interrupt_is_pending(self.memory, self._state)

    @property
    def in_handler(self) -> bool:
        return bool(self._state[layout.IN_HANDLER])

    def imitate(self, other: "Machine") -> None:
        """Takes on all of another's state, to find out what it would do next."""
        self.memory, self.registers = bytearray(other.memory), other.registers.copy()
        self.halted, self._state = other.halted, other._state.copy()

    def soil(self, rng: Random) -> None:
        """Leaves R0 to R6 and the flags as the official simulator may, after another program."""
        self.registers[: layout.PC] = [rng.randint(1, layout.WORD) for _ in range(layout.PC)]
        # Each is the opposite of a new machine's, so that relying on any of them shows.
        self.flags = {"N": 1, "Z": 0, "V": 1, "C": 1}

    def run(self, budget: int, *, stop_at: int = layout.NOWHERE, watch_timer: bool = False) -> Stop:
        """Executes up to `budget` instructions.

        Stops early at HLT, when the PC next comes to `stop_at`, and, with `watch_timer`, after
        the program changes the timer's period or its pending bit.
        """
        if self.halted:
            return Stop.HALTED
        state = self._state
        state[:8] = [register & layout.WORD for register in self.registers]
        state[layout.WATCH_TIMER] = watch_timer
        # Compiled code would write straight to the bytes, behind the back of a subclass.
        may_compile = self.flat_out and type(self.memory) is bytearray
        run = compiled.CORE.run if may_compile else cpu.run
        stop = run(self.memory, state, budget, stop_at)
        self.registers[:] = state[:8]
        self.halted = stop == layout.HALTED
        return Stop(stop)

    def press(self, code: int) -> bool:
        """Types a key. False if it was lost: the machine holds one key, and none once halted."""
        if self.halted or self.key_waiting:
            return False
        self.memory[layout.TECDT] = code & 0xFF
        self.memory[layout.TECST] |= layout.KEY_WAITING
        self._state[layout.KEY_UNREAD] = 1
        self._request(layout.KEYBOARD_BIT)
        return True

    def tick(self) -> None:
        """The timer fires."""
        self._request(layout.TIMER_BIT)

    def snapshot(self) -> tuple[object, ...]:
        """All that decides what the program does next. The counters are no part of it."""
        return (*self.registers, self._state[layout.FLAGS], bytes(self.memory))

    def count(self, instructions: int, accesses: int) -> None:
        """Counts work that was skipped because it would have changed nothing else."""
        self._state[layout.INSTRUCTIONS] += instructions
        self._state[layout.ACCESSES] += accesses

    def _request(self, source: int) -> None:
        if self._state[layout.HAS_INTERRUPTS] and not self.halted:
            self.memory[layout.INTS] |= source
