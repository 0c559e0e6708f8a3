"""A second run of a scenario, slow and watched, for the mistakes that the first cannot show."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.harness import Bench
from palpite.cesar.grader.scenarios import Scenario, ScenarioStep
from palpite.cesar.programs import Program
from palpite.cesar.stepping import Step
from palpite.cesar.watching import WatchedMachine
from palpite.errors import BadInput


class Played(NamedTuple):
    """A step as the first run played it."""

    step: ScenarioStep
    keys: Sequence[tuple[int, int]]  # Each key's code and moment.
    end: int
    has_failed: bool
    never_ended: bool  # Whether it used up its instructions.


class _SeenEnough(Exception):
    pass


class _Witness(WatchedMachine):
    def __init__(self, program: Program, scenario: Scenario, patience: int) -> None:
        super().__init__(program, scenario.variant, patience=None)
        self._steps_left = patience

    def notice(self, step: Step) -> None:
        super().notice(step)
        self._steps_left -= 1
        if self._steps_left <= 0:
            raise _SeenEnough


def replay(bench: Bench, played: Sequence[Played]) -> None:
    for one in played:
        bench.perform(one.step)
        bench.run_until(one.end)  # A step that is watched lasts as long as its judge decided.


def diagnose(
    program: Program, scenario: Scenario, played: Sequence[Played], patience: int
) -> list[Diagnosis]:
    """The mistakes in the first `patience` instructions. `program` has its overlays on it."""
    machine = _Witness(program, scenario, patience)
    bench = Bench(program, scenario, machine)
    *earlier, last = played
    with suppress(BadInput, _SeenEnough):
        replay(bench, earlier)
        with suppress(BadInput, _SeenEnough):
            replay(bench, [last])
        if last.never_ended and (loop := machine.where_it_loops()):
            machine.warnings.append(loop)
        elif last.has_failed and last.step.is_timed:
            machine.warn_if_stuck(is_overdue=False)
    return machine.warnings
