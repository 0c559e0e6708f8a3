"""The zipped XML that XLSX, ODS and DOCX are made of, read as a stream and within a budget.

Spreadsheet libraries build a sheet as a full rectangle of separate strings, so a file of a few
kilobytes can ask them for gigabytes, and the native ones abort the process when that fails.
"""

import io
import zipfile
import zlib
from collections.abc import Callable
from xml.parsers import expat

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.formats.xml_stream import CHUNK, Attributes, feed, new_parser


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise damaged() from None
        if sum(member.file_size for member in self._zip.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise limits.too_many_unpacked_bytes()
        self._members = {_plain(member.filename): member for member in self._zip.infolist()}
        self._xml = limits.Budget()

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._members

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], object],
        end: Callable[[str], object] | None = None,
        text: Callable[[str], object] | None = None,
    ) -> None:
        """Call the handlers for a member's elements, named without their prefix."""
        try:
            member = self._members[_plain(name)]
            # The other methods unpack a whole block at once, however large.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            with self._zip.open(member) as file:
                chunks = iter(lambda: file.read(CHUNK), b"")
                feed(new_parser(start, end, text), chunks, self._xml)
        except BadInput:
            raise
        except (
            zipfile.BadZipFile,
            zlib.error,
            expat.ExpatError,
            EOFError,
            OverflowError,
            LookupError,  # A missing member, shared string or encoding.
            ValueError,  # An attribute that should be a number.
            RuntimeError,  # A password.
        ):
            raise damaged() from None


def damaged() -> BadInput:
    return BadInput("bad_workbook", _("The file is damaged or protected by a password."))


def _plain(name: str) -> str:
    """Office ignores the case of a member's name, and which way its slashes lean."""
    return name.lower().replace("\\", "/")
