"""LibreOffice's spreadsheets and texts. Their XML holds each cell's text just as it is shown."""

import re
from xml.etree.ElementTree import Element

from palpite.wordlists.formats.grid import Grid
from palpite.wordlists.formats.safe_xml import Archive, text_of

_RANGE = re.compile(r"\$?'?(.{1,99}?)'?\.\$?[A-Z]+\$?(\d+)")  # The sheet and top line of a filter.
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
# Comments, footnotes, deleted text, pictures' descriptions, an item's number, and the contents.
_UNSEEN = {"annotation", "note", "tracked-changes", "title", "desc", "number", "table-of-content"}
_AS_HTML = {"list-item": "li", "table-header-rows": "thead", "table-row": "tr", "table-cell": "td"}


def read_content(archive: Archive) -> Element:
    """What the file shows. Whatever it hides is emptied, apart from rows and columns."""
    content = archive.read("content.xml")
    hiding = {
        style.attrib["name"]
        for style in content.iter("style")
        if any(properties.get("display") in ("false", "none") for properties in style)
    }
    for element in content.iter():
        if element.tag in _UNSEEN or element.get("style-name") in hiding:
            element.text, element[:] = "", []
        elif element.tag in _CHARACTERS:
            element.text = _CHARACTERS[element.tag]
    return content


def as_html(text: Element) -> Element:
    for element in text.iter():
        element.tag = _AS_HTML.get(element.tag, element.tag)
        if element.tag == "h":
            element.tag = f"h{min(int(element.get('outline-level', 1)), 6)}"
        elif element.tag == "td":
            element.set("colspan", element.get("number-columns-spanned", "1"))
            element.set("rowspan", element.get("number-rows-spanned", "1"))
    return text


def read_ods(spreadsheet: Element) -> Grid:
    grid = Grid()
    for table in spreadsheet.findall("table"):
        grid.begin_page(table.get("name", ""))
        column, line = 0, 1
        for columns in table.iter("table-column"):
            times = _count(columns, "columns-repeated")
            if _is_hidden(columns):
                grid.hide_columns(column, column + times)
            column += times
        for cells in spreadsheet.iterfind("database-ranges/database-range"):
            found = _RANGE.match(cells.get("target-range-address", ""))
            if found and found[1] == grid.page.name and cells.get("contains-header") != "false":
                grid.page.header_line = int(found[2])
        merges = []
        for row in table.iter("table-row"):
            merges += _put_cells(grid, row, line)
            grid.end_row(line, _count(row, "rows-repeated"), _is_hidden(row))
            line += _count(row, "rows-repeated")
        for merge in merges:
            grid.merge(*merge)
    return grid


def _put_cells(grid: Grid, row: Element, line: int) -> list[tuple[int, int, int, int]]:
    """Gives the line, column, height and width of each merged one."""
    column, merges = 0, []
    for cell in row:
        times = _count(cell, "columns-repeated")
        if cell.tag == "table-cell":  # What a merged cell covers is not shown.
            grid.put(column, _text(cell), times)
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height > 1 or width > 1:
                merges.append((line, column, height, width))
        column += times
    return merges


def _text(cell: Element) -> str:
    """Some programs write a cell's value, but not the text that shows it."""
    shown = "\n".join(map(text_of, cell.findall("p"))).replace("\t", " ").strip()
    return shown or cell.get("string-value") or cell.get("value") or cell.get("date-value", "")


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"
