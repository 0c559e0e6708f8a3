"""What a teacher asks of a program."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program


class Value(NamedTuple):
    """A number, or a distance from a name that each hand-in gives its own address."""

    text: str  # As the teacher wrote it.
    name: str | None
    number: int


class Block(NamedTuple):
    """Consecutive bytes or words of memory."""

    start: Value
    width: int
    values: tuple[int, ...]
    is_text: bool


@dataclass(frozen=True)
class Contents:
    """Part of a machine's state, to be set or expected."""

    registers: Mapping[int, Value]
    flags: Mapping[str, int]
    blocks: tuple[Block, ...]

    def __bool__(self) -> bool:
        return bool(self.registers or self.flags or self.blocks)


@dataclass(frozen=True)
class Expected:
    contents: Contents
    display: str | None
    display_contains: str | None
    halted: bool | None

    def __bool__(self) -> bool:
        others = (self.display, self.display_contains, self.halted)
        return bool(self.contents) or any(other is not None for other in others)


class Call(NamedTuple):
    target: Value
    indirect: bool  # Whether `target` holds the routine's address, as in a kernel's table.


@dataclass(frozen=True)
class ScenarioStep:
    """Lasts until its call returns, or for its duration, or, with neither, until HLT."""

    given: Contents
    call: Call | None
    keys: tuple[int | None, ...]
    duration: int | None  # In instructions.
    max_steps: int
    expected: Expected


@dataclass(frozen=True)
class Scenario:
    name: str
    variant: Variant
    overlays: tuple[tuple[Overlay, Program], ...]
    steps: tuple[ScenarioStep, ...]

    def overlaid(self, program: Program) -> Program:
        for overlay, other in self.overlays:
            program = program.overlaid(overlay, other)
        return program
