"""What the next instruction will find in its operands."""

from collections.abc import Iterator
from typing import NamedTuple

from palpite.cesar.assembler.operands import ABSOLUTE, IMMEDIATE
from palpite.cesar.core.bus import REGISTERS, locate, read_operand
from palpite.cesar.core.layout import BYTE_WIDE, PC, WORD
from palpite.cesar.disassembler import Names, decode, operand_text
from palpite.cesar.stepping import SteppedMachine


class Operand(NamedTuple):
    text: str  # As the disassembler writes it.
    address: int | None  # Where a register leads to, if the text does not say.
    value: int
    size: int  # In bytes.


def next_operands(machine: SteppedMachine, names: Names) -> Iterator[Operand]:
    """It works on a copy of the state, since finding an operand may move a register."""
    memory, state = machine.memory, machine.core_state()
    decoded = decode(memory, state[PC])
    if decoded.name in ("SOB", "RTS"):
        register = decoded.variant & 7
        yield Operand(f"R{register}", None, state[register], 2)
    state[PC] = (state[PC] + 2) & WORD
    # As in the processor, both are found before either is read.
    places = [locate(memory, state, field) for field, _extra in decoded.operands]
    for (field, extra), place in zip(decoded.operands, places, strict=True):
        text = operand_text(field, extra, names)
        if place >= REGISTERS:
            yield Operand(text, None, read_operand(memory, state, place), 2)
        elif decoded.name in ("JMP", "JSR"):  # They use the address, and read nothing there.
            yield Operand(text, None, place, 2)
        else:
            address = None if field in (IMMEDIATE, ABSOLUTE) else place
            size = 1 if place >= state[BYTE_WIDE] else 2
            yield Operand(text, address, read_operand(memory, state, place), size)
