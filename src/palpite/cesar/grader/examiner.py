"""Puts one program through one scenario."""

from dataclasses import replace

from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.bench import Bench
from palpite.cesar.grader.comparing import compare
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.forbidden import about_the_bytes
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.witness import Witness
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program
from palpite.errors import BadInput
from palpite.i18n import _

_SHOWN_DIAGNOSES = 3  # The first is most often the cause of the others.


def examine(program: Program, scenario: Scenario) -> Failure | None:
    """What went wrong at the first step that failed, if any did."""
    if trespass := about_the_bytes(program, scenario):
        return _failure_for(trespass)
    failure = _run(scenario.overlaid(program), scenario)
    if not failure and not scenario.forbidden:
        return None
    witness = Witness(program, scenario)
    witness.watch(failure.step if failure and failure.step else len(scenario.steps))
    if witness.trespass:
        return _failure_for(witness.trespass)
    return failure and replace(failure, diagnoses=tuple(witness.warnings[:_SHOWN_DIAGNOSES]))


def _run(program: Program, scenario: Scenario) -> Failure | None:
    bench = Bench(program, Machine(program.memory, scenario.variant), scenario.official)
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


def _failure_for(trespass: Diagnosis) -> Failure:
    return Failure(None, (), (_("The program uses memory that is not its own."),), (trespass,))
