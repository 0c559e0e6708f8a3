"""Puts one program through one scenario."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from palpite.cesar.clock import FlatOutClock
from palpite.cesar.core.layout import PC, SP, WORD
from palpite.cesar.grader.scenarios import (
    Block,
    Call,
    Contents,
    Expected,
    Scenario,
    ScenarioStep,
    Value,
)
from palpite.cesar.headless import KEY_INTERVAL
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

_STACK = 0xFF80  # For a call on a machine whose program has not set R6.
_RETURN = 0xFFC0  # Where a called routine returns to: among the devices, so never code.
_HANDLER_PATIENCE = KEY_INTERVAL
_SHOWN_CELLS = 36


class Difference(NamedTuple):
    subject: str
    expected: str
    actual: str


@dataclass(frozen=True)
class Failure:
    step: int | None  # From 1, if the scenario has several.
    differences: tuple[Difference, ...]
    remarks: tuple[Message, ...]


def examine(program: Program, scenario: Scenario) -> Failure | None:
    """What went wrong at the first step that failed, if any did."""
    bench = _Bench(program, scenario)
    for number, step in enumerate(scenario.steps, 1):
        place = number if len(scenario.steps) > 1 else None
        try:
            bench.perform(step)
            differences = bench.compare(step.expected)
        except BadInput as error:
            return Failure(place, (), (error.message,))
        if differences:
            return Failure(place, differences, bench.clues())
    return None


class _Bench:
    def __init__(self, program: Program, scenario: Scenario) -> None:
        for overlay, other in scenario.overlays:
            program = program.overlaid(overlay, other)
        self._machine = Machine(program.memory, scenario.variant)
        self._clock = FlatOutClock(self._machine)
        self._symbols = program.symbols
        self._is_image = program.is_image
        self._lost_keys = 0
        self._halted_early = False

    def perform(self, step: ScenarioStep) -> None:
        machine, clock = self._machine, self._clock
        self._set(step.given)
        start = clock.now
        if step.call:
            self._call(step.call, step)
        elif step.duration is None:
            clock.run_until(start + step.max_steps)
            if not machine.halted:
                message = _("No HLT within {count} instructions.", count=step.max_steps)
                raise BadInput("out_of_budget", message)
        else:
            for turn, key in enumerate(step.keys, 1):
                clock.run_until(start + turn * KEY_INTERVAL)
                self._press(key)
            clock.run_until(start + step.duration)
            self._finish_handler()
            self._halted_early = machine.halted

    def compare(self, expected: Expected) -> tuple[Difference, ...]:
        machine, contents = self._machine, expected.contents
        shown, found = f"|{machine.display}|", []
        if expected.display is not None and expected.display.rstrip() != machine.display.rstrip():
            found.append(Difference("display", f"|{expected.display:{_SHOWN_CELLS}}|", shown))
        if expected.display_contains and expected.display_contains not in machine.display:
            found.append(Difference("display_contains", f"|{expected.display_contains}|", shown))
        for number, value in contents.registers.items():
            if (wanted := self._resolve(value)) != (actual := machine.registers[number]):
                found.append(Difference(f"R{number}", _word(wanted), _word(actual)))
        for name, bit in contents.flags.items():
            if bit != machine.flags[name]:
                found.append(Difference(name, str(bit), str(machine.flags[name])))
        found += filter(None, map(self._compare_block, contents.blocks))
        if expected.halted not in (None, machine.halted):
            answers = (str(answer).lower() for answer in (expected.halted, machine.halted))
            found.append(Difference("halted", *answers))
        return tuple(found)

    def clues(self) -> tuple[Message, ...]:
        """What may explain a difference."""
        clues = []
        if self._halted_early:
            clues.append(_("The machine halted at {address}.", address=self._last_address()))
        if self._lost_keys:
            lost = ngettext(
                "{count} key was lost: the program had not cleared the keyboard's status.",
                "{count} keys were lost: the program had not cleared the keyboard's status.",
                self._lost_keys,
            )
            clues.append(lost)
        return tuple(clues)

    def _set(self, given: Contents) -> None:
        machine = self._machine
        for number, value in given.registers.items():
            machine.registers[number] = self._resolve(value)
        machine.flags = {**machine.flags, **given.flags}
        for block in given.blocks:
            self._write(self._resolve(block.start), block.width, block.values)
        self._clock.notice_changes()

    def _call(self, call: Call, step: ScenarioStep) -> None:
        """As `JSR R7` would, from wherever the program is. It goes on from there afterwards."""
        machine, registers = self._machine, self._machine.registers
        resume, was_halted, stack = registers[PC], machine.halted, registers[SP] or _STACK
        target = self._resolve(call.target)
        registers[PC] = self._read(target, 2, 1)[0] if call.indirect else target
        registers[SP], machine.halted = (stack - 2) & WORD, False
        self._write(registers[SP], 2, (_RETURN,))
        self._await_return(step)
        if registers[SP] != stack:  # It may have run on through empty memory, all the way here.
            message = _(
                "The routine did not return properly: R6 went from {before} to {after}.",
                before=_hex(stack),
                after=_hex(registers[SP]),
            )
            raise BadInput("bad_return", message)
        registers[PC], machine.halted = resume, was_halted

    def _await_return(self, step: ScenarioStep) -> None:
        clock, start = self._clock, self._clock.now
        for turn, key in enumerate(step.keys, 1):
            if clock.sprint(start + turn * KEY_INTERVAL, _RETURN):
                raise BadInput("early_return", _("The routine returned before the last key."))
            self._press(key)
        if clock.sprint(start + step.max_steps, _RETURN):
            return
        if self._machine.halted:
            message = _("The machine halted at {address}.", address=self._last_address())
            raise BadInput("halted", message)
        message = _("The routine did not return within {count} instructions.", count=step.max_steps)
        raise BadInput("out_of_budget", message)

    def _finish_handler(self) -> None:
        """Time often runs out inside one, where a call would find interrupts off."""
        clock, machine = self._clock, self._machine
        end = clock.now + _HANDLER_PATIENCE
        while machine.in_handler and not machine.halted and clock.now < end:
            clock.sprint(clock.now + 1)

    def _press(self, key: int | None) -> None:
        if key is not None and not self._machine.halted:
            self._lost_keys += not self._clock.press(key)

    def _compare_block(self, block: Block) -> Difference | None:
        actual = self._read(self._resolve(block.start), block.width, len(block.values))
        pairs = enumerate(zip(block.values, actual, strict=True))
        first = next((index for index, (one, other) in pairs if one != other), None)
        if first is None:
            return None
        skipped = first - first % _SHOWN_CELLS  # Of a long block, only the row that differs.
        subject = block.start.text + (f"+{skipped * block.width}" if skipped else "")
        rows = (values[skipped : skipped + _SHOWN_CELLS] for values in (block.values, actual))
        return Difference(subject, *(_row(row, block.is_text) for row in rows))

    def _resolve(self, value: Value) -> int:
        if value.name is None:
            return value.number
        if value.name not in self._symbols:
            missing = _("{name} is not defined.", name=value.name)
            needs_source = _("{name} is not defined: a .mem has no names.", name=value.name)
            raise BadInput("undefined_name", needs_source if self._is_image else missing)
        return (self._symbols[value.name] + value.number) & WORD

    def _read(self, start: int, width: int, count: int) -> tuple[int, ...]:
        data = [self._machine.memory[at & WORD] for at in range(start, start + width * count)]
        return tuple(int.from_bytes(data[at : at + width]) for at in range(0, len(data), width))

    def _write(self, start: int, width: int, values: tuple[int, ...]) -> None:
        for address, byte in enumerate(b"".join(v.to_bytes(width) for v in values), start):
            self._machine.memory[address & WORD] = byte

    def _last_address(self) -> str:
        return _hex((self._machine.registers[PC] - 1) & WORD)


def _hex(value: int) -> str:
    return f"h{value:04X}"


def _word(value: int) -> str:
    return f"{value} ({_hex(value)})"


def _row(values: tuple[int, ...], is_text: bool) -> str:
    """As a DAB or DAW would spell them."""
    items = []
    for quoted, run in groupby(values, lambda value: is_text and 0x20 <= value < 0x7F):
        cells = list(run)
        items.append(f"'{bytes(cells).decode()}'" if quoted else ",".join(map(str, cells)))
    return ",".join(items)
