"""A machine that moves one step at a time, tells what each step did, and can be put back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from struct import Struct
from typing import Any

from palpite.cesar.core import cpu, layout
from palpite.cesar.core.cpu import JSR, RTI, RTS
from palpite.cesar.core.layout import (
    HALTED,
    INSTRUCTIONS,
    INTE,
    INTS,
    IVET,
    PC,
    RUNNING,
    SIGN,
    SP,
    STOP,
    WORD,
)
from palpite.cesar.machine import Machine, Variant
from palpite.cesar.shadow import JOURNALED, NO_READS, Reads, Shadow

_SOURCES = layout.TIMER_BIT | layout.KEYBOARD_BIT
_CALLS_AND_RETURNS = frozenset(range(JSR, RTI + 8))
# The registers, the rest of the core's state, whether it is halted, and the uncleared bits.
_SAVED = Struct(f"8H{layout.STATE_SIZE - 8}q?B")


class StepKind(Enum):
    PLAIN = auto()
    CALL = auto()
    RETURN = auto()
    ENTRY = auto()  # Into the interrupt handler.
    EXIT = auto()  # RTI.


PLAIN, CALL, RETURN, ENTRY, EXIT = StepKind  # Looking one up in its class takes a tenth of a step.


@dataclass(slots=True)
class Frame:
    """A routine or a handler that has yet to return."""

    sp: int  # With what it must pop on top.
    before: Sequence[int]  # The registers before it was called. The PC is where it returns to.
    sources: int  # The bits of INTS that called a handler. A routine has none.
    entry: int  # The address of its first instruction.
    outer: "Frame | None"
    edited: frozenset[int] = frozenset()  # The registers that a person may have changed meanwhile.


@dataclass(slots=True)
class Step:
    kind: StepKind
    pc: int  # This and `sp` are from before the step.
    sp: int
    written: Sequence[int]  # By the processor, not by the devices.
    reads: Reads
    frame: Frame | None = None  # The one that a call began, or that a return was to end.
    uncleared: int = 0  # For an EXIT, the pending bits of a handler that cleared none of them.

    @property
    def culprit(self) -> int | None:
        """An interrupt may come at any instruction, and what it does is not that instruction's."""
        return None if self.kind is ENTRY else self.pc


Saved = tuple[bytes, Frame | None, bytearray]

_store = bytearray.__setitem__  # Found once, since `super()` would double the cost of a write.


class _Memory(bytearray):
    """Notes the address and the old value of each write, in turn."""

    __slots__ = ("journal",)

    def __init__(self, content: bytes | bytearray, journal: list[int]) -> None:
        super().__init__(content)
        self.journal = journal

    def __setitem__(self, address: Any, byte: Any) -> None:
        self.journal.append(address)
        self.journal.append(self[address])
        _store(self, address, byte)


