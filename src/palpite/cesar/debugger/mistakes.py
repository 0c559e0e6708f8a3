"""The usual mistakes, which the machine itself carries out without complaint."""

from enum import StrEnum

from palpite.cesar.core.layout import IVET, PC, SP, TIMER_BIT, VISOR, WORD
from palpite.cesar.debugger.program import Program, Use
from palpite.cesar.debugger.timeline import RecordedStep, StepKind
from palpite.cesar.disassembler import decode
from palpite.cesar.machine import Machine
from palpite.i18n import Message, _


class Mistake(StrEnum):
    STACK = "stack"
    CODE_WRITE = "code_write"
    STRAY = "stray"
    PENDING = "pending"


class Lookout:
    """Tells of each mistake once for each instruction that makes it."""

    def __init__(self, program: Program, machine: Machine) -> None:
        self.program, self._machine = program, machine
        self._uses = bytearray(program.uses)
        self._told: set[tuple[Mistake, int | None]] = set()

    def check(self, step: RecordedStep, wanted: frozenset[Mistake]) -> Message | None:
        uses = self._uses
        if uses[step.pc] == Use.UNKNOWN and step.kind is not StepKind.ENTRY:
            # In an image, only running tells code from data.
            uses[step.pc] = Use.CODE
            for address in range(step.pc + 1, decode(self._machine.memory, step.pc).end):
                uses[address & WORD] = Use.OPERAND
        found = (
            (step.written and self._bad_write(step))
            or (step.uncleared and _uncleared(step.uncleared))
            or (step.kind is StepKind.ENTRY and self._bad_vector())
            or (uses[self._machine.registers[PC]] < Use.CODE and self._stray(step))
        )
        if not found or found[0] not in wanted:
            return None
        culprit = found[0], step.culprit
        if culprit in self._told:
            return None
        self._told.add(culprit)
        return found[1]

    def _bad_write(self, step: RecordedStep) -> tuple[Mistake, Message] | None:
        sp, name_of = self._machine.registers[SP], self.program.name_of
        pushed = (step.sp - sp) & WORD in (2, 4) and sp in step.written
        hit = next((a for a in step.written if self._uses[a] in (Use.CODE, Use.OPERAND)), None)
        if pushed and hit is not None:
            return Mistake.STACK, _("The stack ran into code, at {place}.", place=name_of(hit))
        if pushed and sp >= VISOR:
            return Mistake.STACK, _("The stack is in the display. Was R6 set?")
        if pushed and sp >= IVET - 1:
            return Mistake.STACK, _("The stack is among the devices. Start R6 at hFF80.")
        if hit is not None:
            return Mistake.CODE_WRITE, _("This wrote into code, at {place}.", place=name_of(hit))
        return None

    def _bad_vector(self) -> tuple[Mistake, Message] | None:
        handler = self._machine.registers[PC]
        # Address 0 has code, but it is the program's start: IVET was never set.
        if handler and self._uses[handler] >= Use.CODE:
            return None
        address = f"h{handler:04X}"
        return Mistake.STRAY, _(
            "An interrupt came, but IVET holds {address}, where no handler starts. "
            "Set it first, as in MOV #HANDLER, IVET.",
            address=address,
        )

    def _stray(self, step: RecordedStep) -> tuple[Mistake, Message] | None:
        machine = self._machine
        pc = machine.registers[PC]
        came_from_code = self._uses[step.pc] == Use.CODE or machine.instructions == 1
        if machine.halted or not came_from_code:
            return None
        place = self.program.name_of(pc)
        if self._uses[pc] == Use.OPERAND:
            return Mistake.STRAY, _(
                "About to execute {place}, in the middle of an instruction.", place=place
            )
        if self._uses[pc] == Use.DATA:
            return Mistake.STRAY, _("About to execute data, at {place}.", place=place)
        return Mistake.STRAY, _(
            "About to execute {place}, where nothing was assembled.", place=place
        )


def _uncleared(bits: int) -> tuple[Mistake, Message]:
    return Mistake.PENDING, _(
        "The handler returned without clearing bit {bit} of INTS, so it will be entered again.",
        bit=0 if bits & TIMER_BIT else 1,
    )
