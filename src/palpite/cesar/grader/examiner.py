"""Puts one program through one scenario."""

from palpite.cesar.grader.bench import Bench
from palpite.cesar.grader.comparing import compare
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program
from palpite.errors import BadInput


def examine(program: Program, scenario: Scenario) -> Failure | None:
    """What went wrong at the first step that failed, if any did."""
    program = scenario.overlaid(program)
    bench = Bench(program, Machine(program.memory, scenario.variant))
    for number, step in enumerate(scenario.steps, 1):
        place = number if len(scenario.steps) > 1 else None
        try:
            bench.perform(step)
            differences = tuple(compare(bench, step.expected))
        except BadInput as error:
            return Failure(place, (), (error.message,))
        if differences:
            return Failure(place, differences, bench.clues())
    return None
