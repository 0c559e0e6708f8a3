"""A machine that moves one step at a time, forwards or back, with its timer and its keyboard."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, SPAN_PER_COMPARISON, Lap
from palpite.cesar.core.alu import MOV
from palpite.cesar.core.layout import PC, SP, TIMDT, WORD
from palpite.cesar.live import MAX_QUEUED_KEYS, PATIENCE, UNREAD_PATIENCE
from palpite.cesar.machine import DEFAULT_TIMER_MS
from palpite.cesar.shadow import JOURNALED
from palpite.cesar.stepping import ENTRY, EXIT, Saved, Step, SteppedMachine

HISTORY = 20_000  # Steps, so at least half as many instructions: entering a handler is one too.

_FIRST_SPAN = 16
_STRIDE = 50
_LARGEST_PUSH = 1024  # In bytes, as by a SUB that makes room for a routine's variables.


class Key(NamedTuple):
    code: int
    due: int | None = None  # A scenario's key, or one that was stepped back over, has its moment.


@dataclass(slots=True)
class _Undo:
    saved: Saved
    last_tick: int
    keyboard_freed: int
    has_resumed: bool
    stack_base: int
    steps: int = 1
    journal: tuple[int, ...] = ()
    keys: tuple[Key, ...] = ()
    lap: Lap | None = None  # If this stands for `laps` laps that were skipped.
    laps: int = 0


class _Mark(NamedTuple):
    """A moment that a waiting program comes back to. `clock` explains the search."""

    registers: list[int]
    snapshot: tuple[object, ...]
    instructions: int
    accesses: int
    span: int


class Timeline:
    def __init__(self, machine: SteppedMachine, last_tick: int = 0) -> None:
        self.machine = machine
        self.keys: deque[Key] = deque()
        self.has_resumed = False  # Whether an RTI has just come back to what it had interrupted.
        self.stack_base = machine.registers[SP]  # Where R6 was when its stack was empty.
        self._history: deque[_Undo] = deque()
        self.depth = 0  # At least so many steps can be undone.
        self._last_tick = last_tick
        self._keyboard_freed = machine.instructions
        self._mark: _Mark | None = None
        self._comparisons_left = 0
        self.set_pace(PER_MS)

    @property
    def until_tick(self) -> int:
        return self._last_tick + self._period - self.machine.instructions

    @property
    def stack_size(self) -> int:
        """In bytes."""
        return (self.stack_base - self.machine.registers[SP]) & WORD

    def set_pace(self, per_ms: float) -> None:
        """How many instructions make a millisecond of the timer's."""
        self._per_ms = per_ms
        self._notice_timer()

    def step(self) -> Step:
        return self.stride(0, lambda _step: True)

    def stride(self, until: int, stops: Callable[[Step], bool]) -> Step:
        """One step or a few, up to one that `stops` it or to the count `until`. Gives the last.

        They share one record in the history, since making a record takes longer than a step.
        """
        machine, undo, period = self.machine, self._remember(), self._period
        mark, now = self._mark, machine.instructions
        sought = mark.registers if mark and self._comparisons_left else []
        end = min(until, now + _STRIDE, self._last_tick + period)
        if self._seeks_laps:
            end = min(end, mark.instructions + mark.span if mark else now)
        if self.keys and self._may_type():
            end = min(end, self._key_due())  # So the step that gets a key is alone in its stride.
            if now >= self._key_due():
                self.press(self.keys.popleft().code)
        steps, most_steps = 0, end - now
        while True:
            step = self._execute()
            steps += 1
            if stops(step) or steps >= most_steps or machine.halted:
                break
            if machine.registers == sought or self._period != period:
                break
        if self.until_tick <= 0:
            self._last_tick, self._mark = machine.instructions, None
            machine.tick()
        undo.steps = steps
        self._file(undo)
        self.depth += undo.steps - 1
        while self.depth - self._history[0].steps >= HISTORY:
            self.depth -= self._history.popleft().steps
        return step

    def back(self) -> Sequence[int]:
        """Undoes a step, with any tick or key that came with it, and says where it had written."""
        undo = self._undo()
        if not undo.lap and undo.steps == 1:
            return [address for address in undo.journal[::2] if address < JOURNALED]
        # The steps of a stride, or of the last of some skipped laps, are run again one by one.
        if undo.lap:
            self._skip(undo.lap, undo.laps - 1)
        for _ in range(undo.lap.instructions if undo.lap else undo.steps):
            again = self._remember()
            self._execute()
            self._file(again)
        return self.back()

    def rewind(self) -> Iterator[Sequence[int]]:
        """Goes `back` again and again. Of laps that are all alike, it shows only one."""
        while self._history:
            lap, laps = self._history[-1].lap, self._history[-1].laps
            for _ in range(lap.instructions if lap else 1):
                yield self.back() if self._history else ()
            if laps > 1 and self._history:
                self._undo()

    def press(self, code: int) -> bool:
        """Types a key now. False if it was lost."""
        if not self.machine.press(code):
            return False
        self._keyboard_freed, self._mark = self.machine.instructions, None
        if self._history:
            self._history[-1].keys += (Key(code, self.machine.instructions),)
            self._file(self._history[-1])
        self.machine.journal.clear()
        return True

    def queue(self, codes: Sequence[int]) -> None:
        """Keeps keys until the program is ready for each."""
        self.keys.extend(map(Key, codes[: max(MAX_QUEUED_KEYS - len(self.keys), 0)]))

    def edit(self, registers: dict[int, int], memory: dict[int, int]) -> None:
        """A change made by hand, which is undone like a step."""
        undo, old_sp = self._remember(), self.machine.registers[SP]
        for number, word in registers.items():
            self.machine.registers[number] = word
        for address, byte in memory.items():
            self.machine.memory[address] = byte
        self.machine.note_edit(registers, memory)
        self.machine.halted &= PC not in registers
        self._follow_stack(old_sp, may_push=False)
        self._notice_timer()
        self._file(undo)

    def forget_laps(self) -> None:
        """What ran so far no longer shows that a lap can be skipped: a breakpoint may be new."""
        self._mark = None

    def skip_waiting(self, until: int) -> None:
        """Call after each stride. If the program only waits, counts laps and does not run them."""
        if not self._seeks_laps:
            return
        machine, mark = self.machine, self._mark
        now = machine.instructions
        is_alike = mark and self._comparisons_left and machine.registers == mark.registers
        self._comparisons_left -= bool(is_alike)
        if mark and is_alike and machine.snapshot() == mark.snapshot:
            lap = Lap(now - mark.instructions, machine.accesses - mark.accesses)
            limit = min(until - now, self.until_tick - 1)
            if self.keys and self._may_type():
                if self.keys[0].due is None and not machine.key_unread:
                    self._keyboard_freed = now - PATIENCE  # It is done with the last key.
                limit = min(limit, self._key_due() - now)
            self._skip(lap, limit // lap.instructions)
            self._mark = None
        elif not mark or now >= mark.instructions + mark.span:
            span = 2 * mark.span if mark else _FIRST_SPAN
            self._comparisons_left = 1 + span // SPAN_PER_COMPARISON
            self._mark = _Mark(
                [*machine.registers], machine.snapshot(), now, machine.accesses, span
            )

    def _skip(self, lap: Lap, laps: int) -> None:
        if laps > 0:
            undo = self._remember()
            undo.lap, undo.laps = lap, laps
            self.machine.count(laps * lap.instructions, laps * lap.accesses)

    def _may_type(self) -> bool:
        """A key with a moment of its own comes then, even if it is to be lost."""
        return self.keys[0].due is not None or not self.machine.key_waiting

    def _key_due(self) -> int:
        if (due := self.keys[0].due) is not None:
            return due
        return self._keyboard_freed + (UNREAD_PATIENCE if self.machine.key_unread else PATIENCE)

    def _execute(self) -> Step:
        machine = self.machine
        if machine.key_waiting:
            self._keyboard_freed = machine.instructions
        step = machine.step()
        self.has_resumed = False
        if step.kind is ENTRY:
            self._mark = None
        elif step.kind is EXIT and step.frame:
            self.has_resumed = step.frame.before[PC] == machine.registers[PC]
        if machine.registers[SP] != step.sp:
            # A MOV that writes to no memory has set R6, or popped.
            may_push = bool(step.written) or machine.memory[step.pc] & 0xF0 != MOV
            self._follow_stack(step.sp, may_push)
        if TIMDT in step.written:
            self._notice_timer()
        return step

    def _follow_stack(self, old_sp: int, may_push: bool) -> None:
        """If R6 has left its stack other than by a push, it starts a new one."""
        base, sp = self.stack_base, self.machine.registers[SP]
        growth = ((base - sp) & WORD) - ((base - old_sp) & WORD)
        if growth > (_LARGEST_PUSH if may_push else 0):
            self.stack_base = sp

    def _notice_timer(self) -> None:
        # A machine with no timer ignores its ticks.
        self._period = ceil((self.machine.timer_ms or DEFAULT_TIMER_MS) * self._per_ms)
        self._seeks_laps = self._period > _STRIDE  # Or looking would cost more than it saves.
        self._mark = None

    def _remember(self) -> _Undo:
        undo = _Undo(
            self.machine.save(),
            self._last_tick,
            self._keyboard_freed,
            self.has_resumed,
            self.stack_base,
        )
        self._history.append(undo)
        self.depth += 1
        return undo

    def _file(self, undo: _Undo) -> None:
        undo.journal += tuple(self.machine.journal)
        self.machine.journal.clear()

    def _undo(self) -> _Undo:
        undo = self._history.pop()
        self.depth -= undo.steps
        self.machine.restore(undo.saved, undo.journal)
        self._last_tick, self._keyboard_freed = undo.last_tick, undo.keyboard_freed
        self.has_resumed, self.stack_base = undo.has_resumed, undo.stack_base
        self.keys.extendleft(reversed(undo.keys))
        self._notice_timer()
        return undo
