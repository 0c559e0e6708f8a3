"""Puts one program through one scenario."""

from dataclasses import replace

from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.checks import Judge
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.forbidden import about_the_bytes
from palpite.cesar.grader.scenarios import Scenario, Turn
from palpite.cesar.grader.witness import Played, diagnose
from palpite.cesar.programs import Program
from palpite.cesar.watching import PATIENCE
from palpite.errors import BadInput
from palpite.i18n import _

_SHOWN_DIAGNOSES = 3  # The first is most often the cause of the others.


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
