"""LibreOffice's spreadsheets and texts. Their XML holds each cell's text just as it is shown."""

from xml.etree.ElementTree import Element

from palpite.wordlists.formats.grid import Grid
from palpite.wordlists.formats.safe_xml import Archive, text_of

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
# Comments, footnotes, deleted text, the descriptions of pictures, and a list item's number.
_UNSEEN = {"annotation", "note", "tracked-changes", "title", "desc", "number"}
_AS_HTML = {"h": "h1", "list-item": "li", "table-row": "tr", "table-cell": "td"}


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
        if element.tag == "td":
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
