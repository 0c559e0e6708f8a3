"""A machine that runs as any other does, and notes its program's mistakes on the way."""

from palpite.cesar.core import layout
from palpite.cesar.loops import Loop, current_loop, endless_loop
from palpite.cesar.machine import Stop, Variant
from palpite.cesar.mistakes import Mistake, MistakeDetector
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import RunWarning
from palpite.cesar.stepping import Step, SteppedMachine

PATIENCE = 200_000  # Steps, or about a second. Laps of waiting that are skipped do not count.
_MOST_WARNINGS = 20  # A program that has gone astray makes one after another.
# After one of these, where the program ends up looping is only an effect.
_ASTRAY = (Mistake.STRAY, Mistake.UNBALANCED, Mistake.REENTRY)


class WatchedMachine(SteppedMachine):
    """After `patience` steps it stops looking, and runs at full speed. With None it never does."""

    def __init__(
        self, program: Program, variant: Variant = Variant.CESAR16I, patience: int | None = PATIENCE
    ) -> None:
        super().__init__(program.memory, variant)
        self.warnings: list[RunWarning] = []
        self._detector = MistakeDetector(program, self)
        self._patience = patience

    def notice(self, step: Step) -> None:
        """Called after each step that is watched."""
        if (found := self._detector.check(step)) and len(self.warnings) < _MOST_WARNINGS:
            self.warnings.append(found)

    def where_it_loops(self) -> RunWarning | None:
        """For a run that should have ended by now, and has not."""
        return self._diagnose(current_loop(self))

    def warn_if_stuck(self, is_overdue: bool) -> None:
        """For a run that need not end. Unless it `is_overdue`, the loop must be surely endless."""
        loop = current_loop(self) if is_overdue else endless_loop(self)
        if loop and not loop.is_intended and (found := self._diagnose(loop)):
            self.warnings.append(found)

    def run(self, budget: int, *, stop_at: int = layout.NOWHERE, watch_timer: bool = False) -> Stop:
        state, end = self._state, self.instructions + budget
        state[layout.WATCH_TIMER] = watch_timer
        while self._patience != 0 and state[layout.INSTRUCTIONS] < end and not self.halted:
            self.journal.clear()
            self.notice(self.step())
            self._count_watched_step()
            if state[layout.STOP] in (layout.HALTED, layout.TIMER_CHANGED):
                return Stop(state[layout.STOP])
            if state[layout.PC] == stop_at:
                return Stop.BREAKPOINT
        return super().run(end - self.instructions, stop_at=stop_at, watch_timer=watch_timer)

    def _diagnose(self, loop: Loop | None) -> RunWarning | None:
        if not loop or any(found.code in _ASTRAY for found in self.warnings):
            return None
        program = self._detector.program
        return program.diagnose(Mistake.LOOP, loop.describe(program), loop.first)

    def _count_watched_step(self) -> None:
        if self._patience is not None:
            self._patience -= 1
        if self._patience == 0:
            self.memory = bytearray(self.memory)  # One with no journal, which may be compiled.
            self._shadow.set_all()  # From here on, anything may be set unseen.
