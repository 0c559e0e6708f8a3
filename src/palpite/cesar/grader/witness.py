"""A second run of a scenario, slow and watched, for what the end of the first cannot show."""

from contextlib import suppress

from palpite.cesar.core.layout import SP, WORD
from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.bench import Bench
from palpite.cesar.grader.forbidden import about_the_stack
from palpite.cesar.grader.scenarios import Scenario
from palpite.cesar.programs import Program
from palpite.cesar.stepping import PLAIN, Step
from palpite.cesar.watching import PATIENCE, WatchedMachine
from palpite.errors import BadInput

_MOV = 0x9  # The first four bits of the instruction. Its last six are its destination.


class _SeenEnough(Exception):
    pass


class Witness(WatchedMachine):
    """Besides the usual mistakes, it notes the program's first push into a forbidden range."""

    def __init__(self, program: Program, scenario: Scenario) -> None:
        self._program, self._scenario = scenario.overlaid(program), scenario
        super().__init__(self._program, scenario.variant, patience=None)
        self.trespass: Diagnosis | None = None
        self._steps_left = PATIENCE
        self._stack_set_at: int | None = None  # By this instruction, if the stack is the program's.
        self._last_sp = 0

    def watch(self, step_count: int) -> None:
        """Goes through the scenario's first steps, for as long as its patience lasts."""
        bench = Bench(self._program, self, self._scenario.official)
        with suppress(BadInput, _SeenEnough):
            for step in self._scenario.steps[:step_count]:
                bench.perform(step)

    def notice(self, step: Step) -> None:
        super().notice(step)
        if self._scenario.forbidden and not self.trespass:
            self._follow_the_stack(step)
        self._steps_left -= 1
        if self._steps_left == 0:
            raise _SeenEnough

    def _follow_the_stack(self, step: Step) -> None:
        """A stack belongs to whoever set R6: the program, an overlay or the scenario."""
        if abs(step.sp - self._last_sp) > 2:  # Between steps, and by more than a call does.
            self._stack_set_at = None
        self._last_sp = self.registers[SP]
        if self._sets_the_stack(step):
            overlays = (overlay for overlay, _other in self._scenario.overlays)
            is_overlaid = any(one.start <= step.pc <= one.end for one in overlays)
            self._stack_set_at = None if is_overlaid else step.pc
        elif self._stack_set_at is not None and self.has_pushed(step):
            self.trespass = about_the_stack(
                self._program, self._scenario.forbidden, step.written, self._stack_set_at
            )

    def _sets_the_stack(self, step: Step) -> bool:
        first, second = self.memory[step.pc], self.memory[(step.pc + 1) & WORD]
        return step.kind is PLAIN and first >> 4 == _MOV and second & 0b111111 == SP
