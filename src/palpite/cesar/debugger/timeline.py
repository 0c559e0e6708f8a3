"""A machine that moves one step at a time, forwards or back, with its timer and its keyboard."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil
from struct import Struct
from typing import Any, NamedTuple

from palpite.cesar.clock import PER_MS
from palpite.cesar.core.layout import (
    INTE,
    INTS,
    IVET,
    KEYBOARD_BIT,
    PC,
    SP,
    TIMDT,
    TIMER_BIT,
)
from palpite.cesar.instructions import BY_NAME, FLAG_BITS
from palpite.cesar.live import MAX_QUEUED_KEYS, PATIENCE, UNREAD_PATIENCE
from palpite.cesar.machine import Machine

HISTORY = 20_000  # Steps, so at least half as many instructions: entering a handler is one too.

_JSR, _RTS, _RTI = (BY_NAME[name].opcode for name in ("JSR", "RTS", "RTI"))
# Registers, flags, halted, the two counters, the last tick, the keyboard's freeing, uncleared bits.
_SAVED = Struct("8H4s?4qB")
_FIRST_SPAN = 16


class StepKind(Enum):
    PLAIN = auto()
    CALL = auto()
    RETURN = auto()
    ENTRY = auto()  # Into the interrupt handler.
    EXIT = auto()  # RTI.


class RecordedStep(NamedTuple):
    kind: StepKind
    pc: int  # This and `sp` are from before the step.
    sp: int
    written: Sequence[int] = ()  # By the processor, not by the devices.
    uncleared: int = 0  # For an EXIT, the pending bits of a handler that cleared none of them.

    @property
    def culprit(self) -> int | None:
        """An interrupt may come at any instruction, and what it does is not that instruction's."""
        return None if self.kind is StepKind.ENTRY else self.pc


class Key(NamedTuple):
    code: int
    due: int | None = None  # A key that was stepped back over comes again at the same moment.


class _Memory(bytearray):
    """Notes the address and the old value of each write, in turn."""

    journal: list[int]

    def __setitem__(self, address: Any, byte: Any) -> None:
        self.journal += (address, self[address])
        bytearray.__setitem__(self, address, byte)


@dataclass(slots=True)
class _Undo:
    saved: bytes
    journal: tuple[int, ...] = ()
    keys: tuple[Key, ...] = ()
    lap: "_Lap | None" = None  # If this stands for `laps` laps that were skipped.
    laps: int = 0


class _Lap(NamedTuple):
    instructions: int
    accesses: int


class _Mark(NamedTuple):
    """A moment that a waiting program comes back to. `clock` explains the search."""

    registers: list[int]
    snapshot: tuple[object, ...]
    instructions: int
    accesses: int
    span: int


