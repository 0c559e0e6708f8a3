"""The `.mem` file of the official tools: a header, then the whole memory."""

from pathlib import Path

from palpite.cesar.core.layout import MEMORY_SIZE
from palpite.errors import BadInput, TooLarge, system_cause
from palpite.i18n import _

HEADER = b"\x03C16"
# The course's other machines, whose images are `.mem` files too.
OTHER_MACHINES = {b"\x03NDR": "Neander", b"\x03AHM": "Ahmes", b"\x03RMS": "Ramses"}
_MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * _MEGABYTE


def has_header(data: bytes) -> bool:
    return data.startswith((HEADER, *OTHER_MACHINES))


def read_image(data: bytes) -> bytes:
    """The 65,536 bytes in a `.mem`. Like the official simulator, it ignores any beyond them."""
    if machine := OTHER_MACHINES.get(data[: len(HEADER)]):
        message = _("This is a memory image for {machine}, not for Cesar.", machine=machine)
        raise BadInput("not_an_image", message)
    if not data.startswith(HEADER):
        message = _("This is not a Cesar memory image: it does not start with the C16 header.")
        raise BadInput("not_an_image", message)
    memory = data[len(HEADER) : len(HEADER) + MEMORY_SIZE]
    if len(memory) < MEMORY_SIZE - 1:
        message = _(
            "The memory image is cut short: it has {size} of its {expected} bytes.",
            size=len(data),
            expected=len(HEADER) + MEMORY_SIZE,
        )
        raise BadInput("truncated_image", message)
    # Older tools left out the last display cell, where the official simulator then shows "?".
    return memory.ljust(MEMORY_SIZE, b"?")


def write_image(memory: bytes | bytearray) -> bytes:
    if len(memory) != MEMORY_SIZE:
        raise ValueError(f"Cesar has {MEMORY_SIZE} bytes of memory, not {len(memory)}")
    return HEADER + memory


def read_limited(path: Path) -> bytes:
    """The bytes of a source or image file."""
    try:
        if path.is_dir():
            raise BadInput("not_a_file", _("{path} is a folder, not a file.", path=path))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise BadInput("file_not_found", _("There is no file {path}.", path=path)) from None
    except OSError as error:
        message = _("Could not read {path}: {reason}", path=path, reason=system_cause(error))
        raise BadInput("unreadable_file", message) from None
    if len(data) > MAX_BYTES:
        message = _(
            "{path} is too large: a Cesar source or image may have at most {limit} MB.",
            path=path,
            limit=MAX_BYTES // _MEGABYTE,
        )
        raise TooLarge("program_too_large", message)
    return data
