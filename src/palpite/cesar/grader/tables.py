"""TOML tables whose every refusal names the key that caused it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from palpite.errors import BadInput
from palpite.i18n import Message, _

T = TypeVar("T")

_KINDS = {
    str: _("It must be text, in quotes."),
    int: _("It must be a whole number."),
    bool: _("It must be true or false."),
    list: _("It must be a list, in square brackets."),
    dict: _("It must be a table of keys and values."),
}


def refusal(reason: Message) -> BadInput:
    return BadInput("bad_scenario", reason)


def checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind:  # Not `isinstance`, to which `true` is a number.
        raise refusal(_KINDS[kind])
    return value


def in_range(value: object, low: int, high: int) -> int:
    if not low <= (number := checked(value, int)) <= high:
        raise refusal(_("It must be from {low} to {high}.", low=low, high=high))
    return number


@dataclass(frozen=True)
class TomlTable:
    entries: Mapping[str, Any]
    prefix: str  # The file, and the keys that lead here.

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Puts the place of `key` before any refusal from inside."""
        try:
            yield
        except BadInput as error:
            raise self.mistake(key, error.message) from None

    def mistake(self, key: str, reason: Message) -> BadInput:
        return refusal(_("{path}: {reason}", path=self.prefix + key, reason=reason))

    def allow(self, known: Collection[str]) -> None:
        for key in self.entries:
            if key not in known:
                reason = _("Unknown key. The keys here are {known}.", known=", ".join(known))
                raise self.mistake(key, reason)

    def get(self, key: str, kind: type[T]) -> T | None:
        with self.blaming(key):
            return checked(self.entries[key], kind) if key in self.entries else None

    def number(self, key: str, low: int, high: int) -> int | None:
        with self.blaming(key):
            return in_range(self.entries[key], low, high) if key in self.entries else None

    def table(self, key: str) -> "TomlTable":
        return TomlTable(self.get(key, dict) or {}, f"{self.prefix}{key}.")

    def tables(self, key: str, header: str) -> list["TomlTable"]:
        """Those written under `[[header]]`, which are counted from 1."""
        items = self.entries.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise self.mistake(key, _("Start each one with [[{header}]].", header=header))
        return [TomlTable(item, f"{self.prefix}{key}[{n}].") for n, item in enumerate(items, 1)]
