"""A program together with the names that its source gives to addresses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from palpite.cesar.assembler import assemble
from palpite.cesar.core import layout
from palpite.cesar.image import HEADER, read_limited
from palpite.cesar.programs import Overlay, load_program

DEVICES: Mapping[str, int] = {
    name: getattr(layout, name)
    for name in ("IVET", "TIMDT", "INTS", "INTE", "TECST", "TECDT", "VISOR")
}


@dataclass(frozen=True)
class Program:
    memory: bytes
    labels: Mapping[str, int] = field(default_factory=dict)
    constants: Mapping[str, int] = field(default_factory=dict)
    is_image: bool = False

    @property
    def symbols(self) -> dict[str, int]:
        """By name, in upper case. The devices' names always mean the devices."""
        return {**self.constants, **self.labels, **DEVICES}

    @property
    def names(self) -> dict[int, str]:
        """By address. Constants are left out: an equal number is most often a coincidence."""
        return {address: name for name, address in (*self.labels.items(), *DEVICES.items())}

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
        return Program(load_program(path), is_image=True)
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
