"""The Pydantic models of a scenario: its steps, and what each sets and expects."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, ValidationInfo, model_validator

from palpite.cesar.grader.values import (
    CELLS,
    Address,
    DisplayMatcher,
    Matcher,
    Place,
    ScenarioError,
    Table,
    Value,
    between,
    read_cells,
    read_flag,
    read_value,
)
from palpite.cesar.headless import MAX_WAIT_MS, parse_keys
from palpite.cesar.machine import Variant
from palpite.cesar.programs import Overlay, Program
from palpite.i18n import _

Register = Literal["R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7"]
Flag = Literal["N", "Z", "V", "C"]

DEFAULT_MAX_STEPS = 1_000_000
MaxSteps = Annotated[int, between(1, 1_000_000_000)]

_LONGEST_WATCH_MS = 600_000
_TURNS_WATCHED = 5  # So that three whole ones are seen, wherever in a turn the step begins.


class Block(NamedTuple):
    """Consecutive bytes or words of memory."""

    cells: tuple[Value | Matcher, ...]
    is_text: bool


def _read_value_or_matcher(place: Place, written: object) -> Value | Matcher:
    if isinstance(written, dict):
        return Matcher.model_validate(written, context=place)
    return place.read(written)


def _read_cell(bits: int, written: object) -> Value:
    if len(cells := read_cells(written, bits)) != 1:
        raise ScenarioError(_("A matcher here takes numbers or single characters."))
    return cells[0]


def _read_block(bits: int, written: object) -> Block:
    items = written if isinstance(written, list) else [written]
    cells: list[Value | Matcher] = []
    for item in items:
        if isinstance(item, dict):
            cells.append(_read_value_or_matcher(Place(bits, partial(_read_cell, bits)), item))
        else:
            cells += read_cells(item, bits)
    if not cells:
        raise ScenarioError(_("It cannot be empty."))
    return Block(tuple(cells), is_text=any(isinstance(item, str) for item in items))


def _read_display(written: object, info: ValidationInfo) -> DisplayMatcher:
    match written:
        case {"not": text, **others} if not others:
            texts, negated = [text], True
        case {"any_of": list(options), **others} if options and not others:
            texts, negated = options, False
        case _:
            texts, negated = [written], False
    key = str(info.field_name)
    return DisplayMatcher(key, tuple(_display_text(text, key) for text in texts), negated)


def _display_text(text: object, key: str) -> str:
    if not isinstance(text, str):
        raise ScenarioError(_("The display takes a text, or else one of not and any_of."))
    if not text and key != "display":
        raise ScenarioError(_("It cannot be empty."))
    cells = re.findall(r"\\[?*]|[^*]", text) if key == "display_matches" else text
    if len(cells) > CELLS or not (text.isascii() and text.isprintable()):
        reason = _("The display shows up to {cells} characters, with no accents.", cells=CELLS)
        raise ScenarioError(reason)
    return text


InRegister = Annotated[
    Value | Matcher, PlainValidator(partial(_read_value_or_matcher, Place(16, read_value)))
]
InFlag = Annotated[
    Value | Matcher, PlainValidator(partial(_read_value_or_matcher, Place(1, read_flag)))
]
InWords = Annotated[Block, PlainValidator(partial(_read_block, 16))]
InBytes = Annotated[Block, PlainValidator(partial(_read_block, 8))]
OnDisplay = Annotated[DisplayMatcher | None, PlainValidator(_read_display)]


class Contents(Table):
    """Part of a machine's state."""

    registers: dict[Register, InRegister] = Field(default={})
    flags: dict[Flag, InFlag] = Field(default={})
    words: dict[Address, InWords] = Field(default={})
    bytes: dict[Address, InBytes] = Field(default={})

    def blocks(self) -> list[tuple[Value, int, Block]]:
        """Each with its start, and the width of its cells in bytes."""
        words = [(start, 2, block) for start, block in self.words.items()]
        return words + [(start, 1, block) for start, block in self.bytes.items()]


class Given(Contents):
    @model_validator(mode="after")
    def _refuse_matchers(self) -> Self:
        for section, entries in self:
            for key, entry in entries.items():
                cells = entry.cells if isinstance(entry, Block) else [entry]
                if any(isinstance(cell, Matcher) for cell in cells):
                    reason = _("Only expect takes a matcher. Set an exact value.")
                    raise ScenarioError(
                        reason, section, key.text if isinstance(key, Value) else key
                    )
        return self


class State(Contents):
    """What can be expected of one moment."""

    display: OnDisplay = None
    display_contains: OnDisplay = None
    display_matches: OnDisplay = None
    halted: bool | None = None

    @property
    def displays(self) -> list[DisplayMatcher]:
        return [one for one in (self.display, self.display_contains, self.display_matches) if one]


class Actions(Table):
    """With `true` it must be done at least once during the step, and with `false` never."""

    reads_key: bool | None = None
    writes_display: bool | None = None
    writes: dict[Address, bool] = Field(default={})


class Expected(State):
    alternates: list[State] = Field(default=[])
    in_handler: Actions | None = None
    outside_handler: Actions | None = None

    @model_validator(mode="after")
    def _require_two_states(self) -> Self:
        states = self.alternates
        if "alternates" in self.model_fields_set and not (len(states) == 2 and all(states)):
            raise ScenarioError(_("Give the two states that take turns."), "alternates")
        if states and states[0] == states[1]:
            raise ScenarioError(_("The two states must differ."), "alternates")
        return self


class Call(NamedTuple):
    target: Value
    indirect: bool  # Whether `target` holds the routine's address, as in a kernel's table.


def _read_call(target: object) -> Call:
    pointer = re.fullmatch(r"\((.*)\)", target) if isinstance(target, str) else None
    return Call(read_value(pointer[1] if pointer else target), indirect=bool(pointer))


def _read_keys(written: object) -> list[int | None]:
    if not isinstance(written, str):
        raise ScenarioError(_("It must be text, in quotes."))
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
            raise ScenarioError(_("A call ends when it returns. Wait in another step."), times[0])
        if len(watches) > 1:
            reason = _("It cannot go with {key}. Use another step.", key=watches[0])
            raise ScenarioError(reason, watches[1])
        if bool(self.every_ms) != bool(self.expect.alternates):
            raise ScenarioError(_("Write every_ms and expect.alternates together."), "every_ms")
        if watches and not self.expect:
            raise ScenarioError(_("It needs something to expect."), watches[0])
        if self.keys_on_tick and not self.keys:
            raise ScenarioError(_("It needs keys."), "keys_on_tick")
        return self

    @property
    def watch_ms(self) -> int:
        """For how long, at most, its expectations are looked at again and again."""
        return self.within_ms or self.throughout_ms or (self.every_ms or 0) * _TURNS_WATCHED

    @property
    def is_timed(self) -> bool:
        return not self.call and bool(self.keys or self.wait_ms is not None or self.watch_ms)


class StepRepetition(NamedTuple):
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

    def repetitions(self) -> Iterator[StepRepetition]:
        for number, step in [*((0, step) for step in self.setup), *enumerate(self.steps, 1)]:
            for repetition in range(1, step.repeat + 1):
                yield StepRepetition(step, number, repetition)

    def overlaid(self, program: Program) -> Program:
        for overlay, other in self.overlays:
            program = program.overlaid(overlay, other)
        return program

    def is_overlaid(self, address: int) -> bool:
        return any(overlay.start <= address <= overlay.end for overlay, _other in self.overlays)
