"""The text of an Excel workbook's cells."""

import posixpath
import re
from datetime import datetime, timedelta
from typing import NamedTuple

from palpite.words.lists.formats.archive import (
    LONGEST_NUMBER,
    Archive,
    Attributes,
    CellText,
    Grid,
    damaged,
    without_prefix,
)

WORKBOOK = "xl/workbook.xml"

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")  # How Excel writes a control character.
_BUILT_IN_DATES = {str(number) for number in (14, 15, 16, 17, 22)}
# A "d" or "y" that is not quoted, bracketed or escaped: dd/mm/yyyy, but not 0 "dias".
_DATE_FORMAT = re.compile(r'(?:"[^"]*+"|\[[^\]]*+\]|\\.|[^"\[\\dy])*+[dy]', re.IGNORECASE)
_ATTRIBUTES = {"Id", "Target", "Type", "date1904", "formatCode", "id", "name", "numFmtId", "state"}
_MOST_ELEMENTS = 70_000  # Excel itself stops at 65,490 cell formats.
_MOST_DAYS = 2_900_000  # Later dates would near the year 9999, which is Python's last.
_LONGEST_REFERENCE = 10  # "XFD1048576"


class _Element(NamedTuple):
    name: str
    attributes: Attributes


def read_xlsx(archive: Archive) -> Grid:
    workbook = _elements(archive, WORKBOOK, {"sheet", "workbookPr"})
    links = _elements(archive, "xl/_rels/workbook.xml.rels", {"Relationship"})
    parts = {link.attributes.get("Id"): _part(link.attributes.get("Target", "")) for link in links}
    cells = _Cells(_date_styles(archive), _day_zero(workbook))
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


def _date_styles(archive: Archive) -> set[str]:
    """The styles that show a number as a date, which is all that tells the two apart."""
    if "xl/styles.xml" not in archive:
        return set()
    date_formats = set(_BUILT_IN_DATES)
    format_of_style: list[str | None] = []
    for name, attributes in _elements(archive, "xl/styles.xml", {"numFmt", "cellXfs", "xf"}):
        if name == "cellXfs":
            format_of_style.clear()  # The `xf` elements before it are not those of cells.
        elif name == "xf":
            format_of_style.append(attributes.get("numFmtId"))
        elif _DATE_FORMAT.match(attributes.get("formatCode", "")):
            date_formats.add(attributes.get("numFmtId", ""))
    return {str(style) for style, number in enumerate(format_of_style) if number in date_formats}


class _Cells:
    """Handlers for the shared strings, and then for each sheet."""

    def __init__(self, date_styles: set[str], day_zero: str) -> None:
        self.grid = Grid()
        self._date_styles = date_styles
        self._day_zero = datetime.fromisoformat(day_zero)
        self._shared: list[str] = []
        self._text = CellText()
        self._cell: Attributes = {}
        self._line = self._column = 0
        self._reading = self._phonetic = False

    def begin_sheet(self, name: str) -> None:
        self.grid.begin_sheet(name)
        self._line = 0

    def start(self, name: str, attributes: Attributes) -> None:
        if name in ("v", "t"):
            self._reading = not self._phonetic
        elif name == "c":
            self._cell = attributes
            self._column = _column(attributes["r"]) if "r" in attributes else self._column + 1
        elif name == "row":
            if "r" in attributes:
                self._line = int(attributes["r"][:LONGEST_NUMBER])
            else:
                self._line += 1
            self._column = -1
        elif name == "is":
            self._text.take()  # Some programs write the text twice, in `v` and here.
        elif name == "rPh":
            self._phonetic = True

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
            self.grid.end_row(self._line)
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
        number = float(value)
        if self._cell.get("s") in self._date_styles and 0 <= number < _MOST_DAYS:
            return (self._day_zero + timedelta(days=number)).date().isoformat()
        return f"{number:.15g}"


def _column(reference: str) -> int:
    """The index of the column in a reference to a cell.

    >>> _column("A1"), _column("AB12")
    (0, 27)
    """
    number = 0
    for letter in reference[:_LONGEST_REFERENCE].rstrip("0123456789"):
        place_in_alphabet = int(letter, 36) - 9  # In base 36, A is 10.
        number = number * 26 + place_in_alphabet
    return number - 1
