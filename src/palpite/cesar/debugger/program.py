"""What is being debugged: a source or an image, and the parts of others that are laid over it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from palpite.cesar.assembler import Assembly, AssemblyFailed, Diagnostic, Line, assemble
from palpite.cesar.core import layout
from palpite.cesar.core.layout import DEVICES, MEMORY_SIZE
from palpite.cesar.disassembler import decode, disassemble
from palpite.cesar.image import HEADER, MAX_BYTES, read_image
from palpite.errors import BadInput, TooLarge
from palpite.i18n import _

MAX_LINES = 100_000  # More than the fullest memory needs. Each costs time, even an empty one.


class Use(IntEnum):
    """What a byte was assembled as. An image does not say."""

    NOTHING = 0
    DATA = 1
    OPERAND = 2  # Any byte of an instruction but its first.
    CODE = 3
    UNKNOWN = 4


_USES = {"code": Use.OPERAND, "data": Use.DATA, "reserved": Use.DATA}


class File(NamedTuple):
    name: str
    data: bytes
    start: int = 0
    end: int = MEMORY_SIZE - 1  # Included.

    @property
    def is_image(self) -> bool:
        return self.data.startswith(HEADER) or self.name.lower().endswith(".mem")


class ListedRow(NamedTuple):
    """A line of a listing."""

    address: int
    size: int
    is_code: bool
    line: int = 0  # In the main source. Without one, the row has its own label and text.
    label: str = ""
    text: str = ""


class Variable(NamedTuple):
    name: str
    address: int
    size: int


@dataclass
class Program:
    memory: bytearray = field(default_factory=lambda: bytearray(MEMORY_SIZE))
    uses: bytearray = field(default_factory=lambda: bytearray(MEMORY_SIZE))
    rows: list[ListedRow] = field(default_factory=list)
    labels: dict[int, str] = field(default_factory=lambda: dict(DEVICES))
    symbols: dict[str, int] = field(default_factory=dict)
    variables: list[Variable] = field(default_factory=list)
    warnings: tuple[Diagnostic, ...] = ()

    def name_of(self, address: int) -> str:
        """Such as `BUFFER+2`, or the address in hexadecimal if no name covers it."""
        if address in self.labels:
            return self.labels[address]
        for name, start, size in (*self.variables, ("VISOR", layout.VISOR, 36)):
            if start <= address < start + size:
                return f"{name}+{address - start}"
        return f"h{address:04X}"


def build(main: File, overlays: Sequence[File] = ()) -> Program:
    """Raises `AssemblyFailed` for the main source only: its lines are the ones being shown."""
    program = Program()
    for place, file in enumerate((main, *overlays)):
        has_source = place == 0 and not file.is_image
        try:
            assembly = _assemble(file)
        except BadInput as error:
            if has_source:
                raise
            raise _naming(file, error) from None
        _lay(program, file, assembly, has_source)
        if has_source:
            program.warnings = assembly.warnings
    program.variables.sort(key=lambda variable: _is_text(program.memory, variable))
    return program


def rows_from(memory: bytearray, address: int, labels: Mapping[int, str]) -> Iterator[ListedRow]:
    """Memory as it is now, read as code from `address` to its end."""
    while address < MEMORY_SIZE:
        decoded = decode(memory, address)
        yield ListedRow(
            address, decoded.size, True, 0, labels.get(address, ""), decoded.text(labels)
        )
        address = decoded.end


def _assemble(file: File) -> Assembly:
    if len(file.data) > MAX_BYTES:
        raise TooLarge("program_too_large", _("This is over the limit of {size}.", size="2 MB"))
    if file.is_image:
        part = read_image(file.data)[file.start : file.end + 1]
        memory = (bytes(file.start) + part).ljust(MEMORY_SIZE, b"\0")
        return assemble(disassemble(memory).encode(), file.name)
    if len(file.data.splitlines()) > MAX_LINES:
        message = _("The debugger takes at most {limit} lines.", limit=MAX_LINES)
        raise TooLarge("too_many_lines", message)
    return assemble(file.data, file.name)


def _naming(file: File, error: BadInput) -> BadInput:
    name, reason = file.name, error.message
    if isinstance(error, AssemblyFailed):
        first = next(found for found in error.diagnostics if found.severity == "error")
        name, reason = f"{name}:{first.line}", first.message
    return BadInput(error.code, _("{path}: {reason}", path=name, reason=reason))


def _lay(program: Program, file: File, assembly: Assembly, has_source: bool) -> None:
    span = range(file.start, file.end + 1)
    program.memory[span.start : span.stop] = assembly.memory[span.start : span.stop]
    lines = [line for line in assembly.lines if line.address in span]
    uses = bytearray(MEMORY_SIZE)
    for line in lines:
        if line.size:
            use = Use.UNKNOWN if file.is_image else _USES[line.kind]
            uses[line.address : line.address + line.size] = bytes([use]) * line.size
            if use is Use.OPERAND:
                uses[line.address] = Use.CODE
    program.uses[span.start : span.stop] = uses[span.start : span.stop]

    # A name that the disassembler made up gives way to any that a person chose.
    names = {value: name for name, value in assembly.symbols.items()} if file.is_image else {}
    own = {
        line.address: line.label
        for line in lines
        if line.label and assembly.symbols.get(line.label) == line.address
        if line.kind != "constant"
    }
    kept = {a: name for a, name in program.labels.items() if a not in span or a in DEVICES}
    program.labels = own | kept
    names |= program.labels
    program.symbols = assembly.symbols | program.symbols

    program.rows = [row for row in program.rows if row.address not in span]
    for line in lines:
        if line.size and has_source:
            program.rows.append(
                ListedRow(line.address, line.size, line.kind == "code", line.number)
            )
        elif line.size:
            program.rows.append(_disassembled(line, assembly.memory, names))
    program.variables = [found for found in program.variables if found.address not in span]
    program.variables += _variables(lines, own)


def _disassembled(line: Line, memory: bytes, names: Mapping[int, str]) -> ListedRow:
    if line.kind == "code":
        text = decode(memory, line.address).text(names)
    elif line.kind == "reserved":
        text = f"DAB [{line.size}]"
    elif line.data.isascii() and line.data.decode().isprintable() and b"'" not in line.data:
        text = f"DAB '{line.data.decode()}'"
    else:
        text = f"DAB {','.join(map(str, line.data))}"
    return ListedRow(
        line.address, line.size, line.kind == "code", 0, names.get(line.address, ""), text
    )


def _is_text(memory: bytearray, variable: Variable) -> bool:
    """Texts seldom change, so they are listed last."""
    letters = memory[variable.address : variable.address + variable.size].replace(b"\0", b"")
    return len(letters) > 2 and letters.isascii() and letters.decode().isprintable()


def _variables(lines: Sequence[Line], labels: Mapping[int, str]) -> list[Variable]:
    """Each label of data, with the unlabelled data that follows it."""
    found: list[Variable] = []
    for line in lines:
        if not line.size or line.kind == "code":
            continue
        if line.address in labels:
            found.append(Variable(labels[line.address], line.address, line.size))
        elif found and found[-1].address + found[-1].size == line.address:
            found[-1] = found[-1]._replace(size=found[-1].size + line.size)
    return found
