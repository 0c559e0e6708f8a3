"""Ranges of memory in which a program may keep neither its bytes nor its stack."""

from collections.abc import Sequence

from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.failures import in_hex
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.programs import Program
from palpite.i18n import _, ngettext


def about_the_bytes(program: Program, scenario: Scenario) -> Diagnosis | None:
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
                span=_spelled(span),
                place=program.name_of(inside[0]),
            )
            return program.diagnose("forbidden", message, inside[0])
    return None


def about_the_stack(
    program: Program, forbidden: Sequence[range], pushed: Sequence[int], set_at: int
) -> Diagnosis | None:
    """It blames the instruction that set R6, which is the one to change."""
    for span in forbidden:
        if inside := [address for address in pushed if address in span]:
            message = _(
                "The stack that is set here reaches {place}, in the forbidden range {span}.",
                place=in_hex(min(inside)),
                span=_spelled(span),
            )
            return program.diagnose("forbidden", message, set_at)
    return None


def _copied_from_overlays(program: Program, scenario: Scenario) -> set[int]:
    """A .mem saved from the simulator often holds the teacher's application too."""
    copied: set[int] = set()
    for overlay, other in scenario.overlays:
        own = [at for at in range(overlay.start, overlay.end + 1) if other.uses[at]]
        if all(program.memory[at] == other.memory[at] for at in own):
            copied.update(own)
    return copied


def _spelled(span: range) -> str:
    return f"{span[0]:04X}-{span[-1]:04X}"
