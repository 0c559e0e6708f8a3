"""The text of an OpenDocument spreadsheet's cells."""

from palpite.words.lists.decoding import not_a_list
from palpite.words.lists.formats.archive import Archive
from palpite.words.lists.formats.grid import LONGEST_NUMBER, Grid
from palpite.words.lists.formats.xml_stream import Attributes, CellText

CONTENT = "content.xml"

_CELLS = ("table-cell", "covered-table-cell")
_VALUES = ("office:string-value", "office:value", "office:date-value")


def read_ods(archive: Archive) -> Grid:
    cells = _Cells()
    archive.parse(CONTENT, cells.start, cells.end, cells.text)
    if not cells.is_spreadsheet:
        raise not_a_list()
    return cells.grid


class _Cells:
    def __init__(self) -> None:
        self.grid = Grid()
        self.is_spreadsheet = False  # Texts and slides have a content.xml too.
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._text = CellText()
        self._cell: Attributes = {}
        self._line = self._row_repeats = 1
        self._column = self._paragraphs = self._notes = 0
        self._row_is_hidden = False
        self._merges: list[tuple[int, int, int, int]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if name in _CELLS:
            self._cell = attributes
            self._text.take()  # That of a shape or a title between the cells.
        elif name == "p":
            self._paragraphs += 1
            self.text("\n")
        elif name in ("s", "tab", "line-break"):
            self.text(" ")
        elif name == "table-row":
            self._row_repeats = _repeats(attributes, "table:number-rows-repeated")
            self._row_is_hidden = attributes.get("table:visibility", "visible") != "visible"
            self._column = 0
        elif name == "annotation":
            self._notes += 1
        elif name == "table":
            visible = attributes.get("table:style-name") not in self._hidden_styles
            self.grid.begin_page(attributes.get("table:name", ""), visible)
            self._line = 1
        elif name == "style":
            self._style = attributes.get("style:name", "")
        elif name == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif name == "spreadsheet":
            self.is_spreadsheet = True

    def text(self, text: str) -> None:
        if self._paragraphs and not self._notes:
            self._text.add(text)

    def end(self, name: str) -> None:
        if name in _CELLS:
            times = _repeats(self._cell, "table:number-columns-repeated")
            text = self._text.take().strip() or _stored_value(self._cell)
            if name == "table-cell":  # What a merged cell covers is not shown.
                self.grid.put(self._column, text, times)
            height = _repeats(self._cell, "table:number-rows-spanned")
            width = _repeats(self._cell, "table:number-columns-spanned")
            if text and (height > 1 or width > 1):
                self._merges.append((self._line, self._column, height, width))
            self._column += times
        elif name == "p":
            self._paragraphs -= 1
        elif name == "table-row":
            self.grid.end_row(self._line, self._row_repeats, self._row_is_hidden)
            self._line += self._row_repeats
        elif name == "annotation":
            self._notes -= 1
        elif name == "table":
            while self._merges:
                self.grid.merge(*self._merges.pop())


def _stored_value(cell: Attributes) -> str:
    """Some programs write a cell's value, but not the text that shows it."""
    for name in _VALUES:
        if cell.get(name):
            return cell[name]
    return ""


def _repeats(attributes: Attributes, name: str) -> int:
    return max(int(attributes.get(name, "1")[:LONGEST_NUMBER]), 1)
