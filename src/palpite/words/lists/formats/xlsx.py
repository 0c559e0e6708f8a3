"""The text of an Excel workbook's cells."""

import posixpath
import re
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from palpite.words.lists.formats.archive import Archive, damaged
from palpite.words.lists.formats.grid import LONGEST_NUMBER, Grid
from palpite.words.lists.formats.number_formats import BUILT_IN, show_number
from palpite.words.lists.formats.xml_stream import Attributes, CellText, without_prefix

WORKBOOK = "xl/workbook.xml"

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")  # How Excel writes a control character.
_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,9}):([A-Z]{1,3})(\d{1,9})")  # "A2:A4"
_ATTRIBUTES = {"Id", "Target", "Type", "date1904", "formatCode", "id", "name", "numFmtId", "state"}
_MOST_ELEMENTS = 70_000  # Excel itself stops at 65,490 cell formats.
_LONGEST_REFERENCE = 10  # "XFD1048576"


class _Element(NamedTuple):
    name: str
    attributes: Attributes


def read_xlsx(archive: Archive) -> Grid:
    workbook = _elements(archive, WORKBOOK, {"sheet", "workbookPr"})
    links = _elements(archive, "xl/_rels/workbook.xml.rels", {"Relationship"})
    parts = {link.attributes.get("Id"): _part(link.attributes.get("Target", "")) for link in links}
    cells = _Cells(_format_codes(archive), _day_zero(workbook))
    for _name, attributes in links:
        if attributes.get("Type", "").endswith("/sharedStrings"):
            archive.parse(parts[attributes.get("Id")], cells.start, cells.end, cells.text)
    for name, attributes in workbook:
        if name == "sheet" and attributes.get("state", "visible") == "visible":
            cells.begin_sheet(attributes.get("name", ""))
            archive.parse(parts.get(attributes.get("id"), ""), cells.start, cells.end, cells.text)
    return cells.grid


def _part(target: str) -> str:
    """The member of the archive that a link leads to.

    >>> _part("worksheets/sheet1.xml"), _part("/xl/styles.xml")
    ('xl/worksheets/sheet1.xml', 'xl/styles.xml')
    """
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _elements(archive: Archive, part: str, names: set[str]) -> list[_Element]:
    found: list[_Element] = []

    def keep(name: str, attributes: Attributes) -> None:
        if name not in names:
            return
        local = {without_prefix(key): value for key, value in attributes.items()}
        wanted = {key: value for key, value in local.items() if key in _ATTRIBUTES}
        found.append(_Element(name, wanted))
        if len(found) > _MOST_ELEMENTS:
            raise damaged()

    archive.parse(part, keep)
    return found


def _day_zero(workbook: list[_Element]) -> str:
    """A date is stored as the days since this one. Excel for the Mac used to count from 1904."""
    if any(element.attributes.get("date1904") in ("1", "true") for element in workbook):
        return "1904-01-01"
    return "1899-12-30"


def _format_codes(archive: Archive) -> dict[str, str]:
    """The format of each style, which is all that tells a date or a percentage from a number."""
    if "xl/styles.xml" not in archive:
        return {}
    codes = dict(BUILT_IN)
    format_of_style: list[str] = []
    for name, attributes in _elements(archive, "xl/styles.xml", {"numFmt", "cellXfs", "xf"}):
        if name == "cellXfs":
            format_of_style.clear()  # The `xf` elements before it are not those of cells.
        elif name == "xf":
            format_of_style.append(attributes.get("numFmtId", "0"))
        else:
            codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
    return {str(style): codes.get(number, "") for style, number in enumerate(format_of_style)}


class _Cells:
    """Handlers for the shared strings, and then for each sheet."""

    def __init__(self, format_codes: dict[str, str], day_zero: str) -> None:
        self.grid = Grid()
        self._format_codes = format_codes
        self._day_zero = datetime.fromisoformat(day_zero)
        self._shared: list[str] = []
        self._text = CellText()
        self._cell: Attributes = {}
        self._line = self._column = 0
        self._reading = self._phonetic = self._row_is_hidden = False

    def begin_sheet(self, name: str) -> None:
        self.grid.begin_page(name)
        self._line = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name in ("v", "t"):
            self._reading = not self._phonetic
        elif name == "c":
            self._cell = attributes
            letters = attributes.get("r", "")[:_LONGEST_REFERENCE].rstrip("0123456789")
            self._column = _column(letters) if letters else self._column + 1
        elif name == "row":
            if "r" in attributes:
                self._line = int(attributes["r"][:LONGEST_NUMBER])
            else:
                self._line += 1
            self._row_is_hidden = attributes.get("hidden") in ("1", "true")
            self._column = -1
        elif name == "is":
            self._text.take()  # Some programs write the text twice, in `v` and here.
        elif name == "rPh":
            self._phonetic = True
        elif name == "mergeCell" and (corners := _RANGE.fullmatch(attributes.get("ref", ""))):
            left, top = _column(corners[1]), int(corners[2])
            right, bottom = _column(corners[3]), int(corners[4])
            self.grid.merge(top, left, height=bottom - top + 1, width=right - left + 1)

    def text(self, text: str) -> None:
        if self._reading:
            self._text.add(text)

    def end(self, name: str) -> None:
        self._reading = False
        if name == "c" and (value := self._take_text()):
            self.grid.put(self._column, self._shown(value))
        elif name == "si":
            self._shared.append(self._take_text())
        elif name == "row":
            self.grid.end_row(self._line, hidden=self._row_is_hidden)
        elif name == "rPh":
            self._phonetic = False

    def _take_text(self) -> str:
        text = self._text.take()
        if "_x" not in text:  # Far quicker than the search.
            return text
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)

    def _shown(self, value: str) -> str:
        kind = self._cell.get("t", "n")
        if kind == "s":
            return self._shared[int(value)]
        if kind == "b":  # What Excel makes of the typed word "true".
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return value
        code = self._format_codes.get(self._cell.get("s", "0"), "General")
        text, is_as_shown = show_number(float(value), code, self._day_zero)
        if not is_as_shown and self.grid.page.unshown is None:
            self.grid.page.unshown = self._line
        return text


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    """The index of the column that the letters name.

    >>> _column("A"), _column("AB")
    (0, 27)
    """
    number = 0
    for letter in letters:
        place_in_alphabet = int(letter, 36) - 9  # In base 36, A is 10.
        number = number * 26 + place_in_alphabet
    return number - 1
