"""Running one program through one scenario.

The first run is fast, and decides the result. A diagnostic run then replays its steps one
instruction at a time, to find the cause. The debugger replays them too, up to the failed step.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from palpite.cesar.debugger.scenario_start import ScenarioStart
from palpite.cesar.diagnostic_run import PATIENCE, WatchedMachine
from palpite.cesar.grader.checks import Checker, Failure
from palpite.cesar.grader.forbidden import find_forbidden_bytes
from palpite.cesar.grader.harness import RETURN, Harness
from palpite.cesar.grader.scenarios import Scenario, ScenarioStep, StepRepetition
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import RunWarning
from palpite.cesar.stepping import Step
from palpite.errors import BadInput
from palpite.i18n import Message, _

_SHOWN_WARNINGS = 3  # The first is most often the cause of the others.


class StepRecord(NamedTuple):
    """What happened in a step of the first run, so that it can be replayed."""

    step: ScenarioStep
    keys: Sequence[tuple[int, int]]  # Each key's code and moment.
    end: int
    has_failed: bool
    never_ended: bool  # Whether it used up its instructions.


class _LimitReached(Exception):
    pass


class _DiagnosticMachine(WatchedMachine):
    def __init__(self, program: Program, scenario: Scenario, max_steps: int) -> None:
        super().__init__(program, scenario.variant, patience=None)
        self._steps_left = max_steps

    def notice(self, step: Step) -> None:
        super().notice(step)
        self._steps_left -= 1
        if self._steps_left <= 0:
            raise _LimitReached


def replay(harness: Harness, records: Sequence[StepRecord]) -> None:
    for one in records:
        harness.perform(one.step)
        harness.run_until(one.end)  # Its checks may have ended it early.


def diagnostic_run(
    program: Program, scenario: Scenario, records: Sequence[StepRecord], max_steps: int
) -> list[RunWarning]:
    """The mistakes in the first `max_steps` instructions. `program` has its overlays on it."""
    machine = _DiagnosticMachine(program, scenario, max_steps)
    harness = Harness(program, scenario, machine)
    *earlier, last = records
    with suppress(BadInput, _LimitReached):
        replay(harness, earlier)
        with suppress(BadInput, _LimitReached):
            replay(harness, [last])
        if last.never_ended and (loop := machine.where_it_loops()):
            machine.warnings.append(loop)
        elif last.has_failed and last.step.is_timed:
            machine.warn_if_stuck(is_overdue=False)
    return machine.warnings


def run_scenario(program: Program, scenario: Scenario) -> Failure | None:
    """What went wrong at the first step that failed, if any did."""
    return ScenarioRun(program, scenario).failure


class ScenarioRun:
    """Runs the scenario when it is made, and keeps the result in `failure`."""

    def __init__(self, program: Program, scenario: Scenario) -> None:
        self.program, self._scenario = scenario.overlaid(program), scenario
        self.records: list[StepRecord] = []  # Up to the first step that failed.
        checker = Checker(self.program, scenario)
        outcomes = (self._run_step(checker, current) for current in scenario.repetitions())
        self.failure = next(filter(None, outcomes), None)
        violation = find_forbidden_bytes(program, scenario)
        self.violated_ranges = scenario.forbidden if violation else ()  # By its own bytes.
        if violation:
            self.failure = _failure_for(violation)
        elif self.failure and not self.failure.warnings:
            found = diagnostic_run(self.program, scenario, self.records, PATIENCE)
            self.failure = replace(self.failure, warnings=tuple(found[:_SHOWN_WARNINGS]))

    def warnings(self, max_steps: int) -> list[RunWarning]:
        """The student's own mistakes in so many instructions, though it may have passed."""
        found = diagnostic_run(self.program, self._scenario, self.records, max_steps)
        is_overlaid = self._scenario.is_overlaid
        return [one for one in found if one.address is None or not is_overlaid(one.address)]

    def _run_step(self, checker: Checker, current: StepRepetition) -> Failure | None:
        typed_before, never_ended = len(checker.typed), False
        try:
            if failure := checker.run_step(current.step):
                failure = replace(failure, remarks=(*failure.remarks, *checker.clues(current.step)))
        except BadInput as error:
            failure = Failure(None, (), (error.message,))
            never_ended = error.code == "out_of_budget"
        if checker.guard.violation:
            failure = _failure_for(checker.guard.violation)
        elif failure:
            failure = self._with_step_number(failure, current)
        keys = checker.typed[typed_before:]
        self.records.append(
            StepRecord(current.step, keys, checker.clock.now, bool(failure), never_ended)
        )
        return failure

    def _with_step_number(self, failure: Failure, current: StepRepetition) -> Failure:
        remarks = list(failure.remarks)
        if not current.number:
            remarks.append(_("This was while the scenario was being set up."))
        if current.step.repeat > 1:
            counts = {"number": current.repetition, "count": current.step.repeat}
            remarks.append(_("This was repetition {number} of {count}.", **counts))
        number = current.number if current.number and len(self._scenario.steps) > 1 else None
        return replace(failure, step=number, remarks=tuple(remarks))


def _failure_for(violation: RunWarning) -> Failure:
    return Failure(None, (), (_("The program uses memory that is not its own."),), (violation,))


def choose_scenario(scenarios: Sequence[Scenario], name: str | None, program: Program) -> Scenario:
    """The one with this name. With no name, the first that `program` fails, or else the first."""
    if name is None:
        return next((one for one in scenarios if run_scenario(program, one)), scenarios[0])
    for scenario in scenarios:
        if scenario.name == " ".join(name.split()):
            return scenario
    known = "; ".join(scenario.name for scenario in scenarios)
    message = _('No scenario is called "{name}". These are: {known}.', name=name, known=known)
    raise BadInput("unknown_scenario", message)


def scenario_start(program: Program, scenario: Scenario) -> ScenarioStart:
    """The start of the step that fails, or of the first if none does.

    `program` is the student's alone: the scenario's overlays are laid over it here.
    """
    run = ScenarioRun(program, scenario)
    failure, overlaid = run.failure, run.program
    first = next(index for index, current in enumerate(scenario.repetitions()) if current.number)
    records = run.records
    *earlier, last = records if records[-1].has_failed else records[: first + 1]
    step = last.step
    machine = WatchedMachine(overlaid, scenario.variant)  # It keeps track of the calls under way.
    harness = Harness(overlaid, scenario, machine)
    replay(harness, earlier)
    with suppress(BadInput):  # A name that the program lacks, of which the note tells.
        harness.begin(step)
    return ScenarioStart(
        memory=bytes(machine.memory),
        saved=machine.save(),
        last_tick=harness.clock.last_tick,
        keys=last.keys,
        ends_at=last.end if step.is_timed else None,
        returns_to=RETURN if step.call else None,
        note=_note(scenario, failure),
    )


def _note(scenario: Scenario, failure: Failure | None) -> Message:
    if failure is None:
        return _('The program passes "{name}".', name=scenario.name)
    return _('The program fails "{name}". {how}', name=failure.title(scenario.name), how=failure)
