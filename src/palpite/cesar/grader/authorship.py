"""Telling a student's work from the other programs in a hand-in."""

from collections.abc import Sequence

from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.programs import Program
from palpite.i18n import Message, _


def why_not_own(program: Program, scenarios: Sequence[Scenario]) -> Message | None:
    """None for a student's own work. Anything else must earn no points by doing nothing."""
    if not any(program.memory):
        return _("It is empty.")
    overlays = (other for scenario in scenarios for _overlay, other in scenario.overlays)
    if any(program.memory == other.memory for other in overlays):
        return _("It is a copy of one of the teacher's files.")
    if all(_is_covered(program, scenario) for scenario in scenarios):
        return _("All of it is at the addresses of the teacher's files, which replace it.")
    return None


def _is_covered(program: Program, scenario: Scenario) -> bool:
    """As an edited application is: under the overlays, none of its bytes is left."""
    left = bytearray(program.memory)
    blank = bytes(len(left))
    for overlay, _other in scenario.overlays:
        overlay.apply(left, blank)
    return left == blank
