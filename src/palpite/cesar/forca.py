"""Forca no Cesar: the assembly program beside this file, as source and as a memory image."""

from functools import cache
from importlib import resources

from palpite.cesar.assembler import assemble
from palpite.cesar.image import write_image

SOURCE_NAME = "forca.ced"
IMAGE_NAME = "forca.mem"


def source() -> bytes:
    """The program as Daedalus expects it: Windows-1252, with CRLF."""
    text = resources.files("palpite.cesar").joinpath(SOURCE_NAME).read_text(encoding="utf-8")
    return text.replace("\n", "\r\n").encode("cp1252")


@cache
def memory() -> bytes:
    """The 65,536 bytes that the program assembles to."""
    return bytes(assemble(source(), SOURCE_NAME).memory)


def files() -> dict[str, bytes]:
    """What the official tools open, by file name."""
    return {SOURCE_NAME: source(), IMAGE_NAME: write_image(memory())}
