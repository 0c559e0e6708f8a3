"""The text of an Excel workbook's cells."""

import posixpath
import re
from datetime import datetime, timedelta

from palpite.words.lists.formats.archive import Archive, Attributes, CellText, Grid, damaged

WORKBOOK = "xl/workbook.xml"

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")  # How Excel writes a control character.
_BUILT_IN_DATES = {str(number) for number in (14, 15, 16, 17, 22)}
_DATE_FORMAT = re.compile(r'(?:"[^"]*+"|\[[^\]]*+\]|\\.|[^"\[\\dy])*+[dy]', re.IGNORECASE)
_ATTRIBUTES = {"Id", "Target", "Type", "date1904", "formatCode", "id", "name", "numFmtId", "state"}
_MOST_ELEMENTS = 70_000  # Excel itself stops at 65,490 cell formats.


def read_xlsx(archive: Archive) -> Grid:
    workbook = _elements(archive, WORKBOOK, {"sheet", "workbookPr"})
    relationships = _elements(archive, "xl/_rels/workbook.xml.rels", {"Relationship"})
    parts = {a.get("Id"): _part(a.get("Target", "")) for _name, a in relationships}
    from_1904 = any(a.get("date1904") in ("1", "true") for _name, a in workbook)
    cells = _Cells(_date_styles(archive), "1904-01-01" if from_1904 else "1899-12-30")
    for _name, attributes in relationships:
        if attributes.get("Type", "").endswith("/sharedStrings"):
            archive.parse(parts[attributes.get("Id")], cells.start, cells.end, cells.text)
    for name, attributes in workbook:
        if name == "sheet" and attributes.get("state", "visible") == "visible":
            cells.begin_sheet(attributes.get("name", ""))
            archive.parse(parts.get(attributes.get("id"), ""), cells.start, cells.end, cells.text)
    return cells.grid


def _part(target: str) -> str:
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _elements(archive: Archive, part: str, names: set[str]) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []

    def keep(name: str, attributes: Attributes) -> None:
        if name in names:
            local = ((key.rpartition(":")[2], value) for key, value in attributes.items())
            found.append((name, {key: value for key, value in local if key in _ATTRIBUTES}))
            if len(found) > _MOST_ELEMENTS:
                raise damaged()

    archive.parse(part, keep)
    return found


def _date_styles(archive: Archive) -> set[str]:
    """The styles that show a number as a date, which is all that tells the two apart."""
    if "xl/styles.xml" not in archive:
        return set()
    formats, styles = set(_BUILT_IN_DATES), list[str | None]()
    for name, attributes in _elements(archive, "xl/styles.xml", {"numFmt", "cellXfs", "xf"}):
        if name == "cellXfs":
            styles.clear()  # The `xf` elements before it are not those of cells.
        elif name == "xf":
            styles.append(attributes.get("numFmtId"))
        elif _DATE_FORMAT.match(attributes.get("formatCode", "")):
            formats.add(attributes.get("numFmtId", ""))
    return {str(index) for index, number in enumerate(styles) if number in formats}


class _Cells:
    """Handlers for the shared strings, and then for each sheet."""

    def __init__(self, date_styles: set[str], epoch: str) -> None:
        self.grid = Grid()
        self._date_styles, self._epoch = date_styles, datetime.fromisoformat(epoch)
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
            self._line = int(attributes["r"][:12]) if "r" in attributes else self._line + 1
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
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text

    def _shown(self, value: str) -> str:
        kind = self._cell.get("t", "n")
        if kind == "s":
            return self._shared[int(value)]
        if kind == "b":  # What Excel makes of the typed word "true".
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return value
        number = float(value)
        if self._cell.get("s") in self._date_styles and 0 <= number < 2_900_000:
            return (self._epoch + timedelta(days=number)).date().isoformat()
        return f"{number:.15g}"


def _column(reference: str) -> int:
    """The index of the column in a reference such as "AB12"."""
    number = 0
    for letter in reference[:10].rstrip("0123456789"):
        number = number * 26 + int(letter, 36) - 9
    return number - 1
