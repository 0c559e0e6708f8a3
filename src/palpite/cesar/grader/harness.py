"""The test harness: it sets a machine's state, types keys, calls routines and waits."""

from collections.abc import Mapping
from typing import NamedTuple

from palpite.cesar.clock import PER_MS, Clock, FlatOutClock
from palpite.cesar.core.layout import PC, SP, WORD
from palpite.cesar.diagnostic_run import WatchedMachine
from palpite.cesar.grader.scenarios import Call, Given, Scenario, ScenarioStep
from palpite.cesar.grader.timing import CallTimer, moment_for_key
from palpite.cesar.grader.values import Value, in_hex
from palpite.cesar.headless import KEY_INTERVAL, start_dirty, time_to_type
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program
from palpite.cesar.run_warnings import about_lost_keys
from palpite.errors import BadInput
from palpite.i18n import Message, _

RETURN = 0xFFC0  # Where a called routine returns to: among the devices, so never code.

_STACK = 0xFF80  # For a call on a machine whose program has not set R6.
_HANDLER_TIMEOUT = KEY_INTERVAL


class _SkippingClock(FlatOutClock):
    """Always skips idle loops, since a watched machine is too slow to run through them."""

    def run_until(self, deadline: int) -> None:
        Clock.run_until(self, deadline)


class _Interrupted(NamedTuple):
    """What the application held when calls took the machine from it."""

    registers: list[int]
    flags: Mapping[str, int]


