"""Ranges of memory in which a program may neither keep its bytes nor write."""

from typing import NamedTuple

from palpite.cesar.assembler.operands import ABSOLUTE, IMMEDIATE
from palpite.cesar.core.layout import MEMORY_SIZE, SP
from palpite.cesar.disassembler import decode
from palpite.cesar.grader.monitor import Event, MonitoredMachine
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.values import in_hex
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import RunWarning
from palpite.i18n import _, ngettext


def find_forbidden_bytes(program: Program, scenario: Scenario) -> RunWarning | None:
    """`program` must be without its overlays, whose bytes are not to blame."""
    # In an image, a zero cannot be told from a byte that was never assembled.
    is_used = program.memory if program.is_image else program.uses
    for span in scenario.forbidden:
        copied = _copied_from_overlays(program, scenario)
        if inside := [address for address in span if is_used[address] and address not in copied]:
            message = ngettext(
                "The program has {count} byte in the forbidden range {span}, at {place}.",
                "The program has {count} bytes in the forbidden range {span}, from {place} on.",
                len(inside),
                span=_format_range(span),
                place=program.name_of(inside[0]),
            )
            return program.diagnose("forbidden", message, inside[0])
    return None


class _Stack(NamedTuple):
    top: int
    set_at: int | None = None  # By this instruction of the program.
    is_provided: bool = False  # By an overlay or by the scenario.


class WriteGuard:
    """Notes the first write of the program, or on its stack, in a forbidden range."""

    def __init__(self, program: Program, scenario: Scenario, machine: MonitoredMachine) -> None:
        self.violation: RunWarning | None = None
        self._program, self._scenario, self._machine = program, scenario, machine
        self._stack = _Stack(MEMORY_SIZE)
        self._left: dict[int, _Stack] = {}  # By where R6 was when it left each.

    def provide_stack(self, top: int) -> None:
        self._stack = _Stack(top, is_provided=True)

    def notice(self, event: Event) -> None:
        if event.pc is not None and event.former_sp is not None:
            self._follow_the_stack(event.pc, event.former_sp)
        for span in self._scenario.forbidden:
            for address in event.written:
                if address in span and not self.violation:
                    self.violation = self._blame(event.pc, address, span)

    def _blame(self, pc: int | None, address: int, span: range) -> RunWarning | None:
        stack, program = self._stack, self._program
        # A variable at a fixed address is no part of a stack, even if the stack has grown over it.
        is_variable = pc is not None and self._has_absolute_destination(pc)
        is_on_stack = self._machine.registers[SP] <= address < stack.top and not is_variable
        if is_on_stack and stack.is_provided:
            return None
        if is_on_stack and stack.set_at is not None:
            message = _(
                "The stack that is set here reaches {place}, in the forbidden range {span}.",
                place=in_hex(address),
                span=_format_range(span),
            )
            return program.diagnose("forbidden", message, stack.set_at)
        if pc is None or self._scenario.is_overlaid(pc):
            return None
        message = _(
            "This writes to {place}, in the forbidden range {span}.",
            place=in_hex(address),
            span=_format_range(span),
        )
        return program.diagnose("forbidden", message, pc)

    def _follow_the_stack(self, pc: int, former: int) -> None:
        """A stack belongs to whoever first put its address in R6."""
        decoded, sp = decode(self._machine.memory, pc), self._machine.registers[SP]
        if decoded.name != "MOV":
            return
        self._left[former] = self._stack
        is_constant = decoded.operands[0][0] == IMMEDIATE
        if not is_constant and sp in self._left:  # It was saved, and is now restored.
            self._stack = self._left[sp]
        elif is_constant or self._stack.top == MEMORY_SIZE or not former <= sp <= self._stack.top:
            self._stack = _Stack(sp or MEMORY_SIZE, pc, self._scenario.is_overlaid(pc))

    def _has_absolute_destination(self, pc: int) -> bool:
        decoded = decode(self._machine.memory, pc)
        fields = [field for field, _extra in decoded.operands]
        return decoded.name != "JSR" and fields[-1:] == [ABSOLUTE]


def _copied_from_overlays(program: Program, scenario: Scenario) -> set[int]:
    """A .mem saved from the simulator often holds the teacher's application too."""
    copied: set[int] = set()
    for overlay, other in scenario.overlays:
        own = [at for at in range(overlay.start, overlay.end + 1) if other.uses[at]]
        if all(program.memory[at] == other.memory[at] for at in own):
            copied.update(own)
    return copied


def _format_range(span: range) -> str:
    return f"{span[0]:04X}-{span[-1]:04X}"
