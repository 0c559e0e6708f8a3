"""A Word document's tables and paragraphs, as they read with every tracked change accepted.

A line is a paragraph, a line break in one, or a table's row.
"""

import re
from dataclasses import replace

from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.formats.archive import Archive
from palpite.words.lists.formats.delimited import read_lines
from palpite.words.lists.formats.grid import LONGEST_NUMBER, Grid, Page
from palpite.words.lists.formats.xml_stream import Attributes, CellText, without_prefix
from palpite.words.lists.separators import SEPARATOR
from palpite.words.lists.table import Table, TableRow, filled_width

DOCUMENT = "word/document.xml"

# Text that was deleted or moved away, formatting that was replaced, tab stops, phonetic guides,
# and the second copy of a text box.
_IGNORED = {"del", "moveFrom", "pPrChange", "rPrChange", "tcPrChange", "tabs", "rt", "Fallback"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile("heading|(sub)?title|(sub)?t.?tulo", re.IGNORECASE)  # "Ttulo1"
_FEWEST_ROWS = 2  # Beside paragraphs, a table of one row is a letterhead.
_OFF = ("0", "false", "off")


def read_docx(archive: Archive, separator: str | None) -> Table:
    """The list is in the tables, unless more paragraphs than rows have a word and a hint."""
    body = _Body()
    archive.parse(DOCUMENT, body.start, body.end, body.text)
    tables = [page for page in body.grid.pages if filled_width(page.rows) > 1]
    lone_columns = [page.rows for page in body.grid.pages if filled_width(page.rows) == 1]
    lines = sorted(body.paragraphs + [row for rows in lone_columns for row in rows])
    headings = [row for row in lines if row.line in body.headings]
    prose = [row for row in lines if row.line not in body.headings]
    listed = _like_the_longest(tables)
    rows = [row for page in listed for row in page.rows]
    hinted = sum(bool(SEPARATOR.search(row.cells[0])) for row in prose)
    if not lines or len(rows) >= max(hinted, _FEWEST_ROWS):
        table, banners = Table(rows), {line for page in listed for line in page.banners}
        outside = prose
    else:
        table, banners = read_lines(prose or headings, separator), set()
        outside = []
    used = {row.line for row in table.rows}
    outside += [row for page in tables for row in page.rows if row.line not in used]
    headings = [row for row in headings if row.line not in used]
    message = _("Text outside the document's list.")
    return replace(
        table,
        rows=sorted(table.rows + headings, key=lambda row: row.line),
        headings=frozenset(banners | {row.line for row in headings}),
        skipped=tuple(table.skip(row, "outside_list", message) for row in outside),
    )


def _like_the_longest(tables: list[Page]) -> list[Page]:
    """A list may take several tables, but one of another width is a form or a letterhead."""
    if not tables:
        return []
    width = filled_width(max(tables, key=lambda page: len(page.rows)).rows)
    return [page for page in tables if filled_width(page.rows) == width]


class _Body:
    def __init__(self) -> None:
        self.grid = Grid()
        self.paragraphs: list[TableRow] = []
        self.headings: set[int] = set()
        self._text = CellText()
        self._line = 1
        self._ignored = self._tables = 0  # How many of each are open.
        self._reading = self._run_is_hidden = self._is_heading = self._is_item = False
        self._column, self._span = 0, 1
        self._merged_from: dict[int, int] = {}  # By column, the line where a merged cell starts.
        self._heights: dict[tuple[int, int], int] = {}  # By the line and column of such a cell.
        self._wide_cells: list[tuple[int, int]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if name in _IGNORED:
            self._ignored += 1
        if self._ignored:
            return
        value = next((v for key, v in attributes.items() if without_prefix(key) == "val"), "")
        if name == "t":
            self._reading = not self._run_is_hidden
        elif name == "r":
            self._run_is_hidden = False
        elif name == "vanish":
            self._run_is_hidden = value not in _OFF
        elif name in _CHARACTERS:
            self._text.add(_CHARACTERS[name])
        elif name == "pStyle":
            self._is_heading = bool(_HEADING_STYLE.match(value))
        elif name == "numPr":
            self._is_item = True
        elif name == "tbl":
            self._tables += 1
            if self._tables == 1:
                self.grid.begin_page("")
        elif self._tables == 1:  # A table inside a cell is only more text of that cell.
            self._start_in_table(name, value)

    def text(self, text: str) -> None:
        if self._reading:
            self._text.add(text)

    def end(self, name: str) -> None:
        self._reading = False
        if name in _IGNORED:
            self._ignored -= 1
        elif self._ignored:
            return
        elif name == "p":
            self._end_paragraph()
        elif name == "tc" and self._tables == 1:
            self.grid.put(self._column, " ".join(self._text.take().split()))
            self._column += self._span
        elif name == "tr" and self._tables == 1:
            self.grid.end_row(self._line)
            self._line += 1
        elif name == "tbl":
            self._tables -= 1
            if self._tables == 0:
                self._merge_cells()

    def _start_in_table(self, name: str, value: str) -> None:
        if name == "tr":
            self._column = 0
        elif name == "tc":
            self._span = 1
        elif name == "gridBefore":
            self._column = max(int(value[:LONGEST_NUMBER]), 0)
        elif name == "gridSpan":
            self._span = max(int(value[:LONGEST_NUMBER]), 1)
            if self._span > 1:
                self._wide_cells.append((self._line, self._column))
        elif name == "vMerge" and value == "restart":
            self._merged_from[self._column] = self._line
        elif name == "vMerge" and (top := self._merged_from.get(self._column)):
            self._heights[top, self._column] = self._line - top + 1

    def _merge_cells(self) -> None:
        for line, column in self._wide_cells:
            self.grid.merge(line, column, height=1, width=2)
        for (line, column), height in self._heights.items():
            self.grid.merge(line, column, height, width=1)
        self._merged_from, self._heights, self._wide_cells = {}, {}, []

    def _end_paragraph(self) -> None:
        if self._tables:
            self._text.add(" ")
        else:
            bullet = "• " if self._is_item and not self._is_heading else ""
            for text in self._text.take().split("\n"):
                if text.strip():
                    self.paragraphs.append(TableRow(self._line, [bullet + text.strip()]))
                    if self._is_heading:
                        self.headings.add(self._line)
                self._line += 1
            if len(self.paragraphs) > limits.MAX_ROWS:
                raise limits.too_many_entries()
        self._is_heading = self._is_item = False