class Timeline:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.per_ms: float = PER_MS  # Instructions in a millisecond of the timer's.
        self.keys: deque[Key] = deque()
        self._memory = machine.memory = _Memory(machine.memory)
        self._memory.journal = []
        self._history: deque[_Undo] = deque(maxlen=HISTORY)
        self._last_tick = 0
        self._keyboard_freed = 0
        self._uncleared = 0
        self._mark: _Mark | None = None

    @property
    def depth(self) -> int:
        """At least so many steps can be undone."""
        return len(self._history)

    @property
    def pending(self) -> int:
        """The sources for which the next step will enter the handler."""
        if not self.machine.interrupt_due:
            return 0
        return self._memory[INTE] & self._memory[INTS] & (TIMER_BIT | KEYBOARD_BIT)

    @property
    def until_tick(self) -> int:
        period = ceil((self.machine.timer_ms or 0) * self.per_ms)
        return self._last_tick + period - self.machine.instructions

    def step(self) -> RecordedStep:
        undo = self._remember()
        if self.keys and self._wants_key():
            self.press(self.keys.popleft().code)
        step = self._execute()
        if self.until_tick <= 0:
            self._last_tick, self._mark = self.machine.instructions, None
            self.machine.tick()
        self._file(undo)
        return step

    def back(self) -> Sequence[int]:
        """Undoes a step, with any tick or key that came with it, and says where it had written."""
        undo = self._history.pop()
        self._restore(undo)
        if undo.lap:  # Of the laps that were skipped, the last is run after all.
            self._skip(undo.lap, undo.laps - 1)
            for _ in range(undo.lap.instructions):
                again = self._remember()
                self._execute()
                self._file(again)
            return self.back()
        return undo.journal[::2]

    def press(self, code: int) -> bool:
        """Types a key now. False if it was lost."""
        if not self.machine.press(code):
            return False
        self._keyboard_freed, self._mark = self.machine.instructions, None
        if self._history:
            self._history[-1].keys += (Key(code, self.machine.instructions),)
            self._file(self._history[-1])
        self._memory.journal.clear()
        return True

    def queue(self, codes: Sequence[int]) -> None:
        """Keeps keys until the program is ready for each."""
        self.keys.extend(map(Key, codes[: max(MAX_QUEUED_KEYS - len(self.keys), 0)]))

    def edit(self, registers: dict[int, int], memory: dict[int, int]) -> None:
        """A change made by hand, which is undone like a step."""
        undo = self._remember()
        for number, word in registers.items():
            self.machine.registers[number] = word
        for address, byte in memory.items():
            self._memory[address] = byte
        self.machine.halted &= PC not in registers
        self._file(undo)

    def forget_laps(self) -> None:
        """What ran so far no longer shows that a lap can be skipped: a breakpoint may be new."""
        self._mark = None

    def skip_waiting(self, limit: int) -> None:
        """Call after each step. If the program only waits, counts laps instead of running them."""
        machine, mark = self.machine, self._mark
        now = machine.instructions
        if mark and machine.registers == mark.registers and machine.snapshot() == mark.snapshot:
            lap = _Lap(now - mark.instructions, machine.accesses - mark.accesses)
            limit = min(limit, self.until_tick - 1)
            if self.keys and not machine.key_waiting:
                if self.keys[0].due is None and not machine.key_unread:
                    self._keyboard_freed = now - PATIENCE  # It is done with the last key.
                limit = min(limit, self._key_due() - now)
            self._skip(lap, limit // lap.instructions)
            self._mark = None
        elif not mark or now >= mark.instructions + mark.span:
            span = 2 * mark.span if mark else _FIRST_SPAN
            self._mark = _Mark(
                [*machine.registers], machine.snapshot(), now, machine.accesses, span
            )

    def _skip(self, lap: _Lap, laps: int) -> None:
        if laps > 0:
            undo = self._remember()
            undo.lap, undo.laps = lap, laps
            self.machine.count(laps * lap.instructions, laps * lap.accesses)

    def _wants_key(self) -> bool:
        return not self.machine.key_waiting and self.machine.instructions >= self._key_due()

    def _key_due(self) -> int:
        if (due := self.keys[0].due) is not None:
            return due
        return self._keyboard_freed + (UNREAD_PATIENCE if self.machine.key_unread else PATIENCE)

    def _execute(self) -> RecordedStep:
        machine, memory = self.machine, self._memory
        pc, sp = machine.registers[PC], machine.registers[SP]
        opcode, pending, kind, uncleared = memory[pc], self.pending, StepKind.PLAIN, 0
        if machine.key_waiting:
            self._keyboard_freed = machine.instructions
        if pending:
            machine.run(1, stop_at=memory[IVET] * 256 + memory[IVET + 1])
            kind, self._uncleared, self._mark = StepKind.ENTRY, pending, None
        else:
            machine.run(1)
        written = memory.journal[::2]
        if TIMDT in written:
            self._mark = None
        if self._uncleared & ~memory[INTS]:
            self._uncleared = 0
        if not pending and _JSR <= opcode < _RTI + 8:
            if opcode >= _RTI:
                kind, uncleared, self._uncleared = StepKind.EXIT, self._uncleared, 0
            elif opcode >= _RTS:
                kind = StepKind.RETURN
            elif written:  # A JSR to a register does nothing.
                kind = StepKind.CALL
        return RecordedStep(kind, pc, sp, written, uncleared)

    def _remember(self) -> _Undo:
        machine = self.machine
        saved = _SAVED.pack(
            *machine.registers,
            bytes(machine.flags.values()),
            machine.halted,
            machine.instructions,
            machine.accesses,
            self._last_tick,
            self._keyboard_freed,
            self._uncleared,
        )
        self._history.append(undo := _Undo(saved))
        return undo

    def _file(self, undo: _Undo) -> None:
        if journal := self._memory.journal:
            undo.journal += tuple(journal)
            journal.clear()

    def _restore(self, undo: _Undo) -> None:
        machine, saved = self.machine, _SAVED.unpack(undo.saved)
        machine.registers[:] = saved[:8]
        flags, machine.halted, instructions, accesses = saved[8:12]
        self._last_tick, self._keyboard_freed, self._uncleared = saved[12:]
        machine.flags = dict(zip(FLAG_BITS, flags, strict=True))
        machine.count(instructions - machine.instructions, accesses - machine.accesses)
        for address, byte in zip(undo.journal[-2::-2], undo.journal[::-2], strict=True):
            self._memory[address] = byte
        self._memory.journal.clear()
        self.keys.extendleft(reversed(undo.keys))
        self._mark = None
