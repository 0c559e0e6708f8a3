"""Where a program that does not end is looping, and whether anything could get it out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from palpite.cesar.clock import PER_MS
from palpite.cesar.core.layout import INTE, INTS, MASTER_ENABLE, PC, TECDT, TECST, VISOR, WORD
from palpite.cesar.disassembler import Decoded, decode
from palpite.cesar.programs import Program, Use
from palpite.cesar.stepping import CALL, ENTRY, EXIT, RETURN, Step, SteppedMachine
from palpite.i18n import Message, _

_LOOK_AHEAD = 20_000  # Steps: half a second of the machine's, so the slowest timer ticks in them.
_LONGEST_LAP = 1_000  # Of a loop that can be proved endless.
_INPUTS = frozenset((INTS, TECST, TECDT))


class Loop(NamedTuple):
    """The lowest and the highest of its instructions. The routines that it calls are left out."""

    first: int
    last: int
    is_intended: bool  # It waits for a device, changes the display or is a lone jump to itself.

    def describe(self, program: Program) -> Message:
        first, last = program.line_of(self.first), program.line_of(self.last)
        if not first or not last or first.file != last.file:
            start, end = f"h{self.first:04X}", f"h{self.last:04X}"
            if start == end:
                return _("The program loops at {start}.", start=start)
            return _("The program loops from {start} to {end}.", start=start, end=end)
        low, high = sorted((first.number, last.number))
        if low == high:
            return _("The program loops at line {line}.", line=low)
        if low + 1 == high:
            return _("The program loops at lines {first} and {last}.", first=low, last=high)
        return _("The program loops from line {first} to line {last}.", first=low, last=high)


def current_loop(machine: SteppedMachine) -> Loop | None:
    """The outermost loop in what the machine would do next. None if it would halt."""
    copy, steps, is_active = machine.copy(), [], False
    for step in islice(_steps(copy), _LOOK_AHEAD):
        steps.append(step)
        is_active = is_active or _is_active(copy, step, machine.display)
    return None if copy.halted else _loop_in(steps, copy, is_active)


def endless_loop(machine: SteppedMachine) -> Loop | None:
    """The loop that the machine is in, if it is surely a mistake: nothing can ever end it."""
    copy, steps, may_vary = machine.copy(), [], False
    start, display = copy.snapshot(), copy.display
    for step in islice(_steps(copy), _LONGEST_LAP):
        if _is_active(copy, step, display):
            return None
        steps.append(step)
        # A later lap may take another way, or show something new.
        may_vary = may_vary or _draws(step) or _is_choice(decode(copy.memory, step.pc))
        if copy.registers[PC] != machine.registers[PC] or copy.halted:
            continue
        if not may_vary or (copy.registers == machine.registers and copy.snapshot() == start):
            loop = _loop_in(steps * 2, copy, is_active=False)
            return None if not loop or loop.is_intended else loop
    return None


def can_return(memory: bytearray, uses: bytearray, routine: int) -> bool:
    """Whether some path leads from `routine` to an RTS, through calls that can return too.

    Real recursion has such a path: its base case. What cannot be followed gets the benefit of the
    doubt.
    """
    needs: dict[int, list[list[int]]] = {}
    pending = [routine]
    while pending:
        if (address := pending.pop()) not in needs:
            is_code = uses[address] >= Use.CODE
            needs[address] = _ways_on(decode(memory, address)) if is_code else [[]]
            pending += (onward for way in needs[address] for onward in way)
    returning: set[int] = set()
    while True:
        count = len(returning)
        for address in sorted(needs.keys() - returning, reverse=True):
            if any(map(returning.issuperset, needs[address])):
                returning.add(address)
        if len(returning) == count:
            return routine in returning


def _ways_on(decoded: Decoded) -> list[list[int]]:
    """For each way on from an instruction, the addresses that must all lead to an RTS."""
    following = [decoded.end & WORD]
    target = [] if decoded.target is None else [decoded.target]
    match decoded.name:
        case "HLT":
            return []
        case "RTS" | "RTI":
            return [[]]
        case "BR" | "JMP":
            return [target]
        case "JSR":
            return [target + following]
    if _sets_the_pc(decoded):
        return [[]]
    return [target, following] if target else [following]


def _is_choice(decoded: Decoded) -> bool:
    """Whether an instruction may lead somewhere else next time."""
    if decoded.name in ("BR", "JMP", "JSR"):
        return decoded.target is None
    return decoded.target is not None or decoded.name in ("RTS", "RTI") or _sets_the_pc(decoded)


def _sets_the_pc(decoded: Decoded) -> bool:
    return bool(decoded.operands) and decoded.operands[-1][0] == PC


def _steps(machine: SteppedMachine) -> Iterator[Step]:
    last_tick = machine.instructions
    while not machine.halted:
        machine.journal.clear()
        yield machine.step()
        if machine.timer_ms and machine.instructions - last_tick >= machine.timer_ms * PER_MS:
            last_tick = machine.instructions
            machine.tick()


def _is_active(machine: SteppedMachine, step: Step, display: str) -> bool:
    """Whether the program is open to a device, or has shown something new."""
    return (
        (machine.timer_ms is not None and machine.memory[INTE] > MASTER_ENABLE)
        or not _INPUTS.isdisjoint(step.reads.devices)
        or (_draws(step) and machine.display != display)
    )


def _draws(step: Step) -> bool:
    return max(step.written, default=0) >= VISOR


def _loop_in(steps: Sequence[Step], machine: SteppedMachine, is_active: bool) -> Loop | None:
    visits: Counter[tuple[int, int]] = Counter()
    depth = 0
    for step in steps:
        visits[depth, step.pc] += step.kind is not ENTRY
        depth += (step.kind in (CALL, ENTRY)) - (step.kind in (RETURN, EXIT))
    repeated = [visit for visit, count in visits.items() if count > 1]
    if not repeated:
        return None
    outermost, first = min(repeated)
    last = max(address for depth, address in repeated if depth == outermost)
    is_parked = first == last and decode(machine.memory, first).name in ("BR", "JMP")
    return Loop(first, last, is_active or is_parked)
