"""What a teacher asks of a program."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self

from pydantic import Field, PlainValidator, model_validator

from palpite.cesar.grader.expectations import Expected, Given
from palpite.cesar.grader.values import Refusal, Table, Value, between, read_value
from palpite.cesar.headless import MAX_WAIT_MS, parse_keys
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program
from palpite.i18n import _

DEFAULT_MAX_STEPS = 1_000_000
MaxSteps = Annotated[int, between(1, 1_000_000_000)]

_LONGEST_WATCH_MS = 600_000
_TURNS_WATCHED = 5  # So that three whole ones are seen, wherever in a turn the step begins.


class Call(NamedTuple):
    target: Value
    indirect: bool  # Whether `target` holds the routine's address, as in a kernel's table.


def _read_call(target: object) -> Call:
    pointer = re.fullmatch(r"\((.*)\)", target) if isinstance(target, str) else None
    return Call(read_value(pointer[1] if pointer else target), indirect=bool(pointer))


def _read_keys(written: object) -> list[int | None]:
    if not isinstance(written, str):
        raise Refusal(_("It must be text, in quotes."))
    return parse_keys(written)


class ScenarioStep(Table):
    """Lasts until its call returns, or for a time, or, with neither, until HLT."""

    given: Given = Field(default_factory=Given, alias="set")
    call: Annotated[Call | None, PlainValidator(_read_call)] = None
    keys: Annotated[list[int | None], PlainValidator(_read_keys)] = Field(default=[])
    keys_on_tick: bool = False
    wait_ms: Annotated[int, between(0, MAX_WAIT_MS)] | None = None
    within_ms: Annotated[int, between(1, _LONGEST_WATCH_MS)] | None = None
    throughout_ms: Annotated[int, between(1, _LONGEST_WATCH_MS)] | None = None
    every_ms: Annotated[int, between(100, _LONGEST_WATCH_MS // _TURNS_WATCHED)] | None = None
    repeat: Annotated[int, between(1, 1000)] = 1
    max_steps: MaxSteps = DEFAULT_MAX_STEPS
    expect: Expected = Field(default_factory=Expected)

    @model_validator(mode="after")
    def _refuse_contradictions(self) -> Self:
        watches = [key for key in ("within_ms", "throughout_ms", "every_ms") if getattr(self, key)]
        times = watches if self.wait_ms is None else ["wait_ms", *watches]
        if self.call and times:
            raise Refusal(_("A call ends when it returns. Wait in another step."), times[0])
        if len(watches) > 1:
            reason = _("It cannot go with {key}. Use another step.", key=watches[0])
            raise Refusal(reason, watches[1])
        if bool(self.every_ms) != bool(self.expect.alternates):
            raise Refusal(_("Write every_ms and expect.alternates together."), "every_ms")
        if watches and not self.expect:
            raise Refusal(_("It needs something to expect."), watches[0])
        if self.keys_on_tick and not self.keys:
            raise Refusal(_("It needs keys."), "keys_on_tick")
        return self

    @property
    def watch_ms(self) -> int:
        """For how long, at most, its expectations are looked at again and again."""
        return self.within_ms or self.throughout_ms or (self.every_ms or 0) * _TURNS_WATCHED

    @property
    def is_timed(self) -> bool:
        return not self.call and bool(self.keys or self.wait_ms is not None or self.watch_ms)


class Turn(NamedTuple):
    """A step, each time that it is carried out."""

    step: ScenarioStep
    number: int  # From 1. The steps of a set-up have 0.
    repetition: int  # From 1.


@dataclass(frozen=True)
class Scenario:
    name: str
    points: float
    variant: Variant
    official: bool
    overlays: tuple[tuple[Overlay, Program], ...]
    forbidden: tuple[range, ...]
    setup: tuple[ScenarioStep, ...]
    steps: tuple[ScenarioStep, ...]

    def turns(self) -> Iterator[Turn]:
        for number, step in [*((0, step) for step in self.setup), *enumerate(self.steps, 1)]:
            for repetition in range(1, step.repeat + 1):
                yield Turn(step, number, repetition)

    def overlaid(self, program: Program) -> Program:
        for overlay, other in self.overlays:
            program = program.overlaid(overlay, other)
        return program

    def is_overlaid(self, address: int) -> bool:
        return any(overlay.start <= address <= overlay.end for overlay, _other in self.overlays)
