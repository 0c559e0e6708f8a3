"""What is being debugged: a program and its overlays, with a listing of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from palpite.cesar.assembler import Assembly, AssemblyFailed, Diagnostic, Line, assemble
from palpite.cesar.assembler.source import MAX_LINES
from palpite.cesar.core.layout import MEMORY_SIZE
from palpite.cesar.debugger.scenario_start import ScenarioStart
from palpite.cesar.disassembler import decode, disassemble
from palpite.cesar.image import MAX_BYTES, read_image, write_image
from palpite.cesar.programs import Overlay, Program, Variable, is_image, load_program, program_of
from palpite.decoding import decode as decode_text
from palpite.errors import BadInput, TooLarge
from palpite.i18n import Message, _

MAX_OVERLAYS = 8
_MOST_NULLS = 8  # A PDF or a ZIP has them all over. Padding, however long, counts once.
_DEVICE_AREA = 0xFF80  # The course's templates declare everything from here up as data.


class File(NamedTuple):
    name: str
    data: bytes
    start: int = 0
    end: int = MEMORY_SIZE - 1  # Included.


class ListedRow(NamedTuple):
    """A line of a listing."""

    address: int
    size: int
    is_code: bool
    line: int = 0  # In the main source. Without one, the row has its own label and text.
    label: str = ""
    text: str = ""


@dataclass(frozen=True)
class ListedProgram(Program):
    name: str = ""  # Of the main file.
    rows: Sequence[ListedRow] = ()
    remarks: Sequence[Message] = ()  # About its overlays, whose lines the page does not show.
    scenario_start: ScenarioStart | None = None  # Where it starts, if not at its beginning.


class Opened(NamedTuple):
    """A file as the editor holds it."""

    source: str = ""
    is_utf8: bool = False  # With accents and no mark. It must go back to the same bytes.
    image: bytes = b""


def open_file(file: File) -> Opened:
    """Refuses what is plainly no program, before it can replace one."""
    if is_image(file.data, file.name):
        return Opened(image=write_image(read_image(file.data)))
    text = decode_text(file.data)
    if len(re.findall("\0+", text)) > _MOST_NULLS:
        message = _("This file is not a Cesar program. Choose a .ced or a .mem.")
        raise BadInput("not_a_source", message)
    source = text.replace("\r\n", "\n").replace("\r", "\n")
    if source.removesuffix("\n").count("\n") >= MAX_LINES:
        message = _("A source may have at most {limit} lines.", limit=MAX_LINES)
        raise TooLarge("too_many_lines", message)
    return Opened(source, is_utf8=not text.isascii() and text.encode() == file.data)


def build(main: File, overlays: Sequence[File] = ()) -> ListedProgram:
    """An overlay that cannot be read is left out, with a remark, so that the rest still runs."""
    first, assembly = _read(main)
    program = ListedProgram(**vars(first), name=main.name)
    if program.is_image:
        rows = _disassembled(assembly, main, program.names)
    else:
        rows = [
            ListedRow(line.address, line.size, line.kind == "code", line.number)
            for line in assembly.lines
            if line.size
        ]
    remarks: list[Message] = []
    for file in overlays:
        try:
            other, assembly = _read(file)
        except BadInput as error:
            remarks.append(_("An overlay is left out. {reason}", reason=_reason(error)))
            continue
        remarks += map(_with_its_place, other.warnings)
        program = program.overlaid(Overlay(Path(file.name), file.start, file.end), other)
        program = replace(program, constants={**other.constants, **program.constants})
        rows = [row for row in rows if not file.start <= row.address <= file.end]
        rows += _disassembled(assembly, file, program.names)
    variables = _most_useful_first(program.variables, own=set(first.variables))
    return replace(program, variables=variables, rows=rows, remarks=remarks)


def rows_from(memory: bytearray, address: int, labels: Mapping[int, str]) -> Iterator[ListedRow]:
    """Memory as it is now, read as code from `address` to its end."""
    while address < MEMORY_SIZE:
        decoded = decode(memory, address)
        yield ListedRow(
            address, decoded.size, True, 0, labels.get(address, ""), decoded.text(labels)
        )
        address = decoded.end


def _most_useful_first(variables: Sequence[Variable], own: set[Variable]) -> list[Variable]:
    """The program's own, then its overlays', then the devices. Texts seldom change, so go last."""

    def rank(found: Variable) -> tuple[bool, bool, bool]:
        return found.address >= _DEVICE_AREA, found not in own, found.is_text and found.size > 2

    return sorted(variables, key=rank)


def _read(file: File) -> tuple[Program, Assembly]:
    """An image's assembly is that of its disassembly, whose made-up names become constants."""
    if len(file.data) > MAX_BYTES:
        reason = _("This is over the limit of {size}.", size="2 MB")
        raise TooLarge("program_too_large", _("{path}: {reason}", path=file.name, reason=reason))
    if is_image(file.data, file.name):
        program = load_program(file.data, file.name)
        part = program.memory[file.start : file.end + 1]
        memory = (bytes(file.start) + part).ljust(MEMORY_SIZE, b"\0")
        assembly = assemble(disassemble(memory).encode(), file.name)
        return replace(program, constants=assembly.symbols), assembly
    assembly = assemble(file.data, file.name)
    return program_of(assembly, file.name), assembly


def _reason(error: BadInput) -> Message:
    if not isinstance(error, AssemblyFailed):
        return error.message
    return _with_its_place(next(found for found in error.diagnostics if found.severity == "error"))


def _with_its_place(found: Diagnostic) -> Message:
    place = f"{found.file}:{found.line}"
    return _("{path}: {reason}", path=place, reason=found.message)


def _disassembled(assembly: Assembly, file: File, chosen: Mapping[int, str]) -> list[ListedRow]:
    """A name that the disassembler made up gives way to any that a person chose."""
    is_made_up = is_image(file.data, file.name)
    names = {value: name for name, value in assembly.symbols.items() if is_made_up} | dict(chosen)
    lines = [
        line for line in assembly.lines if line.size and file.start <= line.address <= file.end
    ]
    return [_row(line, assembly.memory, names) for line in lines]


def _row(line: Line, memory: bytes, names: Mapping[int, str]) -> ListedRow:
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