class Harness:
    """A step that cannot be carried out to its end raises `BadInput`."""

    def __init__(self, program: Program, scenario: Scenario, machine: Machine) -> None:
        """`program` has the scenario's overlays on it."""
        if scenario.official:
            start_dirty(machine)
        self.program, self.scenario, self.machine = program, scenario, machine
        is_watched = isinstance(machine, WatchedMachine)
        self.clock = _SkippingClock(machine) if is_watched else FlatOutClock(machine)
        self.typed: list[tuple[int, int]] = []  # Each key so far, and its moment.
        self._symbols = program.symbols
        self._unset_stack = machine.registers[SP]  # Zero, or junk from a dirty start.
        self._is_running = False  # Whether the last step ran the program, and not a call.
        self._interrupted: _Interrupted | None = None
        self._lost_keys = 0

    def perform(self, step: ScenarioStep) -> None:
        """Up to the moment when its expectations are first looked at."""
        self.begin(step)
        if step.call:
            self._finish_call(step)
        elif step.is_timed:
            self._spend_time(step)
        else:
            self._await_halt(step.max_steps)

    def begin(self, step: ScenarioStep) -> None:
        """All that comes before the step's first instruction."""
        machine = self.machine
        if step.call and self._is_running:
            self._await_application(step.max_steps)
            if self.scenario.overlays:
                self._interrupted = _Interrupted(machine.registers[:SP], machine.flags)
        elif not step.call and self._interrupted:
            # The application made no call, so it must not find a routine's results.
            machine.registers[:SP], machine.flags = self._interrupted
            self._interrupted = None
        self._is_running = not step.call
        self._set(step.given)
        if step.call:
            self._call(step.call)

    def run_until(self, moment: int) -> None:
        self.clock.run_until(moment)

    def finish_handler(self) -> None:
        """Time often runs out inside one, while the program's registers are put aside."""
        clock, machine = self.clock, self.machine
        end = clock.now + _HANDLER_TIMEOUT
        while machine.in_handler and not machine.halted and clock.now < end:
            clock.sprint(clock.now + 1)

    def provide_stack(self, top: int) -> None:
        """R6 gets its value from the scenario, and not from the program."""
        self._set_register(SP, top)

    def clues(self, step: ScenarioStep) -> tuple[Message, ...]:
        """What may explain a difference."""
        clues = []
        if step.is_timed and self.machine.halted and step.expect.halted is None:
            clues.append(self.halt_message())
        if self._lost_keys:
            clues.append(about_lost_keys(self._lost_keys))
        return tuple(clues)

    def halt_message(self) -> Message:
        address = (self.machine.registers[PC] - 1) & WORD
        return _("The machine halted at {address}.", address=in_hex(address))

    def resolve(self, value: Value) -> int:
        if value.name is None:
            return value.number & WORD
        if value.name not in self._symbols:
            missing = _("{name} is not defined.", name=value.name)
            needs_source = _("{name} is not defined: a .mem has no names.", name=value.name)
            raise BadInput("undefined_name", needs_source if self.program.is_image else missing)
        return (self._symbols[value.name] + value.number) & WORD

    def read(self, start: int, width: int) -> int:
        return int.from_bytes(self.machine.memory[at & WORD] for at in range(start, start + width))

    def _write(self, start: int, width: int, value: int) -> None:
        addresses = [at & WORD for at in range(start, start + width)]
        for address, byte in zip(addresses, (value % 256**width).to_bytes(width), strict=True):
            self.machine.memory[address] = byte
        if isinstance(self.machine, WatchedMachine):
            self.machine.note_set(addresses=addresses)

    def _set_register(self, number: int, value: int) -> None:
        self.machine.registers[number] = value
        if isinstance(self.machine, WatchedMachine):
            self.machine.note_set(registers=[number])

    def _set(self, given: Given) -> None:
        for name, value in given.registers.items():
            if name == "R6":
                self.provide_stack(self._exactly(value))
            else:
                self._set_register(int(name[1]), self._exactly(value))
        flags = {str(name): self._exactly(bit) for name, bit in given.flags.items()}
        self.machine.flags = {**self.machine.flags, **flags}
        for start, width, block in given.blocks():
            for index, cell in enumerate(block.cells):
                self._write(self.resolve(start) + index * width, width, self._exactly(cell))
        self.clock.notice_changes()

    def _exactly(self, value: object) -> int:
        assert isinstance(value, Value)  # `Given` refuses matchers.
        return self.resolve(value)

    def _await_application(self, max_steps: int) -> None:
        moment = CallTimer(self.program, self.scenario).moment(self.clock, max_steps)
        self.run_until(self.clock.now + max_steps if moment is None else moment)
        if moment is None:
            message = _(
                "The routine was not called: within {count} instructions, the kernel did not "
                "hand control to the application with interrupts on.",
                count=max_steps,
            )
            raise BadInput("out_of_budget", message)

    def _call(self, call: Call) -> None:
        """As `JSR R7` would, from wherever the program is."""
        machine, registers = self.machine, self.machine.registers
        target = self.resolve(call.target)
        if registers[SP] in (0, self._unset_stack):
            self.provide_stack(_STACK)
        self._before_call = registers[PC], registers[SP], machine.halted
        registers[PC] = self.read(target, 2) if call.indirect else target
        registers[SP], machine.halted = (registers[SP] - 2) & WORD, False
        self._write(registers[SP], 2, RETURN)
        if isinstance(machine, WatchedMachine):
            machine.note_call(RETURN)

    def _finish_call(self, step: ScenarioStep) -> None:
        """Afterwards the program goes on from where it was."""
        registers = self.machine.registers
        resume, stack, was_halted = self._before_call
        self._await_return(step)
        if registers[SP] != stack:  # It may have run on through empty memory, all the way here.
            message = _(
                "The routine did not return properly: R6 went from {before} to {after}.",
                before=in_hex(stack),
                after=in_hex(registers[SP]),
            )
            raise BadInput("bad_return", message)
        registers[PC], self.machine.halted = resume, was_halted

    def _await_return(self, step: ScenarioStep) -> None:
        end = self.clock.now + step.max_steps
        delay = self._type(step)
        if self.clock.sprint(end + delay, RETURN):
            return
        if self.machine.halted:
            raise BadInput("halted", self.halt_message())
        message = _("The routine did not return within {count} instructions.", count=step.max_steps)
        raise BadInput("out_of_budget", message)

    def _await_halt(self, max_steps: int) -> None:
        self.clock.run_until(self.clock.now + max_steps)
        if not self.machine.halted:
            message = _("No HLT within {count} instructions.", count=max_steps)
            raise BadInput("out_of_budget", message)

    def _spend_time(self, step: ScenarioStep) -> None:
        end = self.clock.now + time_to_type(step.keys)
        end += self._type(step)
        if step.within_ms:  # It counts from the last key itself.
            end = self.clock.now
        self.run_until(end + (step.wait_ms or 0) * PER_MS)
        self.finish_handler()

    def _type(self, step: ScenarioStep) -> int:
        """Gives how much later the step ends, for having waited for ticks."""
        due, delay = self.clock.now, 0
        for key in step.keys:
            due += KEY_INTERVAL
            self._await_key(due + delay, step)
            if key is None or self.machine.halted:
                continue
            moment = moment_for_key(self.clock, step.keys_on_tick, len(self.typed))
            self._await_key(moment, step)
            delay = moment - due if step.keys_on_tick else 0
            self.typed.append((key, self.clock.now))
            self._lost_keys += not self.machine.halted and not self.clock.press(key)
        return delay

    def _await_key(self, moment: int, step: ScenarioStep) -> None:
        if not step.call:
            self.run_until(moment)
        elif self.clock.sprint(moment, RETURN):
            raise BadInput("early_return", _("The routine returned before the last key."))
