"""Addressing modes: an operand's six bits, and the word that may follow the instruction."""

import re
from typing import NamedTuple

from palpite.cesar.assembler.source import Word
from palpite.cesar.assembler.symbols import NAME, REGISTERS
from palpite.cesar.assembler.values import NUMBER, Values, is_character
from palpite.cesar.core.layout import PC
from palpite.i18n import _

# Written in octal, a field reads as its mode and then its register.
IMMEDIATE = 0o17
ABSOLUTE = 0o57

SPELLINGS = (  # By mode.
    "{r}",
    "({r})+",
    "-({r})",
    "{index}({r})",
    "({r})",
    "(({r})+)",
    "(-({r}))",
    "({index}({r}))",
)
_INDEXED = {
    3: re.compile(r"([^()#]+)\(R([0-7])\)"),
    7: re.compile(r"\(([^()#]+)\(R([0-7])\)\)"),
}


class Operand(NamedTuple):
    field: int
    extra: Word | None = None  # What the extra word is worked out from.


_WITHOUT_EXTRA = {
    spelling.format(r=name): Operand(mode * 8 + register)
    for mode, spelling in enumerate(SPELLINGS)
    if mode not in _INDEXED
    for name, register in REGISTERS.items()
}


def read_operand(word: Word) -> Operand:
    """The mode follows from the spelling alone, so sizes are known before any symbol is."""
    if operand := _WITHOUT_EXTRA.get(word.key):
        return operand
    if word.key[0] == "#" and word.key[-1] != ")":
        return Operand(IMMEDIATE, word.part(1))
    if word.key[-1] == ")":
        for mode, pattern in _INDEXED.items():
            if match := pattern.fullmatch(word.key):
                return Operand(mode * 8 + int(match[2]), word.part(*match.span(1)))
    return Operand(ABSOLUTE, word)


def extra_word(field: int, word: Word, address: int, values: Values) -> bytes:
    """The word that an operand stores at `address`."""
    if field == IMMEDIATE:
        value = values.value(word)
    elif field == ABSOLUTE:
        value = values.symbol_or_value(word)
        if is_character(word) and word.text not in values.characters_as_addresses:
            values.characters_as_addresses.add(word.text)  # Once each: the slip comes in runs.
            message = _("Without #, {text} is the address {value}.", text=word.text, value=value)
            advice = _("For the character itself, write #{text}.", text=word.text)
            values.report.warn(word, "character_as_address", message, advice)
    elif (number := values.number(word)) is not None:
        value = number
    else:
        value = _symbolic_index(word, values)
        if field % 8 == PC:
            value -= address + 2
    return values.word_or_zero(value, word)


def _symbolic_index(word: Word, values: Values) -> int:
    if NAME.fullmatch(word.key):
        return values.symbolic(word)
    left, _sign, right = values.expression(word)
    values.symbolic(word)  # The result is thrown away, but its errors count.
    declared = values.symbols.declared
    right_is_name = right.key in declared and not NUMBER.fullmatch(right.key)
    if right_is_name and declared[left.key].line <= word.line < declared[right.key].line:
        raise values.symbols.too_early(right)
    message = _("An expression as an index is read as -1.")
    advice = _("Name the value with EQU, and use that name as the index.")
    values.report.warn(word, "index_expression", message, advice)
    return -1
