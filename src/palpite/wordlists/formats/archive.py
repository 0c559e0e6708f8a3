"""The ZIP of XML parts that an XLSX, DOCX, ODS or ODT file is.

The libraries trust a file, and a few kilobytes can ask them for gigabytes. So they are given a
new ZIP, of parts that have been checked against the limits here.
"""

import io
import zipfile
from collections.abc import Container, Mapping
from xml.etree.ElementTree import Element

from palpite.wordlists import limits
from palpite.wordlists.formats import safe_xml

_BYTES_PER_NODE = 50  # Text takes memory too.


class Archive:
    def __init__(self, data: bytes) -> None:
        self.budget = limits.XmlBudget(len(data))
        self.parts: dict[str, bytes] = {}  # Those that were read, and so checked.
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
            raise limits.too_many_unpacked_bytes()
        self._members = {_plain(member.filename): member for member in members}

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._members

    def read(self, name: str, only: Container[str] | None = None) -> Element:
        """A part, as `safe_xml.parse` gives it."""
        member = self._members[_plain(name)]
        # The other methods unpack a whole block at once, however large.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        self.budget.spend(member.file_size // _BYTES_PER_NODE)
        with self._zip.open(member) as file:
            self.parts[name] = file.read(member.file_size)  # It may hold more than it says.
        return safe_xml.parse(self.parts[name], self.budget, only)


def zipped(parts: Mapping[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file


def _plain(name: str) -> str:
    """Office ignores the case of a member's name, and which way its slashes lean."""
    return name.lower().replace("\\", "/")
