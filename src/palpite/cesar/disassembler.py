"""From memory back to source. Whatever it takes for code or data, the bytes come back the same."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from palpite.cesar.assembler.operands import ABSOLUTE, IMMEDIATE, SPELLINGS
from palpite.cesar.core import layout
from palpite.cesar.core.layout import DEVICES, IVET, MEMORY_SIZE, PC
from palpite.cesar.instructions import FLAG_BITS, INSTRUCTIONS, Form, Instruction

Names = Mapping[int, str]

_UNDEFINED = (0x3F, 0x8C, 0x8D, 0x8E, 0x8F)
_BY_FIRST_BYTE = [
    max((i for i in INSTRUCTIONS if i.opcode <= byte), key=lambda i: i.opcode)
    for byte in range(256)
]
# Of the distance from an opcode to the first byte, the most that the assembler can spell.
_SPELLABLE = {Form.FLAGS: 15, Form.TWO_OPERANDS: 15, Form.LOOP: 7, Form.CALL: 7, Form.RETURN: 7}
_ENDS_FLOW = ("BR", "JMP", "RTS", "RTI", "HLT")
_EMPTY = bytes(8)  # So many zeros are unused memory, not NOPs or data.
_USED = re.compile(rb"\0{%(n)d,}|(?P<used>(?:(?!\0{%(n)d}).)+)" % {b"n": len(_EMPTY)}, re.DOTALL)
_SMALL = 256  # Below this, a value is likelier a count or a character than an address.
_DATA_ROW = re.compile(
    rb"(?P<text>%(text)s{4,48})|(?:(?!%(text)s{4}).){1,8}" % {b"text": rb"[ -&(-~]"}, re.DOTALL
)


class Decoded(NamedTuple):
    """What the machine would execute at an address."""

    address: int
    size: int
    instruction: Instruction | None  # None for an undefined opcode.
    operands: tuple[tuple[int, int | None], ...]  # Each one's six bits and extra word.
    variant: int  # The register or the flags in the first byte.
    target: int | None  # Where it may jump to, if the bytes alone tell.
    exact: bool  # Whether `text` assembles to these very bytes.

    def text(self, names: Names = MappingProxyType({})) -> str:
        """The instruction as source, with `names` in place of addresses."""
        if not self.instruction:
            return "?"
        form = self.instruction.form
        parts = [operand_text(field, extra, names) for field, extra in self.operands]
        if form in (Form.BRANCH, Form.LOOP) and self.target is not None:
            parts = [names.get(self.target) or str(self._offset(self.target))]
        if form in (Form.LOOP, Form.CALL, Form.RETURN):
            parts.insert(0, f"R{self.variant % 8}")
        if form is Form.FLAGS:
            parts = ["".join(name for name, bit in FLAG_BITS.items() if self.variant & bit)]
        return f"{self.instruction.name} {','.join(parts)}".rstrip()

    @property
    def name(self) -> str:
        return self.instruction.name if self.instruction else ""

    @property
    def end(self) -> int:
        return self.address + self.size

    def _offset(self, target: int) -> int:
        backward = self.instruction is not None and self.instruction.form is Form.LOOP
        return _signed_byte(self.end - target if backward else target - self.end)


def decode(memory: bytes | bytearray, address: int) -> Decoded:
    """The instruction at `address`. Like the machine, it reads on from the last address to 0."""
    first, second, *rest = (memory[(address + n) % MEMORY_SIZE] for n in range(6))
    instruction = _BY_FIRST_BYTE[first]
    form, variant = instruction.form, first - instruction.opcode
    size = 1 if form in (Form.BARE, Form.FLAGS, Form.RETURN) else 2
    exact = variant <= _SPELLABLE.get(form, 0)
    fields, target = [], None
    if form is Form.TWO_OPERANDS:
        fields = [variant << 2 | second >> 6, second & 0o77]
    elif form in (Form.ONE_OPERAND, Form.JUMP, Form.CALL):
        fields, exact = [second & 0o77], exact and second <= 0o77
    elif form in (Form.BRANCH, Form.LOOP):
        target = address + 2 + _signed_byte(second) * (-1 if form is Form.LOOP else 1)
        exact = exact and 0 <= target < MEMORY_SIZE  # The assembler's labels do not wrap around.
        target %= MEMORY_SIZE
    operands = []
    for field in fields:
        extra = None
        if field in (IMMEDIATE, ABSOLUTE) or "{index}" in SPELLINGS[field // 8]:
            extra, size = int.from_bytes(rest[size - 2 : size]), size + 2
        operands.append((field, extra))
    if form in (Form.JUMP, Form.CALL) and fields == [ABSOLUTE]:
        [(_field, target)] = operands
    if first in _UNDEFINED:
        return Decoded(address, size, None, tuple(operands), variant, None, exact=False)
    exact = exact and address + size <= MEMORY_SIZE
    return Decoded(address, size, instruction, tuple(operands), variant, target, exact)


def disassemble(memory: bytes) -> str:
    """Source, in ASCII, that assembles to `memory`."""
    code = _CodeFinder(memory).find()
    names = _names(memory, code)
    rows = list(_rows(memory, code, names))
    placed = {address for address, _size, _text in rows}
    lines = [f"{names[a]}:\tEQU h{a:04X}" for a in sorted(names.keys() - placed)]
    end = None
    for address, size, text in rows:
        if address != end:
            lines += ["", f"\tORG h{address:04X}"]
        label = f"{names[address]}:" if address in names else ""
        # Tabs keep the source of the fullest memory within the size that can be read back.
        padding = "\t" * max(1, 4 - len(text) // 8)
        lines.append(f"{label}\t{text}{padding}; {address:04X}")
        end = address + size
    return "".join(f"{line}\n" for line in lines).lstrip("\n")


class _CodeFinder:
    """Follows the flow from where the machine starts, then tries what is left over."""

    def __init__(self, memory: bytes) -> None:
        self._memory = memory
        self._code: dict[int, Decoded] = {}
        self._taken = bytearray(MEMORY_SIZE)
        self._dead_ends: set[int] = set()

    def find(self) -> dict[int, Decoded]:
        self._follow(0)
        self._follow(int.from_bytes(self._memory[IVET : IVET + 2]))
        # An application has nothing at 0, and a kernel's routines are reached through a table.
        for address in range(min(DEVICES)):
            if self._memory[address] and self._looks_like_routine(address):
                self._follow(address)
        return self._code

    def _follow(self, start: int) -> None:
        pending = [start]
        while pending:
            for decoded in self._run(pending.pop()):
                self._code[decoded.address] = decoded
                self._taken[decoded.address : decoded.end] = b"\1" * decoded.size
                if decoded.target is not None:
                    pending.append(decoded.target)

    def _run(self, address: int) -> Iterator[Decoded]:
        """New instructions from `address` on, for as long as one leads to the next."""
        while address < MEMORY_SIZE and not self._memory.startswith(_EMPTY, address):
            decoded = decode(self._memory, address)
            if not decoded.exact or any(self._taken[address : decoded.end]):
                return
            yield decoded
            if decoded.name in _ENDS_FLOW:
                return
            address = decoded.end

    def _looks_like_routine(self, start: int) -> bool:
        """Whether instructions that a person would write lead to a proper end or to known code."""
        if self._taken[start]:
            return False
        run: list[Decoded] = []
        for decoded in self._run(start):
            if not run and not self._may_open_routine(decoded):
                return False
            if decoded.address in self._dead_ends or _is_odd(decoded):
                break
            run.append(decoded)
        else:
            if run and (run[-1].name in _ENDS_FLOW or run[-1].end in self._code):
                return True
        self._dead_ends.update(decoded.address for decoded in run)  # Keeps the search linear.
        return False

    def _may_open_routine(self, decoded: Decoded) -> bool:
        # Text reads as flags, branches and returns, so those count only straight after code.
        if decoded.operands:
            return decoded.name not in ("JMP", "JSR") or decoded.target is not None
        after_code = decoded.address > 0 and self._taken[decoded.address - 1]
        return bool(after_code) and decoded.text() in ("RTS R7", "RTI", "HLT")


def _is_odd(decoded: Decoded) -> bool:
    """Whether it is likelier to be data than something that a person wrote."""
    return decoded.name == "NOP" or (decoded.name in ("CCC", "SCC") and not decoded.variant)


def _names(memory: bytes, code: dict[int, Decoded]) -> dict[int, str]:
    """A name for each address that the code jumps to, uses or seems to point at."""
    names = {}
    for decoded in code.values():
        for field, extra in decoded.operands:
            if extra is None or (field % 8 == PC and field not in (IMMEDIATE, ABSOLUTE)):
                continue
            points = extra in DEVICES or (_SMALL <= extra < IVET and memory[extra])
            if field == ABSOLUTE or points:
                names[extra] = DEVICES.get(extra) or _label(extra, code)
    ends = {decoded.end for decoded in code.values() if decoded.name not in _ENDS_FLOW}
    targets = {decoded.target for decoded in code.values() if decoded.target is not None}
    names.update((address, f"L{address:04X}") for address in targets | (code.keys() - ends))
    return names


def _label(address: int, code: dict[int, Decoded]) -> str:
    if address > layout.VISOR:
        return f"VISOR{address - layout.VISOR}"
    return f"{'L' if address in code else 'D'}{address:04X}"


def _rows(memory: bytes, code: dict[int, Decoded], names: Names) -> Iterator[tuple[int, int, str]]:
    """The address, size and text of each line."""
    covered = {a for decoded in code.values() for a in range(decoded.address, decoded.end)}
    ends = {decoded.end for decoded in code.values()}
    cuts = sorted({0, MEMORY_SIZE, *code, *ends, *(names.keys() - covered)})
    routines = {address: name for address, name in names.items() if address in code}
    for start, end in pairwise(cuts):
        if start in code:
            yield start, end - start, code[start].text(names)
            continue
        for part in _USED.finditer(memory, start, end):
            if part["used"]:
                yield from _data_rows(part.start(), part[0], routines)


def _data_rows(start: int, data: bytes, routines: Names) -> Iterator[tuple[int, int, str]]:
    offset = 0
    while row := _DATA_ROW.match(data, offset):
        word, size = int.from_bytes(data[offset : offset + 2]), len(row.group())
        if row["text"]:
            text = f"DAB '{row.group().decode()}'"
        elif size > 1 and word >= _SMALL and word in routines:
            size, text = 2, f"DW {routines[word]}"
        elif size == len(data) == 2:
            text = f"DW {_number(word)}"
        else:
            text = f"DAB {','.join(map(str, row.group()))}"
        yield start + offset, size, text
        offset += size


def operand_text(field: int, extra: int | None, names: Names) -> str:
    mode, register = divmod(field, 8)
    if extra is None:
        return SPELLINGS[mode].format(r=f"R{register}")
    if field == ABSOLUTE:
        return names.get(extra, f"h{extra:04X}")
    # With R7, the assembler would take a name for a target and store the distance to it.
    is_plain = extra < _SMALL or (register == PC and field != IMMEDIATE)
    value = _number(extra) if is_plain else names.get(extra, _number(extra))
    return (
        f"#{value}" if field == IMMEDIATE else SPELLINGS[mode].format(r=f"R{register}", index=value)
    )


def _number(word: int) -> str:
    if word >= MEMORY_SIZE - 16:
        return str(word - MEMORY_SIZE)
    return str(word) if word < _SMALL else f"h{word:04X}"


def _signed_byte(value: int) -> int:
    return (value + 128) % 256 - 128
