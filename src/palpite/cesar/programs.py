"""Programs in files, as source or image, and parts of one laid over another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from palpite.cesar.assembler import Assembly, Diagnostic, Line, assemble
from palpite.cesar.core.layout import DEVICES, MEMORY_SIZE, VISOR
from palpite.cesar.image import has_header, read_image, read_limited
from palpite.cesar.run_warnings import RunWarning, SourceLine
from palpite.errors import BadInput
from palpite.i18n import Message, _, ngettext

_GAP = re.compile(rb"\0{16,}")  # In an image, so many NOPs in a row are no part of the program.
_ADDRESS = r"(?:0x|h)?([0-9a-f]{1,4})"
RANGE = re.compile(f"{_ADDRESS}-{_ADDRESS}", re.IGNORECASE)
_OVERLAY = re.compile(f"(.+):{RANGE.pattern}", re.IGNORECASE)


@dataclass(frozen=True)
class Overlay:
    """The addresses from `start` to `end`, both included, of the program at `path`."""

    path: Path
    start: int
    end: int

    def apply(self, memory: bytearray, program: bytes) -> None:
        memory[self.start : self.end + 1] = program[self.start : self.end + 1]


class Use(IntEnum):
    """What a byte was assembled as. An image does not say."""

    NOTHING = 0
    DATA = 1
    OPERAND = 2  # Any byte of an instruction but its first.
    CODE = 3
    UNKNOWN = 4


_USES = {"code": Use.OPERAND, "data": Use.DATA, "reserved": Use.DATA}
_IS_NOTHING = bytes(use == Use.NOTHING for use in range(256))


class Variable(NamedTuple):
    name: str
    address: int
    size: int
    width: int  # Of each of its values: one byte or two.
    is_text: bool  # Whether it was written between apostrophes.


@dataclass(frozen=True)
class Program:
    memory: bytes = bytes(MEMORY_SIZE)
    uses: bytes = bytes(MEMORY_SIZE)  # A `Use` for each byte.
    labels: Mapping[str, int] = field(default_factory=dict)
    constants: Mapping[str, int] = field(default_factory=dict)
    variables: Sequence[Variable] = ()
    lines: Mapping[int, SourceLine] = field(default_factory=dict)  # By their first addresses.
    is_image: bool = False
    # 1 for each byte that a source left out. An image has none: its zeros may be reserved.
    gaps: bytes = bytes(MEMORY_SIZE)
    warnings: tuple[Diagnostic, ...] = ()  # The assembler's.
    erasures: tuple[RunWarning, ...] = ()  # By its overlays.

    @property
    def symbols(self) -> dict[str, int]:
        """By name, in upper case. The devices' names always mean the devices."""
        return {**self.constants, **self.labels, **{name: at for at, name in DEVICES.items()}}

    @cached_property
    def names(self) -> dict[int, str]:
        """By address. Constants are left out: an equal number is most often a coincidence."""
        return {address: name for name, address in self.labels.items()} | DEVICES

    def name_of(self, address: int) -> str:
        """Such as `BUFFER+2`, or the address in hexadecimal if no name covers it."""
        if address in self.names:
            return self.names[address]
        display = Variable("VISOR", VISOR, MEMORY_SIZE - VISOR, 1, True)
        for name, start, size, _width, _is_text in (*self.variables, display):
            if start <= address < start + size:
                return f"{name}+{address - start}"
        return f"h{address:04X}"

    def line_of(self, address: int) -> SourceLine | None:
        """The line that assembled `address`, if one did."""
        if self.uses[address] in (Use.NOTHING, Use.UNKNOWN):
            return None
        return self.lines.get(max((at for at in self.lines if at <= address), default=0))

    def diagnose(self, code: str, message: Message, address: int | None) -> RunWarning:
        return RunWarning(
            code, message, address, None if address is None else self.line_of(address)
        )

    def overlaid(self, overlay: Overlay, other: "Program") -> Self:
        """With the bytes and labels of `other` at the overlay's addresses. Its labels win."""
        span = range(overlay.start, overlay.end + 1)
        memory, uses, gaps = bytearray(self.memory), bytearray(self.uses), bytearray(self.gaps)
        overlay.apply(memory, other.memory)
        overlay.apply(uses, other.uses)
        overlay.apply(gaps, other.gaps)
        return replace(
            self,
            memory=bytes(memory),
            uses=bytes(uses),
            gaps=bytes(gaps),
            labels={name: at for name, at in self.labels.items() if at not in span}
            | {name: at for name, at in other.labels.items() if at in span},
            variables=[found for found in self.variables if found.address not in span]
            + [found for found in other.variables if found.address in span],
            lines={at: line for at, line in self.lines.items() if at not in span}
            | {at: line for at, line in other.lines.items() if at in span},
            erasures=(*self.erasures, *self._erased_by(overlay, memory)),
        )

    def _erased_by(self, overlay: Overlay, memory: bytearray) -> Iterator[RunWarning]:
        span = range(overlay.start, overlay.end + 1)
        # In an image, a zero cannot be told from a byte that was never assembled.
        own = (at for at in span if self.uses[at] and (self.memory[at] or not self.is_image))
        if erased := [at for at in own if self.memory[at] != memory[at]]:
            message = ngettext(
                "The overlay {name} erases {count} byte of the program, at {place}.",
                "The overlay {name} erases {count} bytes of the program, from {place} on.",
                len(erased),
                name=overlay.path.name,
                place=self.name_of(erased[0]),
            )
            yield self.diagnose("overlay", message, erased[0])


