"""Checking a step's expectations: the machine's state, the program's actions, and their timing.

They may have to hold at the step's end, within a time, throughout one, or alternately.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.layout import TECDT
from palpite.cesar.diagnoses import Diagnosis
from palpite.cesar.grader.forbidden import WriteGuard
from palpite.cesar.grader.harness import Bench
from palpite.cesar.grader.monitor import DISPLAY, GLANCE, Event, MonitoredMachine, as_seen
from palpite.cesar.grader.scenarios import Actions, Block, Expected, Scenario, ScenarioStep, State
from palpite.cesar.grader.values import CELLS, Matcher, Value, in_hex
from palpite.cesar.programs import Program
from palpite.i18n import Message, _

_LOOK_MS = 10  # Between two looks at a step that is watched.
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
    diagnoses: tuple[Diagnosis, ...] = ()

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
        return " ".join(map(str, [*sentences, *self.remarks, *self.diagnoses]))


def compare(bench: Bench, expected: State, display: str) -> Iterator[Difference]:
    machine = bench.machine
    for matcher in expected.displays:
        if not matcher.accepts(display):
            yield Difference("VISOR", matcher.in_words(), f"|{display}|")
    for register, wanted in expected.registers.items():
        yield from _compare(bench, register, wanted, machine.registers[int(register[1])], 16)
    for flag, wanted in expected.flags.items():
        yield from _compare(bench, flag, wanted, machine.flags[flag], 1)
    for start, width, block in expected.blocks():
        yield from _compare_block(bench, start, width, block)
    if expected.halted not in (None, machine.halted):
        states = {True: _("halted"), False: _("still running")}
        yield Difference("CPU", states[not machine.halted], states[machine.halted])


def _compare(
    bench: Bench, subject: str, wanted: Value | Matcher, actual: int, bits: int
) -> Iterator[Difference]:
    if isinstance(wanted, Value):
        if (number := bench.resolve(wanted) % 2**bits) != actual:
            yield Difference(subject, _number(number, bits), _number(actual, bits))
    elif not wanted.accepts(actual, bits, bench.resolve):
        shown = _number(wanted.meaning(actual, bits), bits)
        yield Difference(subject, wanted.in_words(bits, bench.resolve), shown)


def _compare_block(bench: Bench, start: Value, width: int, block: Block) -> Iterator[Difference]:
    offsets, bits = range(0, len(block.cells) * width, width), 8 * width
    actual = [bench.read(bench.resolve(start) + offset, width) for offset in offsets]
    exact = [cell.number % 2**bits for cell in block.cells if isinstance(cell, Value)]
    if len(exact) < len(actual):  # With a matcher among them, each cell is told apart.
        for offset, cell, found in zip(offsets, block.cells, actual, strict=True):
            yield from _compare(bench, start.plus(offset).text, cell, found, bits)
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
    """It counts only the hand-in's instructions, and not those of the overlays."""

    def __init__(self, bench: Bench, expected: Expected) -> None:
        self._bench = bench
        self._rules = [
            Rule(action, written, in_handler, is_wanted)
            for in_handler, table in (
                (True, expected.in_handler),
                (False, expected.outside_handler),
            )
            for action, written, is_wanted in self._listed(table or Actions())
            if is_wanted is not None
        ]

    @property
    def watched(self) -> list[range]:
        return [rule.written or range(TECDT, TECDT + 1) for rule in self._rules]

    def notice(self, event: Event) -> None:
        if event.pc is None or self._bench.scenario.is_overlaid(event.pc):
            return
        for rule in self._rules:
            if rule.done_at is None and rule.in_handler == self._bench.machine.in_handler:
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

    def offences(self) -> Iterator[Message]:
        for rule in self._rules:
            if not rule.is_wanted and rule.done_at is not None:
                yield _(
                    "The program must not {action} {where}, but it does, at {place}.",
                    action=rule.action,
                    where=_where(rule),
                    place=self._place(rule.done_at),
                )

    def _listed(self, actions: Actions) -> Iterator[tuple[Message, range | None, bool | None]]:
        yield _("read the key"), None, actions.reads_key
        yield _("write to the display"), DISPLAY, actions.writes_display
        for place, is_wanted in actions.writes.items():
            address = self._bench.resolve(place)
            yield _("write to {place}", place=place.text), range(address, address + 1), is_wanted

    def _place(self, address: int) -> Message | str:
        line = self._bench.program.lines.get(address)
        return _("line {number}", number=line.number) if line else in_hex(address)


def _where(rule: Rule) -> Message:
    return (
        _("inside the interrupt handler") if rule.in_handler else _("outside the interrupt handler")
    )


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
