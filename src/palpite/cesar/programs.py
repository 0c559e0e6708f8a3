"""Programs in files, as source or image, and parts of one laid over another."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from palpite.cesar.assembler import assemble
from palpite.cesar.core.layout import DEVICES
from palpite.cesar.image import HEADER, read_image, read_limited
from palpite.errors import BadInput
from palpite.i18n import _

_ADDRESS = r"(?:0x|h)?([0-9a-f]{1,4})"
_OVERLAY = re.compile(rf"(.+):{_ADDRESS}-{_ADDRESS}", re.IGNORECASE)


@dataclass(frozen=True)
class Overlay:
    """The addresses from `start` to `end`, both included, of the program at `path`."""

    path: Path
    start: int
    end: int

    def apply(self, memory: bytearray, program: bytes) -> None:
        memory[self.start : self.end + 1] = program[self.start : self.end + 1]


@dataclass(frozen=True)
class Program:
    memory: bytes
    labels: Mapping[str, int] = field(default_factory=dict)
    constants: Mapping[str, int] = field(default_factory=dict)
    is_image: bool = False

    @property
    def symbols(self) -> dict[str, int]:
        """By name, in upper case. The devices' names always mean the devices."""
        return {**self.constants, **self.labels, **{name: at for at, name in DEVICES.items()}}

    @property
    def names(self) -> dict[int, str]:
        """By address. Constants are left out: an equal number is most often a coincidence."""
        return {address: name for name, address in self.labels.items()} | DEVICES

    def overlaid(self, overlay: Overlay, other: "Program") -> "Program":
        """With the bytes and labels of `other` at the overlay's addresses."""
        memory, span = bytearray(self.memory), range(overlay.start, overlay.end + 1)
        overlay.apply(memory, other.memory)
        kept = {name: at for name, at in self.labels.items() if at not in span}
        added = {name: at for name, at in other.labels.items() if at in span}
        return replace(self, memory=bytes(memory), labels=added | kept)


def read_program(path: Path, warn: Callable[[str], object] | None = None) -> Program:
    """A `.mem`, which has no names, or a source, whose assembler warnings go to `warn`."""
    data = read_limited(path)
    if path.suffix.lower() == ".mem" or data.startswith(HEADER):
        try:
            return Program(read_image(data), is_image=True)
        except BadInput as error:
            message = _("{path}: {reason}", path=path, reason=error.message)
            raise BadInput(error.code, message) from None
    assembly = assemble(data, str(path))
    if warn:
        for warning in assembly.warnings:
            warn(str(warning))
    equated = {line.label for line in assembly.lines if line.kind == "constant"}
    return Program(
        assembly.memory,
        labels={name: value for name, value in assembly.symbols.items() if name not in equated},
        constants={name: value for name, value in assembly.symbols.items() if name in equated},
    )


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
