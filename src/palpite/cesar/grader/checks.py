"""Whether a step's expectations hold: at its end, within a time, throughout one, or by turns."""

from collections.abc import Iterator
from dataclasses import replace

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.grader.actions import ActionLog
from palpite.cesar.grader.comparing import compare
from palpite.cesar.grader.expectations import State
from palpite.cesar.grader.failures import Difference, Failure
from palpite.cesar.grader.forbidden import WriteGuard
from palpite.cesar.grader.harness import Bench
from palpite.cesar.grader.monitor import GLANCE, MonitoredMachine, as_seen
from palpite.cesar.grader.scenarios import Scenario, ScenarioStep
from palpite.cesar.programs import Program
from palpite.i18n import Message, _

_LOOK_MS = 10  # Between two looks at a step that is watched.
_TOLERANCE = 0.2  # Of "about every".


class Judge(Bench):
    """A bench that sees what the program writes, and sees the display as a person would."""

    machine: MonitoredMachine

    def __init__(self, program: Program, scenario: Scenario) -> None:
        super().__init__(program, scenario, MonitoredMachine(program.memory, scenario.variant))
        self.guard = WriteGuard(program, scenario, self.machine)
        self._twin = MonitoredMachine(program.memory)
        self._ahead: Clock | None = None  # The twin's, while no key or `set` has outdated it.

    def judge(self, step: ScenarioStep) -> Failure | None:
        """Carries the step out. One that fails ends at the moment when that shows."""
        self.perform(step)
        if step.within_ms:
            return self._judge_within(step, step.within_ms)
        if step.every_ms:
            return self._judge_turns(step, step.every_ms) or self._judge_now(step)
        if step.throughout_ms:
            return self._judge_throughout(step, step.throughout_ms) or self._judge_now(step)
        return self._judge_now(step)

    def begin(self, step: ScenarioStep) -> None:
        super().begin(step)
        self._ahead = None
        self._actions = ActionLog(self, step.expect)
        self.machine.watched = [*self.scenario.forbidden, *self._actions.watched]
        self.machine.listeners = [self.guard.notice, self._actions.notice]
        if not step.is_timed:
            self.machine.stop_filming()

    def lend_stack(self, top: int) -> None:
        super().lend_stack(top)
        self.guard.lend_stack(top)

    def run_until(self, moment: int) -> None:
        """Films only the last glance, since filming keeps laps from being skipped."""
        if moment - self.clock.now > GLANCE:
            self.machine.stop_filming()
            super().run_until(moment - GLANCE)
        if not self.machine.is_filming:
            self.clock.notice_changes()
        self.machine.film()
        super().run_until(moment)

    def _seen_display(self) -> str:
        """If it has just changed, it may be half drawn: a twin machine shows what follows."""
        machine, past = self.machine, self.machine.glance()
        if machine.halted or len(past) <= 1:
            return machine.display
        if self._ahead is None or self._ahead.now < self.clock.now:
            self._ahead = self.clock.fork(self._twin)
            self._twin.stop_filming()
            self._twin.film()
        self._ahead.run_until(self.clock.now + GLANCE)
        future = [(self._twin.display, GLANCE)] if self._twin.halted else self._twin.glance()
        return as_seen(past, future)

    def _differences(self, *states: State) -> list[tuple[Difference, ...]]:
        """For each state."""
        display = self._seen_display() if any(state.displays for state in states) else ""
        return [tuple(compare(self, state, display)) for state in states]

    def _judge_now(self, step: ScenarioStep, is_over: bool = True) -> Failure | None:
        """Until the step `is_over`, what the program has not done it may yet do."""
        [differences] = self._differences(step.expect)
        remarks = (*self._actions.offences(), *(self._actions.omissions() if is_over else ()))
        return Failure(None, differences, remarks) if differences or remarks else None

    def _looks(self, step: ScenarioStep) -> Iterator[int]:
        """Runs on between looks, and gives the milliseconds that have passed at each."""
        start = self.clock.now
        for ms in (*range(0, step.watch_ms, _LOOK_MS), step.watch_ms):
            if self.clock.now <= start + ms * PER_MS:  # A long handler may have run past it.
                self.run_until(start + ms * PER_MS)
                self.finish_handler()
                yield ms if self.machine.halted else (self.clock.now - start) // PER_MS

    def _judge_within(self, step: ScenarioStep, limit_ms: int) -> Failure | None:
        failure = None
        for _ms in self._looks(step):
            if not (failure := self._judge_now(step)) or any(self._actions.offences()):
                return failure
        return failure and _with(failure, _("It had {ms} ms to get there.", ms=limit_ms))

    def _judge_throughout(self, step: ScenarioStep, span_ms: int) -> Failure | None:
        for ms in self._looks(step):
            if failure := self._judge_now(step, is_over=False):
                remark = _(
                    "What was expected had to hold for {span} ms, but stopped holding at {ms} ms.",
                    span=span_ms,
                    ms=ms,
                )
                return _with(failure, remark) if ms and failure.differences else failure
        return None

    def _judge_turns(self, step: ScenarioStep, every_ms: int) -> Failure | None:
        """The first turn may be short, since the step begins at any point of it."""
        slack = every_ms * _TOLERANCE
        current, since, changes = None, 0, 0
        for ms in self._looks(step):
            if failure := self._judge_now(step, is_over=False):
                return failure
            found = self._differences(*step.expect.alternates)
            if all(found):
                remark = _("It must alternate between these two, but it is neither.")
                return Failure(None, (*found[0], *found[1]), (remark,))
            if current is None:
                current = found.index(())
            lasted = ms - since
            if not found[current] and lasted >= every_ms + slack:
                remark = _(
                    "It must change about every {every} ms, but had not changed after {ms} ms.",
                    every=every_ms,
                    ms=lasted,
                )
                return Failure(None, found[1 - current], (remark,))
            if found[current] and changes and lasted < every_ms - slack:
                remark = _(
                    "It must change about every {every} ms, but changed after only {ms} ms.",
                    every=every_ms,
                    ms=lasted,
                )
                return Failure(None, found[current], (remark,))
            if found[current]:
                current, since, changes = 1 - current, ms, changes + 1
        return None


def _with(failure: Failure, remark: Message) -> Failure:
    return replace(failure, remarks=(*failure.remarks, remark))
