"""What a step expects the program to do, or not to do, inside its handler and outside it."""

from collections.abc import Iterator
from dataclasses import dataclass

from palpite.cesar.core.layout import TECDT
from palpite.cesar.grader.expectations import Actions, Expected
from palpite.cesar.grader.failures import in_hex
from palpite.cesar.grader.harness import Bench
from palpite.cesar.grader.monitor import DISPLAY, Event
from palpite.i18n import Message, _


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
