"""Labels and constants, and what to say about a name that is not one."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from palpite.cesar.assembler.diagnostics import AlreadyReported, Mistake
from palpite.cesar.assembler.source import Statement, Word
from palpite.cesar.instructions import FLAG_BITS
from palpite.i18n import Message, _

NAME = re.compile(r"[A-Z_][A-Z0-9_]*")
REGISTERS = {f"R{number}": number for number in range(8)}
_REGISTER_ALIASES = {"SP": "R6", "PC": "R7"}
_SPELLING_BUDGET = 3_000_000  # Pairs of letters compared: about a hundred suggestions.


class Symbols:
    def __init__(self, statements: Iterable[Statement]) -> None:
        self.values: dict[str, int] = {}
        self.declared: dict[str, Word] = {}  # Each name's first label, reached yet or not.
        self.failed: set[str] = set()  # Names whose definition has had its error.
        self._lost: dict[str, Word] = {}
        self._spelling_budget = _SPELLING_BUDGET
        for statement in statements:
            if statement.labels:
                *lost, label = statement.labels
                self.declared.setdefault(label.key, label)
                self._lost.update((word.key, word) for word in lost)

    def check_new(self, label: Word) -> None:
        """Raise unless `label` can be defined."""
        if not NAME.fullmatch(label.key):
            self.failed.add(label.key)
            rule = _("Use unaccented letters, digits and _, and do not start with a digit.")
            raise Mistake(label, "bad_name", _("{name} cannot be a name.", name=label.text), rule)
        if label.key in REGISTERS or label.key in FLAG_BITS:
            self.failed.add(label.key)
            message = _("{name} is reserved for a register or a flag.", name=label.text)
            raise Mistake(label, "reserved_name", message, _("Choose another name."))
        if (first := self.declared[label.key]) is not label:
            message = _(
                "{name} is already defined on line {line}.", name=label.text, line=first.line
            )
            raise Mistake(label, "duplicate_name", message)

    def value_of(self, name: Word) -> int:
        if name.key in self.values:
            return self.values[name.key]
        if name.key in self.failed:
            raise AlreadyReported
        if name.key in self.declared:
            raise self.too_early(name)
        message = _("{name} is not defined.", name=name.text)
        raise Mistake(name, "undefined_name", message, self._suggestion(name))

    def too_early(self, name: Word) -> Mistake:
        line = self.declared[name.key].line
        message = _(
            "{name} is needed here, before its definition on line {line}.",
            name=name.text,
            line=line,
        )
        return Mistake(name, "defined_later", message, _("Define it above this line."))

    def closest(self, name: str, candidates: Collection[str]) -> str | None:
        """The candidate that `name` may be a misspelling of."""
        cost = max(len(name), 8) ** 2 * len(candidates)
        if cost > self._spelling_budget:
            return None
        self._spelling_budget -= cost
        matches = get_close_matches(name, candidates, n=8, cutoff=0.66)
        # In a short word, swapped letters score no better than a wrong one but are likelier.
        return min(matches, key=lambda match: sorted(match) != sorted(name), default=None)

    def _suggestion(self, name: Word) -> Message | None:
        if lost := self._lost.get(name.key):
            return _("Line {line} has several labels, and only the last counts.", line=lost.line)
        if name.key in REGISTERS:
            return _("A register cannot be part of a value.")
        if register := _REGISTER_ALIASES.get(name.key):
            return did_you_mean(register)
        if re.fullmatch(r"R\d+", name.key):
            return _("The registers are R0 to R7.")
        if match := self.closest(name.key, self.declared):
            return did_you_mean(self.declared[match].text)
        return None


def did_you_mean(text: str) -> Message:
    return _("Did you mean {text}?", text=text)
