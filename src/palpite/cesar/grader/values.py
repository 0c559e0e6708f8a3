"""The tables, numbers and texts that scenario files are made of."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, model_validator

from palpite.cesar.core.layout import WORD
from palpite.errors import BadInput
from palpite.i18n import Message, _

_VALUE = re.compile(
    r"(?:h|0x)(?P<hex>[0-9a-f]{1,8})|(?P<decimal>[0-9]{1,8})|'(?P<character>[\0-\xff])'"
    r"|(?P<name>[a-z_][a-z0-9_]*)(?P<offset>[+-][0-9]{1,5})?",
    re.IGNORECASE | re.ASCII,
)


class Refusal(BadInput):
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
                raise Refusal(reason, key)
        return written

    def __bool__(self) -> bool:
        """Whether it says anything. `false` does, and an empty table does not."""
        return any(entry is False or entry for _key, entry in self)


class Value(NamedTuple):
    """A number, or a distance from a name that each hand-in gives its own address."""

    text: str  # As the teacher wrote it.
    name: str | None
    number: int

    def plus(self, offset: int) -> "Value":
        return Value(f"{self.text}+{offset}", self.name, self.number + offset) if offset else self


def in_range(written: object, low: int, high: int) -> int:
    if type(written) is not int:  # Not `isinstance`, to which `true` is a number.
        raise Refusal(_("It must be a whole number."))
    if not low <= written <= high:
        raise Refusal(_("It must be from {low} to {high}.", low=low, high=high))
    return written


def between(low: int, high: int) -> AfterValidator:
    return AfterValidator(lambda number: in_range(number, low, high))


def read_value(written: object) -> Value:
    if not isinstance(written, str):
        return Value(str(written), None, in_range(written, -0x8000, WORD))
    if not (match := _VALUE.fullmatch(written)):
        raise Refusal(_("Write a number, or a value such as hFF80, LABEL, LABEL+2 or 'A'."))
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
        raise Refusal(_("Cesar has no code for {text}.", text=error.object)) from None


Address = Annotated[Value, PlainValidator(read_value)]
