"""Plagiarism detection: finding the programs that are nearly copies of one another.

Programs are compared by their n-grams of instructions, with every address and number left out.
So new labels, comments and inserted instructions change little, and nor does moving a routine.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from palpite.cesar.disassembler import decode, disassemble
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.submissions import Submission
from palpite.cesar.programs import Program, Use, load_program

NGRAM_LENGTH = 4
MIN_INSTRUCTIONS = 30  # Shorter solutions come out alike without any copying.
MIN_SIMILARITY = 0.8
MIN_TEMPLATE_HOLDERS = 5  # Fewer may be a few friends, even in a small class.

Code = list[str]  # Each instruction's name, registers and addressing modes.
NGram = str  # A few instructions in a row, a line each.


class NearCopies(NamedTuple):
    digests: set[bytes]
    similarity: float  # Of the least alike pair that holds the group together.


def near_copies(
    submissions: Mapping[bytes, Submission], scenarios: Sequence[Scenario]
) -> list[NearCopies]:
    """The groups among `submissions`, which are by digest so that identical ones count once."""
    if len(submissions) < 2:
        return []
    codes = {digest: _instructions(submission.load()) for digest, submission in submissions.items()}
    given = _overlay_ngrams(scenarios) | _template_ngrams(list(codes.values()))
    own = {digest: _without(given, code) for digest, code in codes.items()}
    groups: list[NearCopies] = []
    for pair in _similar_pairs(own):
        joined = [pair, *(group for group in groups if group.digests & pair.digests)]
        groups = [group for group in groups if not group.digests & pair.digests]
        digests = {digest for group in joined for digest in group.digests}
        groups.append(NearCopies(digests, min(group.similarity for group in joined)))
    return groups


def _instructions(program: Program) -> Code:
    if program.is_image:  # It does not say which of its bytes are instructions.
        program = load_program(disassemble(program.memory).encode(), "image.ced")
    starts = (at for at in sorted(program.lines) if program.uses[at] == Use.CODE)
    return [_normalized(program.memory, at) for at in starts]


def _normalized(memory: bytes, address: int) -> str:
    decoded = decode(memory, address)
    return f"{decoded.name} {decoded.variant} {[mode for mode, _extra in decoded.operands]}"


def _ngrams(code: Code) -> list[NGram]:
    return ["\n".join(code[at : at + NGRAM_LENGTH]) for at in range(len(code) - NGRAM_LENGTH + 1)]


def _overlay_ngrams(scenarios: Sequence[Scenario]) -> set[NGram]:
    programs = {overlay.path: other for one in scenarios for overlay, other in one.overlays}
    return {ngram for program in programs.values() for ngram in _ngrams(_instructions(program))}


def _template_ngrams(codes: Sequence[Code]) -> set[NGram]:
    """What most of a class has was given to it. Two programs alone cannot tell."""
    holders = Counter(ngram for code in codes for ngram in set(_ngrams(code)))
    most = max(MIN_TEMPLATE_HOLDERS, len(codes) / 2)
    enough = min(most, len(codes)) if len(codes) > 2 else most
    return {ngram for ngram, count in holders.items() if count >= enough}


def _without(ngrams: set[NGram], code: Code) -> Code:
    """The instructions that are in none of the `ngrams`."""
    starts = (at for at, ngram in enumerate(_ngrams(code)) if ngram in ngrams)
    covered = {start + offset for start in starts for offset in range(NGRAM_LENGTH)}
    return [instruction for at, instruction in enumerate(code) if at not in covered]


def _similar_pairs(codes: Mapping[bytes, Code]) -> Iterator[NearCopies]:
    ngrams = {
        key: set(_ngrams(code)) for key, code in codes.items() if len(code) >= MIN_INSTRUCTIONS
    }
    for one, other in combinations(ngrams, 2):
        shared = ngrams[one] & ngrams[other]
        if 2 * len(shared) < max(len(ngrams[one]), len(ngrams[other])):
            continue  # Nearly every pair, so a large class stays quick.
        apart = {key: len(_without(shared, codes[key])) for key in (one, other)}
        similarity = min(1 - count / len(codes[key]) for key, count in apart.items())
        # If each has a whole solution apart, what they share is a library, however large.
        if similarity >= MIN_SIMILARITY and min(apart.values()) < MIN_INSTRUCTIONS:
            yield NearCopies({one, other}, similarity)
