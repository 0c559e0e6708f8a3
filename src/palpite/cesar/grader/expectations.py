"""A step's `set` and `expect`: registers, flags, memory, the display and what a handler does."""

import re
from functools import partial
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, ValidationInfo, model_validator

from palpite.cesar.grader.matchers import CELLS, DisplayMatcher, Matcher, Place
from palpite.cesar.grader.values import (
    Address,
    Refusal,
    Table,
    Value,
    read_cells,
    read_flag,
    read_value,
)
from palpite.i18n import _

Register = Literal["R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7"]
Flag = Literal["N", "Z", "V", "C"]


class Block(NamedTuple):
    """Consecutive bytes or words of memory."""

    cells: tuple[Value | Matcher, ...]
    is_text: bool


def _read_one(place: Place, written: object) -> Value | Matcher:
    if isinstance(written, dict):
        return Matcher.model_validate(written, context=place)
    return place.read(written)


def _read_cell(bits: int, written: object) -> Value:
    if len(cells := read_cells(written, bits)) != 1:
        raise Refusal(_("A matcher here takes numbers or single characters."))
    return cells[0]


def _read_block(bits: int, written: object) -> Block:
    items = written if isinstance(written, list) else [written]
    cells: list[Value | Matcher] = []
    for item in items:
        if isinstance(item, dict):
            cells.append(_read_one(Place(bits, partial(_read_cell, bits)), item))
        else:
            cells += read_cells(item, bits)
    if not cells:
        raise Refusal(_("It cannot be empty."))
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
        raise Refusal(_("The display takes a text, or else one of not and any_of."))
    if not text and key != "display":
        raise Refusal(_("It cannot be empty."))
    cells = re.findall(r"\\[?*]|[^*]", text) if key == "display_matches" else text
    if len(cells) > CELLS or not (text.isascii() and text.isprintable()):
        reason = _("The display shows up to {cells} characters, with no accents.", cells=CELLS)
        raise Refusal(reason)
    return text


InRegister = Annotated[Value | Matcher, PlainValidator(partial(_read_one, Place(16, read_value)))]
InFlag = Annotated[Value | Matcher, PlainValidator(partial(_read_one, Place(1, read_flag)))]
OnDisplay = Annotated[DisplayMatcher | None, PlainValidator(_read_display)]


class Contents(Table):
    """Part of a machine's state."""

    registers: dict[Register, InRegister] = Field(default={})
    flags: dict[Flag, InFlag] = Field(default={})
    words: dict[Address, Annotated[Block, PlainValidator(partial(_read_block, 16))]] = Field(
        default={}
    )
    bytes: dict[Address, Annotated[Block, PlainValidator(partial(_read_block, 8))]] = Field(
        default={}
    )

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
                    raise Refusal(reason, section, key.text if isinstance(key, Value) else key)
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
            raise Refusal(_("Give the two states that take turns."), "alternates")
        if states and states[0] == states[1]:
            raise Refusal(_("The two states must differ."), "alternates")
        return self
