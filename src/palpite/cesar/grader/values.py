"""The values of a scenario file: numbers, labels and texts, and matchers such as a range.

A matcher stands in place of one exact value, and can describe itself to a student.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from palpite.cesar.core.layout import MEMORY_SIZE, VISOR, WORD
from palpite.errors import BadInput
from palpite.i18n import Message, _

_VALUE = re.compile(
    r"(?:h|0x)(?P<hex>[0-9a-f]{1,8})|(?P<decimal>[0-9]{1,8})|'(?P<character>[\0-\xff])'"
    r"|(?P<name>[a-z_][a-z0-9_]*)(?P<offset>[+-][0-9]{1,5})?",
    re.IGNORECASE | re.ASCII,
)

CELLS = MEMORY_SIZE - VISOR


class ScenarioError(BadInput):
    """`keys` lead from what is being validated to the mistake. Pydantic knows the way that far."""

    def __init__(self, reason: Message, *keys: str | int) -> None:
        super().__init__("bad_scenario", reason)
        self.keys = keys


class Table(BaseModel):
    # The processes that grade are sent finished models, and need not build their validators.
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, written: Any) -> Any:
        """Unlike `extra="forbid"`, it can say which keys there are."""
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in written if isinstance(written, dict) else ():
            if key not in known:
                reason = _("Unknown key. The keys here are {known}.", known=", ".join(known))
                raise ScenarioError(reason, key)
        return written

    def __bool__(self) -> bool:
        """Whether it says anything. `false` does, and an empty table does not."""
        return any(entry is False or entry for _key, entry in self)


class Value(NamedTuple):
    """A number, or a distance from a name that each program gives its own address."""

    text: str  # As the teacher wrote it.
    name: str | None
    number: int

    def plus(self, offset: int) -> "Value":
        return Value(f"{self.text}+{offset}", self.name, self.number + offset) if offset else self


def in_hex(word: int) -> str:
    return f"h{word:04X}"


def in_range(written: object, low: int, high: int) -> int:
    if type(written) is not int:  # Not `isinstance`, to which `true` is a number.
        raise ScenarioError(_("It must be a whole number."))
    if not low <= written <= high:
        raise ScenarioError(_("It must be from {low} to {high}.", low=low, high=high))
    return written


def between(low: int, high: int) -> AfterValidator:
    return AfterValidator(lambda number: in_range(number, low, high))


def read_value(written: object) -> Value:
    if not isinstance(written, str):
        return Value(str(written), None, in_range(written, -0x8000, WORD))
    if not (match := _VALUE.fullmatch(written)):
        raise ScenarioError(_("Write a number, or a value such as hFF80, LABEL, LABEL+2 or 'A'."))
    if match["name"]:
        return Value(written, match["name"].upper(), int(match["offset"] or 0))
    if match["character"]:
        return Value(written, None, ord(match["character"]))
    number = int(match["hex"], 16) if match["hex"] else int(match["decimal"])
    return Value(written, None, in_range(number, 0, WORD))


def read_flag(written: object) -> Value:
    return Value(str(written), None, in_range(written, 0, 1))


def read_cells(written: object, bits: int) -> list[Value]:
    """A number, or a byte or word for each character, as DAB and DAW store them."""
    if not isinstance(written, str):
        return [Value(str(written), None, in_range(written, -(2 ** (bits - 1)), 2**bits - 1))]
    try:
        return [Value(f"'{letter}'", None, ord(letter.encode("cp1252"))) for letter in written]
    except UnicodeEncodeError as error:
        raise ScenarioError(_("Cesar has no code for {text}.", text=error.object)) from None


Address = Annotated[Value, PlainValidator(read_value)]


class Place(NamedTuple):
    """A kind of place that holds a number: a register, a flag, a word or a byte."""

    bits: int
    read: Callable[[object], Value]


def _read_operand(written: object, info: ValidationInfo) -> Value:
    assert isinstance(info.context, Place)
    return info.context.read(written)


Operand = Annotated[Value, PlainValidator(_read_operand)]


class Matcher(Table):
    """A number must meet every part that is given. Validate it with its `Place` as context."""

    excluded: Operand | None = Field(default=None, alias="not")
    min: Operand | None = None
    max: Operand | None = None
    any_of: list[Operand] = Field(default=[], min_length=1)
    mask: Operand | None = None
    equals: Operand | None = None

    @model_validator(mode="after")
    def _refuse_the_impossible(self, info: ValidationInfo) -> Self:
        """It would fail a whole class. What a name stands for is not known yet."""
        assert isinstance(info.context, Place)
        low, high, mask, equals = self.min, self.max, self.mask, self.equals
        if not self.model_fields_set:
            raise ScenarioError(_("It cannot be empty."))
        if (mask is None) != (equals is None):
            raise ScenarioError(_("Write mask and equals together."))
        if low and high and not (low.name or high.name):
            first, last = (self.interpret(end.number, info.context.bits) for end in (low, high))
            if first > last:
                raise ScenarioError(_("No value is from {low} to {high}.", low=first, high=last))
        if mask and equals and not (mask.name or equals.name):
            stray_bits = (equals.number & ~mask.number) % 2**info.context.bits
            if stray_bits:
                raise ScenarioError(_("No value matches: equals has a bit that mask lacks."))
        return self

    def accepts(self, number: int, bits: int, resolve: Callable[[Value], int]) -> bool:
        def meant(value: Value) -> int:
            return self.interpret(resolve(value), bits)

        number = self.interpret(number, bits)
        if self.any_of and number not in map(meant, self.any_of):
            return False
        if self.excluded and number == meant(self.excluded):
            return False
        if self.mask and self.equals and number & meant(self.mask) != meant(self.equals):
            return False
        return not (
            (self.min and number < meant(self.min)) or (self.max and number > meant(self.max))
        )

    def interpret(self, number: int, bits: int) -> int:
        """In two's complement if a limit is negative, and otherwise without sign."""
        is_signed = any(end and not end.name and end.number < 0 for end in (self.min, self.max))
        lowest = -(1 << (bits - 1)) if is_signed else 0
        return (number - lowest) % (1 << bits) + lowest

    def describe(self, bits: int, resolve: Callable[[Value], int]) -> object:
        return all_of(self._parts(bits, resolve))

    def _parts(self, bits: int, resolve: Callable[[Value], int]) -> Iterator[object]:
        if self.any_of:
            yield _any_of(value.text for value in self.any_of)
        if self.min and self.max:
            yield _("from {low} to {high}", low=self.min.text, high=self.max.text)
        elif self.min:
            yield _("at least {low}", low=self.min.text)
        elif self.max:
            yield _("at most {high}", high=self.max.text)
        if self.excluded:
            yield _("anything but {value}", value=self.excluded.text)
        if self.mask and self.equals:
            mask, equals = resolve(self.mask), resolve(self.equals)
            for bit in reversed(range(bits)):
                if mask >> bit & 1:
                    yield _("bit {bit} at {value}", bit=bit, value=equals >> bit & 1)


