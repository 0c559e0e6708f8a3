"""What a teacher asks of a program."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from palpite.cesar.grader.matchers import DisplayMatcher, Matcher, Value
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program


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


class Condition(NamedTuple):
    """A matcher for one register, flag, word or byte."""

    section: str
    place: Value
    matcher: Matcher


@dataclass(frozen=True)
class Expected:
    contents: Contents
    conditions: tuple[Condition, ...]
    displays: tuple[DisplayMatcher, ...]
    halted: bool | None

    def __bool__(self) -> bool:
        return bool(self.contents or self.conditions or self.displays) or self.halted is not None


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
    points: float
    variant: Variant
    official: bool
    overlays: tuple[tuple[Overlay, Program], ...]
    forbidden: tuple[range, ...]
    steps: tuple[ScenarioStep, ...]

    def overlaid(self, program: Program) -> Program:
        for overlay, other in self.overlays:
            program = program.overlaid(overlay, other)
        return program
