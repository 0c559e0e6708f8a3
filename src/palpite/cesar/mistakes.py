"""The usual mistakes, which the machine itself carries out without complaint."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache

from palpite.cesar.assembler.operands import ABSOLUTE
from palpite.cesar.core.layout import INTS, IVET, KEYBOARD_BIT, PC, SP, TIMER_BIT, VISOR, WORD
from palpite.cesar.disassembler import decode
from palpite.cesar.loops import can_return
from palpite.cesar.programs import Program, Use
from palpite.cesar.run_warnings import RunWarning, SourceLine
from palpite.cesar.shadow import NO_READS
from palpite.cesar.stepping import CALL, ENTRY, EXIT, PLAIN, RETURN, Frame, Step, SteppedMachine
from palpite.i18n import Message, _, ngettext

_CODE = int(Use.CODE)  # Looking a name up in an enum is slow.
_INSTRUCTION = (_CODE, int(Use.OPERAND))
_NEAREST_CALLS = 32  # How far out to look for a routine's earlier entries.


class Mistake(StrEnum):
    STACK = "stack"
    CODE_WRITE = "code_write"
    STRAY = "stray"
    PENDING = "pending"
    UNBALANCED = "unbalanced"
    KEYBOARD = "keyboard"
    REGISTER = "register"
    UNSET = "unset"
    BAD_READ = "bad_read"
    REENTRY = "reentry"
    LOOP = "loop"


ALL_MISTAKES = frozenset(Mistake)
# Each of these is one mistake, however many instructions take part in it.
_TOLD_ONCE = (Mistake.STACK, Mistake.REENTRY)

Found = tuple[Mistake, Message]


class MistakeDetector:
    """Tells of each mistake once for each instruction that makes it."""

    def __init__(self, program: Program, machine: SteppedMachine) -> None:
        self.program, self._machine = program, machine
        self._uses = bytearray(program.uses)
        self._told: set[tuple[Mistake, int | None]] = set()
        self._known_to_lack_hash = {  # The assembler has said so.
            SourceLine(warning.file, warning.line)
            for warning in program.warnings
            if warning.code == "character_as_address"
        }
        self._can_return = cache(lambda entry: can_return(machine.memory, self._uses, entry))

    def check(self, step: Step, wanted: frozenset[Mistake] = ALL_MISTAKES) -> RunWarning | None:
        if self._is_usual(step):
            return None
        uses = self._uses
        if uses[step.pc] == Use.UNKNOWN and step.kind is not ENTRY:
            # In an image, only running tells code from data.
            uses[step.pc] = Use.CODE
            for address in range(step.pc + 1, decode(self._machine.memory, step.pc).end):
                uses[address & WORD] = Use.OPERAND
        for mistake, message in filter(None, self._mistakes_of(step)):
            culprit = None if mistake in _TOLD_ONCE else step.culprit
            if mistake in wanted and (mistake, culprit) not in self._told:
                self._told.add((mistake, culprit))
                return self.program.diagnose(mistake, message, step.culprit)
        return None

    def _is_usual(self, step: Step) -> bool:
        """A quick look, which clears nearly every step."""
        uses = self._uses
        if uses[step.pc] != _CODE or uses[self._machine.registers[PC]] != _CODE:
            return False
        if step.reads is not NO_READS and (step.reads.unset or step.reads.unwritten):
            return False
        for address in step.written:
            if uses[address] in _INSTRUCTION or (
                address >= IVET - 1 and self._machine.has_pushed(step)
            ):
                return False
        if step.kind is PLAIN:
            return True
        if step.kind is RETURN:
            return step.frame is not None and (step.frame.sp, step.frame.sources) == (step.sp, 0)
        return step.kind is CALL and not _is_third_entry(step.frame)

    def _mistakes_of(self, step: Step) -> list[Found | None]:
        """The cause comes before its effects."""
        found = []
        if self._uses[step.pc] == Use.CODE:  # What data does when it is run is beside the point.
            found = [_unset(step), *(self._bad_read(step, at) for at in step.reads.unwritten)]
        bad_write = self._bad_write(step) if step.written else None
        if step.kind is CALL and step.frame and _is_third_entry(step.frame):
            found.append(self._reentry(step.frame.entry, has_overflowed=bad_write is not None))
        found.append(bad_write)
        if step.kind is ENTRY:
            found.append(self._bad_vector())
        elif step.kind in (RETURN, EXIT):
            if unbalanced := self._bad_return(step):
                return [unbalanced]
            if step.frame and step.frame.sources:
                found += self._bad_exit(step, step.frame)
            if step.frame and step.frame.before[PC] == self._machine.registers[PC]:
                return found  # Back where it was called from, which for the grader is no code.
        if self._uses[self._machine.registers[PC]] < _CODE:
            found.append(self._stray(step))
        return found

    def _bad_read(self, step: Step, address: int) -> Found | None:
        """One good byte is enough: a character is read as a word, along with its neighbour."""
        if address >= IVET - 1 or self.program.line_of(step.pc) in self._known_to_lack_hash:
            return None
        place, word = self.program.name_of(address), slice(address, address + 2)
        is_direct = (ABSOLUTE, address) in decode(self._machine.memory, step.pc).operands
        is_gap = all(self.program.gaps[word])
        if is_gap and is_direct:
            return Mistake.BAD_READ, _(
                "This reads {place}, an address that nothing assembled or wrote. Is a # missing?",
                place=place,
            )
        if is_gap:
            return Mistake.BAD_READ, _(
                "This reads {place}, an address that nothing assembled or wrote. "
                "Check the register that points there.",
                place=place,
            )
        # A last instruction of one byte has a gap after it.
        pairs = zip(self._uses[word], self.program.gaps[word], strict=True)
        if is_direct and all(use in _INSTRUCTION or gap for use, gap in pairs):
            return Mistake.BAD_READ, _(
                "This reads code as data, at {place}. Is a # missing?", place=place
            )
        return None

    def _reentry(self, entry: int, has_overflowed: bool) -> Found | None:
        if self._can_return(entry) and not has_overflowed:
            return None
        return Mistake.REENTRY, _(
            "{name} is entered again and again without returning. Is an RTS missing?",
            name=self.program.name_of(entry),
        )

    def _bad_return(self, step: Step) -> Found | None:
        frame, registers = step.frame, self._machine.registers
        name = "RTI" if step.kind is EXIT else "RTS"
        if frame is None:
            return Mistake.UNBALANCED, _("This {name} has no call to return from.", name=name)
        if frame.sources and step.kind is RETURN:
            return Mistake.UNBALANCED, _("A handler must end with RTI, not RTS.")
        if not frame.sources and step.kind is EXIT:
            return Mistake.UNBALANCED, _("A routine must end with RTS, not RTI.")
        # A routine may move its return address, to drop its arguments.
        link = self._machine.memory[step.pc] & 7 if step.kind is RETURN else PC
        if step.sp == frame.sp or registers[link] == frame.before[link]:
            return None
        now, then = f"h{step.sp:04X}", f"h{frame.sp:04X}"
        return Mistake.UNBALANCED, _(
            "This {name} finds R6 at {now}, but its way back is at {then}. "
            "Each push needs its pop.",
            name=name,
            now=now,
            then=then,
        )

    def _bad_exit(self, step: Step, frame: Frame) -> Iterator[Found]:
        machine = self._machine
        if step.uncleared:
            yield _uncleared(step.uncleared)
        # With its bit set again, the key that waits is a new one.
        if frame.sources & KEYBOARD_BIT & ~machine.memory[INTS] and machine.key_waiting:
            message = _("The handler returned without clearing TECST, so no other key will come.")
            yield Mistake.KEYBOARD, message
        judged = [n for n in range(SP) if n not in frame.edited]
        changed = [f"R{n}" for n in judged if machine.registers[n] != frame.before[n]]
        if changed:
            message = _(
                "The handler changed {registers}. It must save each register that it uses, "
                "and restore it before RTI.",
                registers=", ".join(changed),
            )
            yield Mistake.REGISTER, message

    def _bad_write(self, step: Step) -> Found | None:
        sp, name_of = self._machine.registers[SP], self.program.name_of
        pushed = self._machine.has_pushed(step)
        hit = next((a for a in step.written if self._uses[a] in _INSTRUCTION), None)
        if pushed and hit is not None:
            return Mistake.STACK, _("The stack ran into code, at {place}.", place=name_of(hit))
        if pushed and sp >= VISOR:
            return Mistake.STACK, _("The stack is in the display. Was R6 set?")
        if pushed and sp >= IVET - 1:
            return Mistake.STACK, _("The stack is among the devices. Start R6 at hFF80.")
        if hit is not None:
            return Mistake.CODE_WRITE, _("This wrote into code, at {place}.", place=name_of(hit))
        return None

    def _bad_vector(self) -> Found | None:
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

    def _stray(self, step: Step) -> Found | None:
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


def _unset(step: Step) -> Found | None:
    if not step.reads.unset:
        return None
    return Mistake.UNSET, ngettext(
        "This reads {registers} before anything sets it.",
        "This reads {registers} before anything sets them.",
        len(step.reads.unset),
        registers=", ".join(f"R{number}" for number in step.reads.unset),
    )


def _is_third_entry(frame: Frame | None) -> bool:
    """Whether two earlier calls to the routine that `frame` begins have yet to return."""
    entries: list[int] = []
    while frame and len(entries) < _NEAREST_CALLS:
        entries.append(frame.entry)
        frame = frame.outer
    return len(entries) > 2 and entries.count(entries[0]) > 2


def _uncleared(bits: int) -> Found:
    return Mistake.PENDING, _(
        "The handler returned without clearing bit {bit} of INTS, so it will be entered again.",
        bit=0 if bits & TIMER_BIT else 1,
    )
