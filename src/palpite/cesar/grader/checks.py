"""Checking a step's expectations: the machine's state, the program's actions, and their timing.

They may have to hold at the step's end, within a time, throughout one, or alternately.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.layout import TECDT
from palpite.cesar.grader.forbidden import WriteGuard
from palpite.cesar.grader.harness import Harness
from palpite.cesar.grader.monitor import (
    BLEND_WINDOW,
    DISPLAY,
    Event,
    MonitoredMachine,
    perceived_display,
)
from palpite.cesar.grader.scenarios import Actions, Block, Expected, Scenario, ScenarioStep, State
from palpite.cesar.grader.values import CELLS, Matcher, Value, in_hex
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import RunWarning
from palpite.i18n import Message, _

_POLL_MS = 10  # Between two checks of a step that must hold over time.
_TOLERANCE = 0.2  # Of "about every".


class Difference(NamedTuple):
    subject: str
    expected: object  # A text, or a message to be translated when it is shown.
    actual: object


@dataclass(frozen=True)
class Failure:
    step: int | None  # From 1, if the scenario has several.
    differences: tuple[Difference, ...]
    remarks: tuple[Message, ...]
    warnings: tuple[RunWarning, ...] = ()

    def title(self, scenario_name: str) -> Message | str:
        if self.step is None:
            return scenario_name
        return _("{name}, step {step}", name=scenario_name, step=self.step)

    def __str__(self) -> str:
        """On one line, for places where columns do not line up."""
        sentences = [
            _("{subject}: expected {expected}, actual {actual}.", **difference._asdict())
            for difference in self.differences
        ]
        return " ".join(map(str, [*sentences, *self.remarks, *self.warnings]))


def compare(harness: Harness, expected: State, display: str) -> Iterator[Difference]:
    machine = harness.machine
    for matcher in expected.displays:
        if not matcher.accepts(display):
            yield Difference("VISOR", matcher.describe(), f"|{display}|")
    for register, wanted in expected.registers.items():
        yield from _compare_number(
            harness, register, wanted, machine.registers[int(register[1])], 16
        )
    for flag, wanted in expected.flags.items():
        yield from _compare_number(harness, flag, wanted, machine.flags[flag], 1)
    for start, width, block in expected.blocks():
        yield from _compare_block(harness, start, width, block)
    if expected.halted not in (None, machine.halted):
        states = {True: _("halted"), False: _("still running")}
        yield Difference("CPU", states[not machine.halted], states[machine.halted])


def _compare_number(
    harness: Harness, subject: str, wanted: Value | Matcher, actual: int, bits: int
) -> Iterator[Difference]:
    if isinstance(wanted, Value):
        if (number := harness.resolve(wanted) % 2**bits) != actual:
            yield Difference(subject, _number(number, bits), _number(actual, bits))
    elif not wanted.accepts(actual, bits, harness.resolve):
        shown = _number(wanted.interpret(actual, bits), bits)
        yield Difference(subject, wanted.describe(bits, harness.resolve), shown)


def _compare_block(
    harness: Harness, start: Value, width: int, block: Block
) -> Iterator[Difference]:
    offsets, bits = range(0, len(block.cells) * width, width), 8 * width
    actual = [harness.read(harness.resolve(start) + offset, width) for offset in offsets]
    exact = [cell.number % 2**bits for cell in block.cells if isinstance(cell, Value)]
    if len(exact) < len(actual):  # With a matcher among them, each cell is told apart.
        for offset, cell, found in zip(offsets, block.cells, actual, strict=True):
            yield from _compare_number(harness, start.plus(offset).text, cell, found, bits)
    elif exact != actual:
        first = next(index for index, found in enumerate(actual) if found != exact[index])
        skipped = first - first % CELLS  # Of a long block, only the row that differs.
        rows = (_row(cells[skipped : skipped + CELLS], block.is_text) for cells in (exact, actual))
        yield Difference(start.plus(skipped * width).text, *rows)


def _number(value: int, bits: int) -> str:
    return f"{value} (h{value % 2**bits:0{bits // 4}X})" if bits > 1 else str(value)


def _row(values: Sequence[int], is_text: bool) -> str:
    """As a DAB or DAW would spell them."""
    items = []
    for quoted, run in groupby(values, lambda value: is_text and 0x20 <= value < 0x7F):
        cells = list(run)
        items.append(f"'{bytes(cells).decode()}'" if quoted else ",".join(map(str, cells)))
    return ",".join(items)


@dataclass
class Rule:
    action: Message
    written: range | None  # None stands for reading the key.
    in_handler: bool
    is_wanted: bool
    done_at: int | None = None  # The first instruction that did it.


class ActionLog:
    """Which of a step's required and banned actions the program did. Overlays do not count."""

    def __init__(self, harness: Harness, expected: Expected) -> None:
        self._harness = harness
        self._rules: list[Rule] = []
        for in_handler, table in ((True, expected.in_handler), (False, expected.outside_handler)):
            for action, written, is_wanted in self._rules_in(table or Actions()):
                if is_wanted is not None:
                    self._rules.append(Rule(action, written, in_handler, is_wanted))

    @property
    def watched(self) -> list[range]:
        return [rule.written or range(TECDT, TECDT + 1) for rule in self._rules]

    def notice(self, event: Event) -> None:
        if event.pc is None or self._harness.scenario.is_overlaid(event.pc):
            return
        for rule in self._rules:
            if rule.done_at is None and rule.in_handler == self._harness.machine.in_handler:
                span = rule.written
                is_done = any(at in span for at in event.written) if span else event.read_key
                rule.done_at = event.pc if is_done else None

    def omissions(self) -> Iterator[Message]:
        for rule in self._rules:
            if rule.is_wanted and rule.done_at is None:
                yield _(
                    "The program must {action} {where}, but it did not.",
                    action=rule.action,
                    where=_where(rule),
                )

    def violations(self) -> Iterator[Message]:
        for rule in self._rules:
            if not rule.is_wanted and rule.done_at is not None:
                yield _(
                    "The program must not {action} {where}, but it does, at {place}.",
                    action=rule.action,
                    where=_where(rule),
                    place=self._location(rule.done_at),
                )

    def _rules_in(self, actions: Actions) -> Iterator[tuple[Message, range | None, bool | None]]:
        yield _("read the key"), None, actions.reads_key
        yield _("write to the display"), DISPLAY, actions.writes_display
        for place, is_wanted in actions.writes.items():
            address = self._harness.resolve(place)
            yield _("write to {place}", place=place.text), range(address, address + 1), is_wanted

    def _location(self, address: int) -> Message | str:
        line = self._harness.program.lines.get(address)
        return _("line {number}", number=line.number) if line else in_hex(address)


