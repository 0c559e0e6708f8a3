"""Reading the numbers and texts that a step sets or expects."""

import re

from palpite.cesar.core.layout import WORD
from palpite.cesar.grader.matchers import Value
from palpite.cesar.grader.scenarios import Block, Contents
from palpite.cesar.grader.tables import TomlTable, in_range, refusal
from palpite.cesar.instructions import FLAG_BITS
from palpite.i18n import _

SECTIONS = ("registers", "flags", "words", "bytes")
REGISTERS = [f"R{number}" for number in range(8)]

_VALUE = re.compile(
    r"(?:h|0x)(?P<hex>[0-9a-f]{1,8})|(?P<decimal>[0-9]{1,8})|'(?P<character>[\0-\xff])'"
    r"|(?P<name>[a-z_][a-z0-9_]*)(?P<offset>[+-][0-9]{1,5})?",
    re.IGNORECASE | re.ASCII,
)


def read_contents(table: TomlTable) -> Contents:
    """The exact values. Entries with a matcher are left for `expectations`."""
    table.table("registers").allow(REGISTERS)
    table.table("flags").allow(FLAG_BITS)
    registers, flags, words, bytes_ = (_exact(table.table(section)) for section in SECTIONS)
    values = {}
    for name, written in registers.entries.items():
        with registers.blaming(name):
            values[REGISTERS.index(name)] = read_value(written)
    bits = {name: bit for name in flags.entries if (bit := flags.number(name, 0, 1)) is not None}
    return Contents(values, bits, (*_blocks(words, 2), *_blocks(bytes_, 1)))


def items_of(written: object) -> list[object]:
    return written if isinstance(written, list) else [written]


def has_matcher(written: object) -> bool:
    return any(isinstance(item, dict) for item in items_of(written))


def _exact(table: TomlTable) -> TomlTable:
    entries = {key: written for key, written in table.entries.items() if not has_matcher(written)}
    return TomlTable(entries, table.prefix)


def _blocks(table: TomlTable, width: int) -> list[Block]:
    blocks = []
    for start, written in table.entries.items():
        items = items_of(written)
        with table.blaming(start):
            values = tuple(value for item in items for value in read_cells(item, width))
            if not values:
                raise refusal(_("It cannot be empty."))
            is_text = any(isinstance(item, str) for item in items)
            blocks.append(Block(read_value(start), width, values, is_text))
    return blocks


def read_cells(item: object, width: int) -> bytes | list[int]:
    """A number, or a byte or word for each character, as DAB and DAW store them."""
    if not isinstance(item, str):
        size = 256**width
        return [in_range(item, -size // 2, size - 1) % size]
    try:
        return item.encode("cp1252")
    except UnicodeEncodeError as error:
        raise refusal(_("Cesar has no code for {text}.", text=item[error.start])) from None


def read_value(written: object) -> Value:
    if not isinstance(written, str):
        return Value(str(written), None, in_range(written, -0x8000, WORD) & WORD)
    if not (match := _VALUE.fullmatch(written)):
        raise refusal(_("Write a number, or a value such as hFF80, LABEL, LABEL+2 or 'A'."))
    if match["name"]:
        return Value(written, match["name"].upper(), int(match["offset"] or 0))
    if match["character"]:
        return Value(written, None, ord(match["character"]))
    number = int(match["hex"], 16) if match["hex"] else int(match["decimal"])
    return Value(written, None, in_range(number, 0, WORD))
