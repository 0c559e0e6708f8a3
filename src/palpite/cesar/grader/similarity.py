"""Finding the programs that are nearly copies of one another.

Programs are compared by their runs of instructions, with every address and number left out.
So new labels, comments and inserted instructions change little, and nor does moving a routine.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from palpite.cesar.disassembler import decode, disassemble
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.submissions import Handin
from palpite.cesar.programs import Program, Use, load_program

RUN_LENGTH = 4
MIN_INSTRUCTIONS = 30  # Shorter solutions come out alike without any copying.
MIN_LIKENESS = 0.8
MIN_TEMPLATE_HOLDERS = 5  # Fewer may be a few friends, even in a small class.

Code = list[str]  # Each instruction's name, registers and addressing modes.
Run = str  # A few instructions in a row, a line each.


class NearCopies(NamedTuple):
    digests: set[bytes]
    likeness: float  # Of the least alike pair that holds the group together.


def near_copies(handins: Mapping[bytes, Handin], scenarios: Sequence[Scenario]) -> list[NearCopies]:
    """The groups among `handins`, which are by digest so that identical ones count once."""
    if len(handins) < 2:
        return []
    codes = {digest: _code(handin.load()) for digest, handin in handins.items()}
    given = _overlay_runs(scenarios) | _template_runs(list(codes.values()))
    own = {digest: _without(given, code) for digest, code in codes.items()}
    groups: list[NearCopies] = []
    for pair in _alike_pairs(own):
        joined = [pair, *(group for group in groups if group.digests & pair.digests)]
        groups = [group for group in groups if not group.digests & pair.digests]
        digests = {digest for group in joined for digest in group.digests}
        groups.append(NearCopies(digests, min(group.likeness for group in joined)))
    return groups


def _code(program: Program) -> Code:
    if program.is_image:  # It does not say which of its bytes are instructions.
        program = load_program(disassemble(program.memory).encode(), "image.ced")
    starts = (at for at in sorted(program.lines) if program.uses[at] == Use.CODE)
    return [_shape(program.memory, at) for at in starts]


def _shape(memory: bytes, address: int) -> str:
    decoded = decode(memory, address)
    name = decoded.instruction.name if decoded.instruction else "?"
    return f"{name} {decoded.variant} {[mode for mode, _extra in decoded.operands]}"


def _runs(code: Code) -> list[Run]:
    return ["\n".join(code[at : at + RUN_LENGTH]) for at in range(len(code) - RUN_LENGTH + 1)]


def _overlay_runs(scenarios: Sequence[Scenario]) -> set[Run]:
    programs = {overlay.path: other for one in scenarios for overlay, other in one.overlays}
    return {run for program in programs.values() for run in _runs(_code(program))}


def _template_runs(codes: Sequence[Code]) -> set[Run]:
    """What most of a class has was given to it. Two programs alone cannot tell."""
    holders = Counter(run for code in codes for run in set(_runs(code)))
    most = max(MIN_TEMPLATE_HOLDERS, len(codes) / 2)
    return {run for run, count in holders.items() if count >= most or count == len(codes) > 2}


def _without(runs: set[Run], code: Code) -> Code:
    """The instructions that are in none of the `runs`."""
    starts = (at for at, run in enumerate(_runs(code)) if run in runs)
    covered = {start + offset for start in starts for offset in range(RUN_LENGTH)}
    return [instruction for at, instruction in enumerate(code) if at not in covered]


def _alike_pairs(codes: Mapping[bytes, Code]) -> Iterator[NearCopies]:
    runs = {key: set(_runs(code)) for key, code in codes.items() if len(code) >= MIN_INSTRUCTIONS}
    for one, other in combinations(runs, 2):
        shared = runs[one] & runs[other]
        if 2 * len(shared) < max(len(runs[one]), len(runs[other])):
            continue  # Nearly every pair, so a large class stays quick.
        apart = {key: len(_without(shared, codes[key])) for key in (one, other)}
        likeness = min(1 - count / len(codes[key]) for key, count in apart.items())
        # If each has a whole solution apart, what they share is a library, however large.
        if likeness >= MIN_LIKENESS and min(apart.values()) < MIN_INSTRUCTIONS:
            yield NearCopies({one, other}, likeness)
