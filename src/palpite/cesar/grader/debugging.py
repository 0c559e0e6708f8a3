"""Where the debugger starts, to show how a program fails a scenario."""

from collections.abc import Sequence
from contextlib import suppress

from palpite.cesar.debugger.opening import Opening
from palpite.cesar.grader.failures import Failure
from palpite.cesar.grader.harness import RETURN, Bench
from palpite.cesar.grader.runner import Examination, examine
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.grader.witness import replay
from palpite.cesar.programs import Program
from palpite.cesar.watching import WatchedMachine
from palpite.errors import BadInput
from palpite.i18n import Message, _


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