class SteppedMachine(Machine):
    def __init__(self, memory: bytes | bytearray, variant: Variant = Variant.CESAR16I) -> None:
        super().__init__(memory, variant)
        self.journal: list[int] = []  # Its owner empties it.
        self.memory = _Memory(memory, self.journal)
        self._shadow = Shadow(self.journal)
        self._frame: Frame | None = None
        self._uncleared = 0

    @property
    def pending(self) -> int:
        """The sources for which the next step will enter the handler."""
        return self.memory[INTE] & self.memory[INTS] & _SOURCES if self.interrupt_due else 0

    def step(self) -> Step:
        """Executes one instruction, or else enters the handler."""
        memory, registers, state = self.memory, self.registers, self._state
        pc = registers[PC]
        opcode = memory[pc]
        sources = memory[INTE] & memory[INTS] & _SOURCES and self.pending  # The quick look first.
        state[:8] = registers
        reads = NO_READS if sources else self._shadow.before(memory, state)
        earlier = len(self.journal)
        if sources:
            cpu.run(memory, state, 1, stop_at=memory[IVET] * 256 + memory[IVET + 1])
        else:
            state[STOP] = RUNNING
            cpu.execute(memory, state)
            state[INSTRUCTIONS] += 1
        self.halted = state[STOP] == HALTED
        written = self.journal[earlier::2] if len(self.journal) > earlier else ()
        if written:
            self._shadow.after(written)
        step = Step(PLAIN, pc, registers[SP], written, reads)
        if sources:
            step.kind, self._uncleared = ENTRY, sources
            self._open_frame(state[SP], registers.copy(), sources, state[PC])
        elif opcode in _CALLS_AND_RETURNS:
            self._follow_calls(step, opcode)
        elif self._uncleared and self._uncleared & ~memory[INTS]:
            self._uncleared = 0
        registers[:] = state[:8]
        return step

    def has_pushed(self, step: Step) -> bool:
        """Whether the latest step put something on the stack."""
        sp = self.registers[SP]
        return (step.sp - sp) & WORD in (2, 4) and sp in step.written

    def note_call(self, return_to: int) -> None:
        """For a caller that has just pushed `return_to` itself, as `JSR R7` would."""
        *before, entry = self.registers
        self._open_frame(before[SP], [*before, return_to], 0, entry)
        self.note_set(addresses=(before[SP], before[SP] + 1))

    def note_set(self, registers: Iterable[int] = (), addresses: Iterable[int] = ()) -> None:
        """For what is given a value from outside, which the program may then read."""
        self._shadow.note_set(registers, addresses)

    def note_edit(self, registers: Collection[int], addresses: Collection[int]) -> None:
        """For a change made by hand, for which no handler that is under way is to blame."""
        self.note_set(registers, addresses)
        # Memory may hold a saved register, and moving R6 or the PC may skip its restoring.
        reaches_all = addresses or SP in registers or PC in registers
        edited = frozenset(range(SP) if reaches_all else registers)
        frames = []
        while self._frame:
            frames.append(self._frame)
            self._frame = self._frame.outer
        for frame in reversed(frames):  # Copies, since the history holds the frames as they were.
            self._frame = replace(frame, outer=self._frame, edited=frame.edited | edited)

    def core_state(self) -> layout.State:
        """A copy, on which the core's functions can be tried."""
        return [*self.registers, *self._state[8:]]

    def copy(self) -> "SteppedMachine":
        """One that can run ahead, and leave this one as it is."""
        other = SteppedMachine(self.memory)
        other.restore(self.save())
        return other

    def save(self) -> Saved:
        """All but the memory. Its changes are in the journal, with those of the shadow."""
        packed = _SAVED.pack(*self.registers, *self._state[8:], self.halted, self._uncleared)
        return packed, self._frame, self._shadow.marks

    def restore(self, saved: Saved, journal: Sequence[int] = ()) -> None:
        """Goes back to before the writes of `journal`."""
        packed, self._frame, marks = saved
        if marks is not self._shadow.marks:  # Another machine saved them.
            self._shadow.marks[:] = marks
        *self._state, self.halted, self._uncleared = _SAVED.unpack(packed)
        self.registers[:] = self._state[:8]
        for address, byte in zip(journal[-2::-2], journal[::-2], strict=True):
            if address < JOURNALED:
                self.memory[address] = byte
            else:
                self._shadow.marks[address - JOURNALED] = byte
        self.journal.clear()

    def _follow_calls(self, step: Step, opcode: int) -> None:
        if opcode >= RTS:
            is_rti = opcode >= RTI and self.timer_ms is not None
            step.kind = EXIT if is_rti else RETURN
            step.frame = self._close_frame(step.sp)
            if is_rti:
                step.uncleared, self._uncleared = self._uncleared, 0
        elif step.written:  # A JSR to a register does nothing.
            step.kind = CALL
            link, sp = opcode & 7, self._state[SP]
            before = self.registers.copy()
            # With R7 the way back is on the stack, and with any other it is in that register.
            pushed = self.memory[sp] * 256 + self.memory[(sp + 1) & WORD]
            before[PC] = pushed if link == PC else self._state[link]
            self._open_frame(sp, before, 0, self._state[PC])
            step.frame = self._frame

    def _open_frame(self, sp: int, before: Sequence[int], sources: int, entry: int) -> None:
        outer = self._frame
        while outer and not (sp - outer.sp) & SIGN:  # It was left by a jump, and is written over.
            outer = outer.outer
        self._frame = Frame(sp, before, sources, entry, outer)

    def _close_frame(self, sp: int) -> Frame | None:
        """The frame on top of the stack, since a routine may give up inner ones; else the last."""
        frame = self._frame
        while frame and (frame.sp - sp) & SIGN:
            frame = frame.outer
        if not frame or frame.sp != sp:
            frame = self._frame
        self._frame = frame.outer if frame else None
        return frame