class DisplayMatcher(NamedTuple):
    key: str  # `display`, `display_contains` or `display_matches`.
    texts: tuple[str, ...]  # Any one will do.
    negated: bool = False

    def accepts(self, display: str) -> bool:
        return any(self._fits(display, text) for text in self.texts) != self.negated

    def describe(self) -> object:
        if self.key == "display" and len(self.texts) == 1 and not self.negated:
            return f"|{self.texts[0]:{CELLS}}|"  # To line up with the actual display.
        texts = _any_of(f"|{text}|" for text in self.texts)
        if self.key == "display_contains":
            nowhere = _("{text} nowhere on the display", text=texts)
            return nowhere if self.negated else _("{text} somewhere on the display", text=texts)
        if self.key == "display_matches" and (legend := list(self._legend())):
            texts = _("{pattern}, where {legend}", pattern=texts, legend=all_of(legend))
        return _("anything but {value}", value=texts) if self.negated else texts

    def _legend(self) -> Iterator[Message]:
        signs = dict.fromkeys(re.findall(r"\\?[?*]", " ".join(self.texts)))
        for sign in signs:
            if sign == "?":
                yield _("? is any character")
            elif sign == "*":
                yield _("* is any text")
            else:
                yield _("{escape} is the character {sign}", escape=sign, sign=sign[1])

    def _fits(self, display: str, text: str) -> bool:
        if self.key == "display":
            return display.rstrip() == text.rstrip()
        if self.key == "display_contains":
            return text in display
        # To fnmatch, a character in square brackets is only itself.
        pattern = re.sub(r"\\([?*])|(\[)", r"[\1\2]", text)
        # The pattern may leave out any of the blanks at the end.
        ends = range(len(display.rstrip()), len(display) + 1)
        return any(fnmatchcase(display[:end], pattern) for end in ends)


class _Enumeration(NamedTuple):
    """Joined only when it is shown, since only then is the language known."""

    parts: Sequence[object]
    conjunction: Message

    def __str__(self) -> str:
        *first, last = map(str, self.parts or [_("any value")])
        return f"{', '.join(first)} {self.conjunction} {last}" if first else last


def all_of(parts: Iterable[object]) -> object:
    return _Enumeration([*parts], _("and"))


def _any_of(parts: Iterable[object]) -> object:
    return _Enumeration([*parts], _("or"))
