"""Shadow memory: which registers and bytes have been given a value, and which a step reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from palpite.cesar.assembler.operands import ABSOLUTE, IMMEDIATE
from palpite.cesar.core.alu import MOV
from palpite.cesar.core.bus import REGISTERS, locate
from palpite.cesar.core.layout import IN_HANDLER, IVET, MEMORY_SIZE, PC, SP, WORD, State
from palpite.cesar.disassembler import decode

# Each byte has a mark, and after them each register, as `locate` numbers its places.
UNSET, SET = 0, 1
_SAVED = 2  # Plus n, for a word that keeps Rn while Rn is unset.
JOURNALED = MEMORY_SIZE  # Added to a place in the journal, to tell its mark from its value.


class Reads(NamedTuple):
    """What a step read that the program had not put there. The stack is left out."""

    devices: Sequence[int] = ()  # Their addresses.
    unwritten: Sequence[int] = ()  # The addresses of words where neither byte was ever written.
    unset: Sequence[int] = ()  # The registers that had no value yet.


NO_READS = Reads()


@dataclass(frozen=True, slots=True)
class _Usage:
    """What an instruction does with its operands, as far as its first two bytes tell."""

    name: str
    fields: tuple[int, ...]  # The six bits of each operand.
    needs: tuple[int, ...]  # The registers whose values it depends on.
    loads: tuple[int, ...]  # Which of its operands it reads from memory.
    sets: int | None  # The register that it gives a new value.
    stores: int | None  # The register that it only copies to memory.
    involves: tuple[int, ...]  # The places of all those registers.


class Shadow:
    """Saving a register does not count as reading it, and restoring it does not set it.

    R6 and R7 always count as set: a stack in the wrong place has a warning of its own.
    """

    def __init__(self, journal: list[int]) -> None:
        self.marks = bytearray(REGISTERS + SP) + bytes([SET, SET])
        self._journal = journal
        self._saving: int | None = None  # An unset register that the present step saves.

    def note_set(self, registers: Iterable[int] = (), addresses: Iterable[int] = ()) -> None:
        for number in registers:
            self._mark(REGISTERS + number, SET)
        for address in addresses:
            self._mark(address & WORD, SET)

    def set_all(self) -> None:
        self.marks[:] = bytes([SET]) * len(self.marks)

    def before(self, memory: bytearray, state: State) -> Reads:
        """Follows the instruction at the PC, which is about to run."""
        marks, pc = self.marks, state[PC]
        usage = _usage(memory[pc], memory[(pc + 1) & WORD])
        places = _places(usage, memory, state) if usage.loads else ()
        # A quick look, which clears nearly every step.
        for place in usage.involves:
            if marks[place] != SET:
                return self._follow(usage, places, memory, state)
        for n in usage.loads:
            if marks[places[n]] != SET or places[n] >= IVET:
                return self._follow(usage, places, memory, state)
        if usage.name == "RTS" and marks[state[SP]] != SET:
            return self._follow(usage, places, memory, state)
        return NO_READS

    def after(self, written: Sequence[int]) -> None:
        """Follows what a step wrote."""
        for address in written:
            if self.marks[address] != SET:
                self._mark(address, SET)
        if self._saving is not None:
            self._mark(written[0], _SAVED + self._saving)
            self._saving = None

    def _follow(
        self, usage: _Usage, places: Sequence[int], memory: bytearray, state: State
    ) -> Reads:
        marks = self.marks
        unset = [n for n in usage.needs if not marks[REGISTERS + n]]
        if usage.stores is not None and not marks[REGISTERS + usage.stores]:
            if _is_save(usage, memory, state):
                self._saving = usage.stores
            else:
                unset.append(usage.stores)
        if unset and usage.name == "AND" and _has_zero_mask(usage, memory, state[PC]):
            self.note_set(unset)
            return NO_READS
        if usage.sets is not None:
            origin = state[SP] if usage.name == "RTS" else places[0] if places else None
            restores = origin is not None and marks[origin] == _SAVED + usage.sets
            self._mark(REGISTERS + usage.sets, UNSET if restores else SET)
        read = [places[n] for n in usage.loads if usage.fields[n] & 7 != SP]
        unwritten = [at for at in read if not marks[at] and not marks[(at + 1) & WORD]]
        self.note_set(unset, unwritten)  # Only the first line to read each is to blame.
        return Reads([at for at in read if at >= IVET], unwritten, unset)

    def _mark(self, place: int, mark: int) -> None:
        if self.marks[place] != mark:
            self._journal += (JOURNALED + place, self.marks[place])
            self.marks[place] = mark


@cache
def _usage(first: int, second: int) -> _Usage:
    decoded = decode(bytes([first, second, 0, 0, 0, 0]), 0)
    name = decoded.name
    fields = tuple(field for field, _extra in decoded.operands)
    link = decoded.variant & 7
    read = () if name in ("CLR", "JMP", "JSR") else fields[:1] if name == "MOV" else fields
    # A field below 8 is a register. Any other finds an address through one.
    needs = {field & 7 for field in fields if field >= 8} | {field for field in read if field < 8}
    loads = tuple(n for n, field in enumerate(read) if field >= 8 and field != IMMEDIATE)
    sets = stores = None
    if name in ("MOV", "CLR") and fields[-1] < 8:
        sets = fields[-1]
    elif name == "MOV" and fields[0] < 8 and fields[0] != fields[1] & 7:
        stores = fields[0]
        needs.remove(stores)
    elif name == "SUB" and fields[0] == fields[1] < 8:  # Another way to clear it.
        sets, needs = fields[0], set()
    elif name == "JSR" and fields[0] >= 8:
        sets = stores = link
    elif name in ("SOB", "RTS"):
        needs.add(link)
        sets = link if name == "RTS" else None
    involves = tuple(REGISTERS + n for n in range(SP) if n in (*needs, sets, stores))
    return _Usage(name, fields, tuple(sorted(needs)), loads, sets, stores, involves)


def _places(usage: _Usage, memory: bytearray, state: State) -> list[int]:
    """Where the operands are. It works on a copy, since finding them moves registers."""
    state = state.copy()
    state[PC] = (state[PC] + 2) & WORD
    return [locate(memory, state, field) for field in usage.fields]


def _is_save(usage: _Usage, memory: bytearray, state: State) -> bool:
    """Whether a register is copied to memory only to be put back later."""
    if usage.name == "JSR" or usage.fields[1] & 7 == SP:
        return True
    register, field = usage.fields
    address = _places(usage, memory, state)[1]
    if field == ABSOLUTE:  # In a variable, if the program has the opposite MOV somewhere.
        return (MOV << 8 | ABSOLUTE << 6 | register).to_bytes(2) + address.to_bytes(2) in memory
    return bool(state[IN_HANDLER]) and address < IVET  # In a table, to switch between tasks.


def _has_zero_mask(usage: _Usage, memory: bytearray, pc: int) -> bool:
    """`AND #0,Rn` is yet another way to clear a register."""
    return decode(memory, pc).operands[0] == (IMMEDIATE, 0) and usage.fields[1] < 8
