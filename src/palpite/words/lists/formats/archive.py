"""The zipped XML that XLSX and ODS are made of, read as a stream and within a budget.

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
from palpite.words.lists.table import TableRow

Attributes = dict[str, str]

_CHUNK = 64 * 1024
_LONGEST_TAG = limits.MEGABYTE
_MOST_NAMES = 5000
_ELEMENT_COST = 12  # Real ones average more bytes than this, and reading time goes by their number.
_LONGEST_CELL = 32_767

LONGEST_NUMBER = 12  # In digits, of a row or a count of repeats.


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
                self._feed(_parser(start, end, text), file.read)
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

    def _feed(self, parser: expat.XMLParserType, read: Callable[[int], bytes]) -> None:
        fed = 0
        while chunk := read(_CHUNK):
            elements = chunk.count(b"<") - chunk.count(b"</")
            self._xml.spend(max(len(chunk), elements * _ELEMENT_COST))
            parser.Parse(chunk)
            fed += len(chunk)
            unfinished_tag = fed - parser.CurrentByteIndex
            if unfinished_tag > _LONGEST_TAG or len(parser.intern) > _MOST_NAMES:
                raise damaged()
        parser.Parse(b"", True)


class CellText:
    """A cell's text, which arrives in pieces. What no spreadsheet could hold is dropped."""

    def __init__(self) -> None:
        self._text = ""

    def add(self, piece: str) -> None:
        if len(self._text) < _LONGEST_CELL:
            self._text += piece

    def take(self) -> str:
        text, self._text = self._text, ""
        return text


class Grid:
    """Gathers the cells of a workbook into rows. Repeated and shared text is paid for each time."""

    def __init__(self) -> None:
        self.sheets: dict[str, list[TableRow]] = {}
        self._budget = limits.Budget()
        self._rows: list[TableRow] = []
        self._cells: list[str] = []
        self._count = 0

    def begin_sheet(self, name: str, visible: bool = True) -> None:
        self._rows = []
        if visible:
            self.sheets[name] = self._rows

    def put(self, column: int, text: str, times: int = 1) -> None:
        if not text.strip():
            return
        if column + times > limits.MAX_COLUMNS:
            raise limits.too_many_columns()
        self._budget.spend(len(text) * times)
        self._cells += [""] * (column - len(self._cells))
        self._cells[column : column + times] = [text] * times

    def end_row(self, line: int, times: int = 1) -> None:
        cells, self._cells = self._cells, []
        if not cells:
            return
        self._count += times
        if self._count > limits.MAX_ROWS:
            raise limits.too_many_entries()
        self._budget.spend(times * len(cells) * limits.CELL_COST)
        self._rows.append(TableRow(line, cells))
        if times > 1:
            self._budget.spend((times - 1) * sum(map(len, cells)))
            for offset in range(1, times):
                self._rows.append(TableRow(line + offset, cells.copy()))


def damaged() -> BadInput:
    return BadInput("bad_workbook", _("The workbook is damaged or protected by a password."))


def without_prefix(name: str) -> str:
    """Programs choose their own prefixes: "table:table-row" is a "table-row"."""
    return name.rpartition(":")[2]


def _plain(name: str) -> str:
    """Office ignores the case of a member's name, and which way its slashes lean."""
    return name.lower().replace("\\", "/")


def _parser(
    start: Callable[[str, Attributes], object],
    end: Callable[[str], object] | None,
    text: Callable[[str], object] | None,
) -> expat.XMLParserType:
    depth = 0

    def opened(name: str, attributes: Attributes) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep()
        start(without_prefix(name), attributes)

    def closed(name: str) -> None:
        nonlocal depth
        depth -= 1
        if end:
            end(without_prefix(name))

    def refuse_entities(*_declaration: object) -> None:
        raise damaged()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = refuse_entities
    return parser
