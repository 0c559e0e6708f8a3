"""A machine on which a scenario's steps are carried out."""

from palpite.cesar.clock import Clock, FlatOutClock
from palpite.cesar.core.layout import PC, SP, WORD
from palpite.cesar.diagnoses import about_lost_keys
from palpite.cesar.grader.failures import in_hex
from palpite.cesar.grader.matchers import Value
from palpite.cesar.grader.scenarios import Call, Contents, ScenarioStep
from palpite.cesar.headless import KEY_INTERVAL, start_dirty
from palpite.cesar.machine import Machine
from palpite.cesar.programs import Program
from palpite.cesar.stepping import SteppedMachine
from palpite.errors import BadInput
from palpite.i18n import Message, _

RETURN = 0xFFC0  # Where a called routine returns to: among the devices, so never code.

_STACK = 0xFF80  # For a call on a machine whose program has not set R6.
_HANDLER_PATIENCE = KEY_INTERVAL


class _SkippingClock(FlatOutClock):
    """Always skips the laps of a wait, since a watched machine is too slow to sprint them."""

    def run_until(self, deadline: int) -> None:
        Clock.run_until(self, deadline)


class Bench:
    """A step that cannot be carried out to its end raises `BadInput`."""

    def __init__(self, program: Program, machine: Machine, official: bool) -> None:
        if official:
            start_dirty(machine)
        self.machine = machine
        is_watched = isinstance(machine, SteppedMachine)
        self.clock = _SkippingClock(machine) if is_watched else FlatOutClock(machine)
        self._symbols = program.symbols
        self._is_image = program.is_image
        self._unset_stack = machine.registers[SP]  # Zero, or dirt.
        self._lost_keys = 0
        self._halted_early = False

    def perform(self, step: ScenarioStep) -> None:
        self.begin(step)
        if step.call:
            self._finish_call(step)
        elif step.duration is None:
            self._await_halt(step.max_steps)
        else:
            self._spend(step.duration, step)

    def begin(self, step: ScenarioStep) -> None:
        """All that comes before the step's first instruction."""
        self._set(step.given)
        if step.call:
            self._call(step.call)

    def key_times(self, step: ScenarioStep) -> list[tuple[int | None, int]]:
        """Each key or pause of a step that begins now, with its moment."""
        now = self.clock.now
        return [(key, now + turn * KEY_INTERVAL) for turn, key in enumerate(step.keys, 1)]

    def clues(self) -> tuple[Message, ...]:
        """What may explain a difference."""
        clues = []
        if self._halted_early:
            clues.append(self._about_the_halt())
        if self._lost_keys:
            clues.append(about_lost_keys(self._lost_keys))
        return tuple(clues)

    def resolve(self, value: Value) -> int:
        if value.name is None:
            return value.number
        if value.name not in self._symbols:
            missing = _("{name} is not defined.", name=value.name)
            needs_source = _("{name} is not defined: a .mem has no names.", name=value.name)
            raise BadInput("undefined_name", needs_source if self._is_image else missing)
        return (self._symbols[value.name] + value.number) & WORD

    def read(self, start: int, width: int, count: int) -> tuple[int, ...]:
        data = [self.machine.memory[at & WORD] for at in range(start, start + width * count)]
        return tuple(int.from_bytes(data[at : at + width]) for at in range(0, len(data), width))

    def _write(self, start: int, width: int, values: tuple[int, ...]) -> None:
        for address, byte in enumerate(b"".join(v.to_bytes(width) for v in values), start):
            self.machine.memory[address & WORD] = byte

    def _set(self, given: Contents) -> None:
        machine = self.machine
        for number, value in given.registers.items():
            machine.registers[number] = self.resolve(value)
        machine.flags = {**machine.flags, **given.flags}
        for block in given.blocks:
            self._write(self.resolve(block.start), block.width, block.values)
        self.clock.notice_changes()

    def _call(self, call: Call) -> None:
        """As `JSR R7` would, from wherever the program is."""
        machine, registers = self.machine, self.machine.registers
        target = self.resolve(call.target)
        stack = _STACK if registers[SP] in (0, self._unset_stack) else registers[SP]
        self._before_call = registers[PC], stack, machine.halted
        registers[PC] = self.read(target, 2, 1)[0] if call.indirect else target
        registers[SP], machine.halted = (stack - 2) & WORD, False
        self._write(registers[SP], 2, (RETURN,))
        if isinstance(machine, SteppedMachine):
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
        for key, moment in self.key_times(step):
            if self.clock.sprint(moment, RETURN):
                raise BadInput("early_return", _("The routine returned before the last key."))
            self._press(key)
        if self.clock.sprint(end, RETURN):
            return
        if self.machine.halted:
            raise BadInput("halted", self._about_the_halt())
        message = _("The routine did not return within {count} instructions.", count=step.max_steps)
        raise BadInput("out_of_budget", message)

    def _await_halt(self, max_steps: int) -> None:
        self.clock.run_until(self.clock.now + max_steps)
        if not self.machine.halted:
            message = _("No HLT within {count} instructions.", count=max_steps)
            raise BadInput("out_of_budget", message)

    def _spend(self, duration: int, step: ScenarioStep) -> None:
        end = self.clock.now + duration
        for key, moment in self.key_times(step):
            self.clock.run_until(moment)
            self._press(key)
        self.clock.run_until(end)
        self._finish_handler()
        self._halted_early = self.machine.halted

    def _finish_handler(self) -> None:
        """Time often runs out inside one, where a call would find interrupts off."""
        clock, machine = self.clock, self.machine
        end = clock.now + _HANDLER_PATIENCE
        while machine.in_handler and not machine.halted and clock.now < end:
            clock.sprint(clock.now + 1)

    def _press(self, key: int | None) -> None:
        if key is not None and not self.machine.halted:
            self._lost_keys += not self.clock.press(key)

    def _about_the_halt(self) -> Message:
        address = (self.machine.registers[PC] - 1) & WORD
        return _("The machine halted at {address}.", address=in_hex(address))
