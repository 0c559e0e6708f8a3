"""Running one program through one scenario.

The first run is fast, and decides the result. A diagnostic run then replays its steps one
instruction at a time, to find the cause. The debugger replays them too, up to the failed step.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from palpite.cesar.debugger.opening import Opening
from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.checks import Failure, Judge
from palpite.cesar.grader.forbidden import about_the_bytes
from palpite.cesar.grader.harness import RETURN, Bench
from palpite.cesar.grader.scenarios import Scenario, ScenarioStep, Turn
from palpite.cesar.programs import Program
from palpite.cesar.stepping import Step
from palpite.cesar.watching import PATIENCE, WatchedMachine
from palpite.errors import BadInput
from palpite.i18n import Message, _

_SHOWN_DIAGNOSES = 3  # The first is most often the cause of the others.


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


def examine(program: Program, scenario: Scenario) -> Failure | None:
    """What went wrong at the first step that failed, if any did."""
    return Examination(program, scenario).failure


class Examination:
    def __init__(self, program: Program, scenario: Scenario) -> None:
        self.program, self._scenario = scenario.overlaid(program), scenario
        self.played: list[Played] = []  # Up to the first step that failed.
        self.failure = self._play()
        trespass = about_the_bytes(program, scenario)
        self.trespassed = scenario.forbidden if trespass else ()  # By the program's own bytes.
        if trespass:
            self.failure = _failure_for(trespass)
        elif self.failure and not self.failure.diagnoses:
            found = diagnose(self.program, scenario, self.played, PATIENCE)
            self.failure = replace(self.failure, diagnoses=tuple(found[:_SHOWN_DIAGNOSES]))

    def warnings(self, patience: int) -> list[Diagnosis]:
        """The hand-in's own mistakes in so many instructions, though it may have passed."""
        found = diagnose(self.program, self._scenario, self.played, patience)
        is_overlaid = self._scenario.is_overlaid
        return [one for one in found if one.address is None or not is_overlaid(one.address)]

    def _play(self) -> Failure | None:
        judge = Judge(self.program, self._scenario)
        for turn in self._scenario.turns():
            if failure := self._play_step(judge, turn):
                return failure
        return None

    def _play_step(self, judge: Judge, turn: Turn) -> Failure | None:
        typed_before, never_ended = len(judge.typed), False
        try:
            if failure := judge.judge(turn.step):
                failure = replace(failure, remarks=(*failure.remarks, *judge.clues(turn.step)))
        except BadInput as error:
            failure = Failure(None, (), (error.message,))
            never_ended = error.code == "out_of_budget"
        if judge.guard.trespass:
            failure = _failure_for(judge.guard.trespass)
        elif failure:
            failure = self._placed(failure, turn)
        keys = judge.typed[typed_before:]
        self.played.append(Played(turn.step, keys, judge.clock.now, bool(failure), never_ended))
        return failure

    def _placed(self, failure: Failure, turn: Turn) -> Failure:
        remarks = list(failure.remarks)
        if not turn.number:
            remarks.append(_("This was while the scenario was being set up."))
        if turn.step.repeat > 1:
            counts = {"number": turn.repetition, "count": turn.step.repeat}
            remarks.append(_("This was repetition {number} of {count}.", **counts))
        number = turn.number if turn.number and len(self._scenario.steps) > 1 else None
        return replace(failure, step=number, remarks=tuple(remarks))


def _failure_for(trespass: Diagnosis) -> Failure:
    return Failure(None, (), (_("The program uses memory that is not its own."),), (trespass,))


def choose_scenario(scenarios: Sequence[Scenario], name: str | None, program: Program) -> Scenario:
    """The one with this name. With no name, the first that `program` fails, or else the first."""
    if name is None:
        return next((one for one in scenarios if examine(program, one)), scenarios[0])
    for scenario in scenarios:
        if scenario.name == " ".join(name.split()):
            return scenario
    known = "; ".join(scenario.name for scenario in scenarios)
    message = _('No scenario is called "{name}". These are: {known}.', name=name, known=known)
    raise BadInput("unknown_scenario", message)


def opening(program: Program, scenario: Scenario) -> Opening:
    """The start of the step that fails, or of the first if none does.

    `program` is the student's alone: the scenario's overlays are laid over it here.
    """
    examination = Examination(program, scenario)
    failure, overlaid = examination.failure, examination.program
    first = next(index for index, turn in enumerate(scenario.turns()) if turn.number)
    played = examination.played
    *earlier, last = played if played[-1].has_failed else played[: first + 1]
    step = last.step
    machine = WatchedMachine(overlaid, scenario.variant)  # It keeps track of the calls under way.
    bench = Bench(overlaid, scenario, machine)
    replay(bench, earlier)
    with suppress(BadInput):  # A name that the program lacks, of which the note tells.
        bench.begin(step)
    return Opening(
        memory=bytes(machine.memory),
        saved=machine.save(),
        last_tick=bench.clock.last_tick,
        keys=last.keys,
        ends_at=last.end if step.is_timed else None,
        returns_to=RETURN if step.call else None,
        note=_note(scenario, failure),
    )


def _note(scenario: Scenario, failure: Failure | None) -> Message:
    if failure is None:
        return _('The program passes "{name}".', name=scenario.name)
    return _('The program fails "{name}". {how}', name=failure.title(scenario.name), how=failure)