def _where(rule: Rule) -> Message:
    return (
        _("inside the interrupt handler") if rule.in_handler else _("outside the interrupt handler")
    )


class Checker(Harness):
    """A harness that also checks each step. It reads the display as a person would see it."""

    machine: MonitoredMachine

    def __init__(self, program: Program, scenario: Scenario) -> None:
        super().__init__(program, scenario, MonitoredMachine(program.memory, scenario.variant))
        self.guard = WriteGuard(program, scenario, self.machine)
        self._lookahead_machine = MonitoredMachine(program.memory)
        self._lookahead_clock: Clock | None = None  # Until a key or a `set` outdates it.

    def run_step(self, step: ScenarioStep) -> Failure | None:
        """Carries the step out. One that fails ends at the moment when that shows."""
        self.perform(step)
        if step.within_ms:
            return self._check_within(step, step.within_ms)
        if step.every_ms:
            return self._check_alternation(step, step.every_ms) or self._check_now(step)
        if step.throughout_ms:
            return self._check_throughout(step, step.throughout_ms) or self._check_now(step)
        return self._check_now(step)

    def begin(self, step: ScenarioStep) -> None:
        super().begin(step)
        self._lookahead_clock = None
        self._actions = ActionLog(self, step.expect)
        self.machine.watched = [*self.scenario.forbidden, *self._actions.watched]
        self.machine.listeners = [self.guard.notice, self._actions.notice]
        if not step.is_timed:
            self.machine.stop_recording()

    def provide_stack(self, top: int) -> None:
        super().provide_stack(top)
        self.guard.provide_stack(top)

    def run_until(self, moment: int) -> None:
        """Records only the last frames, since idle loops are not skipped while recording."""
        if moment - self.clock.now > BLEND_WINDOW:
            self.machine.stop_recording()
            super().run_until(moment - BLEND_WINDOW)
        if not self.machine.is_recording:
            self.clock.notice_changes()
        self.machine.record_display()
        super().run_until(moment)

    def _seen_display(self) -> str:
        """If it has just changed, it may be half drawn, so a copy of the machine runs ahead."""
        machine, past = self.machine, self.machine.recent_frames()
        if machine.halted or len(past) <= 1:
            return machine.display
        if self._lookahead_clock is None or self._lookahead_clock.now < self.clock.now:
            self._lookahead_clock = self.clock.fork(self._lookahead_machine)
            self._lookahead_machine.stop_recording()
            self._lookahead_machine.record_display()
        self._lookahead_clock.run_until(self.clock.now + BLEND_WINDOW)
        future = (
            [(self._lookahead_machine.display, BLEND_WINDOW)]
            if self._lookahead_machine.halted
            else self._lookahead_machine.recent_frames()
        )
        return perceived_display(past, future)

    def _differences(self, *states: State) -> list[tuple[Difference, ...]]:
        """For each state."""
        display = self._seen_display() if any(state.displays for state in states) else ""
        return [tuple(compare(self, state, display)) for state in states]

    def _check_now(self, step: ScenarioStep, is_over: bool = True) -> Failure | None:
        """Until the step `is_over`, what the program has not done it may yet do."""
        [differences] = self._differences(step.expect)
        remarks = (*self._actions.violations(), *(self._actions.omissions() if is_over else ()))
        return Failure(None, differences, remarks) if differences or remarks else None

    def _poll(self, step: ScenarioStep) -> Iterator[int]:
        """Runs on, and yields the milliseconds that have passed whenever a check is due."""
        start = self.clock.now
        for ms in (*range(0, step.watch_ms, _POLL_MS), step.watch_ms):
            if self.clock.now <= start + ms * PER_MS:  # A long handler may have run past it.
                self.run_until(start + ms * PER_MS)
                self.finish_handler()
                yield ms if self.machine.halted else (self.clock.now - start) // PER_MS

    def _check_within(self, step: ScenarioStep, limit_ms: int) -> Failure | None:
        failure = None
        for _ms in self._poll(step):
            failure = self._check_now(step)
            if failure is None or any(self._actions.violations()):
                return failure
        if failure is None:
            return None
        return _with_remark(failure, _("It had {ms} ms to get there.", ms=limit_ms))

    def _check_throughout(self, step: ScenarioStep, span_ms: int) -> Failure | None:
        for ms in self._poll(step):
            if failure := self._check_now(step, is_over=False):
                remark = _(
                    "What was expected had to hold for {span} ms, but stopped holding at {ms} ms.",
                    span=span_ms,
                    ms=ms,
                )
                return _with_remark(failure, remark) if ms and failure.differences else failure
        return None

    def _check_alternation(self, step: ScenarioStep, every_ms: int) -> Failure | None:
        """The first turn may be short, since the step begins at any point of it."""
        slack = every_ms * _TOLERANCE
        current, since, changes = None, 0, 0
        for ms in self._poll(step):
            if failure := self._check_now(step, is_over=False):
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


def _with_remark(failure: Failure, remark: Message) -> Failure:
    return replace(failure, remarks=(*failure.remarks, remark))
