"""Programs in files, as source or image, and parts of one laid over another."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from palpite.cesar.assembler import assemble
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


def load_program(path: Path, warn: Callable[[str], object] | None = None) -> bytes:
    """The memory of a `.mem`, or of a source, whose assembler warnings go to `warn`."""
    data = read_limited(path)
    if path.suffix.lower() == ".mem" or data.startswith(HEADER):
        try:
            return read_image(data)
        except BadInput as error:
            message = _("{path}: {reason}", path=path, reason=error.message)
            raise BadInput(error.code, message) from None
    assembly = assemble(data, str(path))
    if warn:
        for warning in assembly.warnings:
            warn(str(warning))
    return assembly.memory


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
