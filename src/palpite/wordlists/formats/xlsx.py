"""Excel's workbooks, read by openpyxl.

It runs in its read-only mode, since the other makes an object for each empty cell up to the last
one. That mode does not say what is hidden or merged, so that is noted as each sheet is checked.
"""

import posixpath
import re
import warnings
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, tostring

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape

from palpite.wordlists import limits
from palpite.wordlists.formats.archive import Archive, zipped
from palpite.wordlists.formats.grid import Grid
from palpite.wordlists.formats.number_formats import show_number

# It warns of each feature that it would lose on saving.
warnings.filterwarnings("ignore", module="openpyxl")

# What openpyxl spends on an element, in nodes of the budget. Rules, links and the like cost most.
_COSTS = {"row": 0, "v": 0, "f": 0, "t": 0, "c": 2, "si": 3, "is": 3}
_COST_OF_OTHERS = 10
_EMPTY_CELLS_PER_ROW = 3  # Walking past a row takes as long as so many.

_STRICT = re.compile(rb'"http://purl\.oclc\.org/ooxml/(\w+)/')
_TRUE = ("1", "true")
# Excel shows these in the reader's locale, and openpyxl as in the USA: two dates, and money.
_BY_LOCALE = {BUILTIN_FORMATS[14]: "yyyy-mm-dd", BUILTIN_FORMATS[22]: "yyyy-mm-dd h:mm"}
_BY_LOCALE |= {BUILTIN_FORMATS[number]: "" for number in (5, 6, 7, 8, 42, 44)}


class _Layout(NamedTuple):
    last_line: int  # That has a value. Formatting may go on to the millionth.
    hidden_lines: set[int]
    hidden_columns: list[tuple[int, int]]  # The first and the last of each run, from 1.
    merged: list[str]  # Such as "A2:A4".


def read_xlsx(archive: Archive) -> Grid:
    layouts = _check_parts(archive)
    parts = {name: _not_strict(content) for name, content in archive.parts.items()}
    book = load_workbook(zipped(parts), read_only=True, data_only=True, keep_links=False)
    grid, empty_space = Grid(), limits.Budget()
    for name, layout in layouts.items():
        grid.begin_page(name)
        sheet = book[name]
        sheet.reset_dimensions()  # Some programs write them wrong.
        for line, cells in enumerate(sheet.iter_rows(max_row=layout.last_line or 1), 1):
            empty_space.spend(limits.CELL_COST * (_EMPTY_CELLS_PER_ROW + len(cells)))
            for column, cell in enumerate(cells):
                if cell.value is not None:
                    text, is_as_shown = _shown(cell, book.epoch)
                    grid.put(column, text)
                    if not is_as_shown and grid.page.unshown is None:
                        grid.page.unshown = line
            grid.end_row(line, hidden=line in layout.hidden_lines)
        for first, last in layout.hidden_columns:
            grid.hide_columns(first - 1, last)
        for left, top, right, bottom in map(range_boundaries, layout.merged):
            if left and top and right and bottom:
                grid.merge(top, left - 1, height=bottom - top + 1, width=right - left + 1)
    return grid


def _check_parts(archive: Archive) -> dict[str, _Layout]:
    """Reads the parts that openpyxl needs. Gives the layout of each visible sheet, by its name."""
    worksheets = {}
    archive.read("[Content_Types].xml")
    for link in archive.read("xl/_rels/workbook.xml.rels").iter("Relationship"):
        part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
        kind = posixpath.basename(link.attrib["Type"])
        if kind == "worksheet":
            worksheets[link.get("Id")] = part
        elif kind == "sharedStrings" and part in archive:
            archive.read(part, only=())
        elif kind == "styles" and part in archive:
            archive.parts[part] = _number_formats_alone(archive.read(part))
    layouts = {}
    for sheet in archive.read("xl/workbook.xml").iter("sheet"):
        if sheet.get("id") in worksheets and sheet.get("state", "visible") == "visible":
            root = archive.read(worksheets[sheet.get("id")], {"row", "v", "is", "col", "mergeCell"})
            layouts[sheet.attrib["name"]] = _layout(root)
    for name, count in archive.budget.elements.items():
        archive.budget.spend(count * _COSTS.get(name, _COST_OF_OTHERS))
    return layouts


def _number_formats_alone(styles: Element) -> bytes:
    """openpyxl refuses a whole workbook for one odd colour or font, which many programs write."""
    kept = Element("styleSheet")
    kept.extend(styles.findall("*/numFmts") + styles.findall("*/cellXfs"))
    return tostring(kept)


def _not_strict(part: bytes) -> bytes:
    """Excel's "Strict Open XML" has other namespaces, which openpyxl does not know."""
    return _STRICT.sub(rb'"http://schemas.openxmlformats.org/\1/2006/', part)


def _layout(sheet: Element) -> _Layout:
    line, last_line, hidden_lines = 0, 0, set()
    for row in sheet.iter("row"):
        line = int(row.get("r", line + 1))
        if len(row):
            last_line = max(line, last_line)
        if row.get("hidden") in _TRUE:
            hidden_lines.add(line)
    hidden = [column.attrib for column in sheet.iter("col") if column.get("hidden") in _TRUE]
    hidden_columns = [(int(columns["min"]), int(columns["max"])) for columns in hidden]
    merged = [cells.attrib["ref"] for cells in sheet.iter("mergeCell")]
    return _Layout(last_line, hidden_lines, hidden_columns, merged)


def _shown(cell: Any, day_zero: datetime) -> tuple[str, bool]:
    """The cell's text, and whether that is just as Excel shows it."""
    value = cell.value
    if isinstance(value, str):
        return unescape(value), True
    if isinstance(value, bool):  # What Excel makes of the typed word "true".
        return str(value).upper(), True
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, day_zero)
    code = _BY_LOCALE.get(cell.number_format, cell.number_format)
    return show_number(float(value), code, day_zero)
