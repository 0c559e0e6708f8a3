"""Numbers, characters and expressions."""

import operator
import re
from collections.abc import Callable

from palpite.cesar.assembler.diagnostics import AlreadyReported, Mistake, Report
from palpite.cesar.assembler.hints import value_hint
from palpite.cesar.assembler.source import WINDOWS_BYTE, Word
from palpite.cesar.assembler.symbols import NAME, Symbols
from palpite.i18n import _

NUMBER = re.compile(r"#?(?:([+-]?[0-9]+)|H([0-9A-F]*))")
BYTE = range(-128, 256)
WORD = range(-32768, 65536)

# In the order in which Daedalus looks for them.
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: int(left / right),  # Toward zero; a float is exact enough for 32 bits.
}


class Values:
    """Reads words as values, with the symbols defined so far."""

    def __init__(self, symbols: Symbols, report: Report) -> None:
        self.symbols = symbols
        self.report = report
        self.characters_as_addresses: set[str] = set()

    def value(self, word: Word) -> int:
        """A number, a character, a symbol or an expression, tried in that order."""
        if (number := self.number(word)) is not None:
            return number
        return self.character(word.text[1], word) if is_character(word) else self.symbolic(word)

    def symbol_or_value(self, word: Word) -> int:
        """As `value`, but a symbol such as HA wins over the hexadecimal number."""
        known = self.symbols.values.get(word.key)
        return self.value(word) if known is None else known

    def number(self, word: Word) -> int | None:
        """The number that `word` spells, if it spells one."""
        if not (match := NUMBER.fullmatch(word.key)):
            return None
        decimal, digits = match.groups()
        if digits == "":
            raise Mistake(word, "bad_value", _("An h alone is a number with no digits."))
        number = int(decimal) if decimal else int(digits, 16)
        if not -(2**31) <= number < (2**31 if decimal else 2**32):
            message = _("{text} does not fit in 32 bits.", text=word.text)
            raise Mistake(word, "out_of_range", message)
        if label := self.symbols.declared.get(word.key):
            message = _(
                "{name} is read here as the number {value}, not as the name on line {line}.",
                name=word.text,
                value=number,
                line=label.line,
            )
            self.report.warn(word, "name_read_as_hex", message, _("Choose another name."))
        return _signed(number)

    def character(self, character: str, word: Word) -> int:
        """Its Windows-1252 byte."""
        if character in WINDOWS_BYTE:
            return WINDOWS_BYTE[character]
        message = _("Windows-1252 has no {character}, so a ? is stored.", character=character)
        self.report.warn(word, "character_changed", message)
        return ord("?")

    def symbolic(self, word: Word) -> int:
        """A symbol, or an expression that starts with one."""
        if NAME.fullmatch(word.key):
            return self.symbols.value_of(word)
        left, sign, right = self.expression(word)
        return _apply(self.symbols.value_of(left), sign, self._right_side(right, word), word)

    def expression(self, word: Word) -> tuple[Word, str, Word]:
        """The parts of `symbol operator right`."""
        if parts := _cut(word):
            left, _sign, right = parts
            simple = NAME.fullmatch(right.key) or NUMBER.fullmatch(right.key) or is_character(right)
            if NAME.fullmatch(left.key) and (simple or not right.text):
                return parts
        if word.key in self.symbols.failed:
            raise AlreadyReported
        raise self._unreadable(word)

    def constant(self, words: list[Word]) -> int:
        """The value of an EQU, whose operands are read as one word with up to three operators."""
        text, key = "".join(w.text for w in words), "".join(w.key for w in words)
        word = Word(text, key, words[0].line, words[0].start)
        if re.search(r"\w \w", " ".join(w.key for w in words if "'" not in w.key)):
            message = _("EQU joins its operands, and reads {text}.", text=text)
            self.report.warn(word, "equ_joined", message)
        if not (parts := _cut(word)):
            return self._constant_side(word)
        left, sign, right = parts
        if is_character(word) or not left.text or not right.text:
            raise _unreadable_constant(word)
        if (inner := _cut(right)) and inner[0].text and sign + inner[1] in ("--", "*/", "//"):
            grouped = f"{left.text}{sign}({right.text})"
            message = _("EQU reads this as {text}.", text=grouped)
            self.report.warn(word, "equ_grouping", message, _("Split it into two constants."))
        return _apply(self._constant_side(left), sign, self._constant_side(right), word)

    def word_or_zero(self, value: int, word: Word) -> bytes:
        """Where other values that do not fit are refused, these become zero."""
        if value not in WORD:
            message = _("{value} does not fit in a word, so 0 is stored.", value=value)
            self.report.warn(word, "becomes_zero", message)
            value = 0
        return (value & 0xFFFF).to_bytes(2)

    def _constant_side(self, word: Word) -> int:
        return self._capital(word) if is_character(word) else self.symbol_or_value(word)

    def _right_side(self, right: Word, whole: Word) -> int:
        if not right.text:
            message = _("Nothing follows the operator, so -1 is used.")
            self.report.warn(whole, "missing_right_side", message)
            return -1
        return self._capital(right) if is_character(right) else self.value(right)

    def _capital(self, word: Word) -> int:
        if word.key != word.text:
            message = _("Here {text} is read as {capital}.", text=word.text, capital=word.key)
            advice = _("For the small letter, write {code}.", code=ord(word.text[1]))
            self.report.warn(word, "upper_cased", message, advice)
        return self.character(word.key[1], word)

    def _unreadable(self, word: Word) -> Mistake:
        message = _("Cannot read {text} as a value.", text=word.text)
        if not word.text:
            message = _("A value is missing.")
        return Mistake(word, "bad_value", message, value_hint(word, self.report.source))


def is_character(word: Word) -> bool:
    return len(word.text) == 3 and word.text[0] == word.text[2] == "'"


def within(allowed: range, value: int, word: Word) -> None:
    if value not in allowed:
        message = _(
            "{value} is outside the range {low} to {high}.",
            value=value,
            low=allowed[0],
            high=allowed[-1],
        )
        raise Mistake(word, "out_of_range", message)


def _cut(word: Word) -> tuple[Word, str, Word] | None:
    for sign in _OPERATORS:
        if (at := word.key.find(sign)) >= 0:
            return word.part(0, at), sign, word.part(at + 1)
    return None


def _apply(left: int, sign: str, right: int, word: Word) -> int:
    if sign == "/" and right == 0:
        raise Mistake(word, "division_by_zero", _("Division by zero."))
    return _signed(_OPERATORS[sign](left, right))


def _signed(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def _unreadable_constant(word: Word) -> Mistake:
    message = _("EQU needs a value on each side of the operator in {text}.", text=word.text)
    advice = None
    if is_character(word):
        advice = _("Write {text}.", text=ord(word.text[1]))
    elif word.text[0] in "+-":
        advice = _("Write {text}.", text="0" + word.text)
    return Mistake(word, "bad_value", message, advice)