def read_program(path: Path) -> Program:
    return load_program(read_limited(path), str(path))


def is_image(data: bytes, name: str) -> bool:
    return has_header(data) or name.lower().endswith(".mem")


def load_program(data: bytes, name: str) -> Program:
    """A `.mem`, which has no names, or a source."""
    if not is_image(data, name):
        return program_of(assemble(data, name), name)
    try:
        memory = read_image(data)
    except BadInput as error:
        message = _("{path}: {reason}", path=name, reason=error.message)
        raise BadInput(error.code, message) from None
    uses = bytearray([Use.UNKNOWN]) * MEMORY_SIZE
    for gap in _GAP.finditer(memory):
        uses[gap.start() : gap.end()] = gap[0]
    return Program(memory, bytes(uses), is_image=True)


def program_of(assembly: Assembly, name: str) -> Program:
    stored = [line for line in assembly.lines if line.size]
    uses = bytearray(MEMORY_SIZE)
    for line in stored:
        uses[line.address : line.address + line.size] = bytes([_USES[line.kind]]) * line.size
        if line.kind == "code":
            uses[line.address] = Use.CODE
    equated = {line.label for line in assembly.lines if line.kind == "constant"}
    labels = {name: value for name, value in assembly.symbols.items() if name not in equated}
    return Program(
        assembly.memory,
        bytes(uses[:MEMORY_SIZE]),
        labels,
        constants={name: value for name, value in assembly.symbols.items() if name in equated},
        variables=_variables(stored, {address: name for name, address in labels.items()}),
        lines={line.address: SourceLine(name, line.number) for line in stored},
        gaps=bytes(uses[:MEMORY_SIZE]).translate(_IS_NOTHING),
        warnings=assembly.warnings,
    )


def _variables(lines: Sequence[Line], names: Mapping[int, str]) -> list[Variable]:
    """Each label of data, with the unlabelled data that follows it."""
    found: list[Variable] = []
    for line in lines:
        if line.kind == "code":
            continue
        _number, _labels, operation, operands = line.statement
        width = 1 if operation and operation.key in ("DB", "DAB") else 2
        is_text = any(operand.text.startswith("'") for operand in operands)
        if line.address in names:
            found.append(Variable(names[line.address], line.address, line.size, width, is_text))
        elif found and found[-1].address + found[-1].size == line.address:
            last = found[-1]
            found[-1] = last._replace(
                size=last.size + line.size,
                width=min(last.width, width),
                is_text=last.is_text or is_text,
            )
    return found


def parse_overlay(text: str) -> Overlay:
    """Reads `FILE:START-END`."""
    match = _OVERLAY.fullmatch(text)
    if not match:
        message = _(
            '"{text}" is not an overlay. Write FILE:START-END, with hexadecimal addresses '
            "up to FFFF, as in app.mem:8000-FF7F.",
            text=text,
        )
        raise BadInput("bad_overlay", message)
    overlay = Overlay(Path(match[1]), int(match[2], 16), int(match[3], 16))
    if overlay.start > overlay.end:
        raise BadInput("bad_overlay", _('The overlay "{text}" ends before it starts.', text=text))
    return overlay
