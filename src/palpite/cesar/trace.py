"""Tracing a run: each instruction with its registers and flags, or each change of the display."""

from collections.abc import Callable
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, Clock
from palpite.cesar.core.layout import IVET, PC, VISOR
from palpite.cesar.diagnostic_run import WatchedMachine
from palpite.cesar.disassembler import Names, decode
from palpite.cesar.machine import Machine, Variant
from palpite.cesar.programs import Program
from palpite.cesar.stepping import Step
from palpite.i18n import _


class TracingClock(Clock):
    """Takes one instruction at a time, so it skips no lap."""

    def __init__(self, machine: Machine, names: Names, show: Callable[[str], object]) -> None:
        super().__init__(machine)
        self._names = names
        self._show = show
        show(_row("", "PC", "", "", [f"R{number}" for number in range(PC)], "NZVC"))

    def press(self, code: int) -> bool:
        taken = super().press(code)
        hexadecimal = f"{code:02X}"
        self._note(
            _("key {code}", code=hexadecimal) if taken else _("key {code}, lost", code=hexadecimal)
        )
        return taken

    def run_until(self, deadline: int) -> None:
        while self.now < deadline and not self.machine.halted:
            self._step()

    def _step(self) -> None:
        machine = self.machine
        address, display = machine.registers[PC], machine.display
        if machine.interrupt_due:
            self._note(_("interrupt"))
            address = int.from_bytes(machine.memory[IVET : IVET + 2])
        text = decode(machine.memory, address).text(self._names)
        super().run_until(self.now + 1)
        label = f"{self._names[address]}:" if address in self._names else ""
        registers = [f"{value:04X}" for value in machine.registers[:PC]]
        flags = "".join(name if value else "-" for name, value in machine.flags.items())
        self._show(_row(str(self.now), f"{address:04X}", label, text, registers, flags))
        if machine.display != display:
            self._note(f"|{machine.display}|")

    def _note(self, event: object) -> None:
        self._show(f"{'>':>7} {event}")


def _row(count: str, address: str, label: str, text: str, registers: list[str], flags: str) -> str:
    source = f"{label:15} {text}"
    return f"{count:>7} {address:4} {source:42} {' '.join(f'{r:4}' for r in registers)} {flags}"


class Change(NamedTuple):
    ms: float
    display: str


class LoggingMachine(WatchedMachine):
    def __init__(self, program: Program, variant: Variant, log: Callable[[Change], object]) -> None:
        super().__init__(program, variant, patience=None)
        self._log = log
        self._shown = self.display
        self._changes = 0

    def notice(self, step: Step) -> None:
        super().notice(step)
        if step.written and max(step.written) >= VISOR and self.display != self._shown:
            self._shown = self.display
            self._changes += 1
            self._log(Change(self.instructions / PER_MS, self._shown))

    def snapshot(self) -> tuple[object, ...]:
        """A lap that makes the display blink must not be skipped."""
        return (*super().snapshot(), self._changes)
