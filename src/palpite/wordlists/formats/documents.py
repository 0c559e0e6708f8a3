"""Finding the list among a document's tables and paragraphs.

A line is a paragraph, a line break in one, or a table's row.
"""

from dataclasses import replace
from xml.etree.ElementTree import Element

from palpite.i18n import _
from palpite.wordlists import limits
from palpite.wordlists.column_names import columns_named
from palpite.wordlists.formats.grid import Grid, Page
from palpite.wordlists.separators import SEPARATOR
from palpite.wordlists.splitting import split_lines
from palpite.wordlists.table import Table, TableRow, filled_width

_PARAGRAPHS = ("p", "h1", "h2", "h3", "h4", "h5", "h6")
_FEWEST_ROWS = 2  # Beside paragraphs, a table of one row is a letterhead.


def table_in_document(body: "Document", separator: str | None) -> Table:
    """The list is in the tables, if a header says so or they have more entries than the prose."""
    tables = [page for page in body.grid.pages if filled_width(page.rows) > 1]
    lone_columns = [page.rows for page in body.grid.pages if filled_width(page.rows) == 1]
    lines = sorted(body.paragraphs + [row for rows in lone_columns for row in rows])
    headings = [row for row in lines if row.line in body.headings]
    prose = [row for row in lines if row.line not in body.headings]
    listed = _like_the_longest(tables)
    rows = [row for page in listed for row in page.rows]
    hinted = sum(bool(SEPARATOR.search(row.cells[0])) for row in prose)
    is_named = any({"word", "hint"} <= set(columns_named(row.cells)) for row in rows[:2])
    is_form = len(headings) > len(rows) and all(map(_has_field, rows))
    if not lines or (len(rows) >= max(0 if is_named else hinted, _FEWEST_ROWS) and not is_form):
        table = Table(rows, header_line=listed[0].marked_header if listed else None)
        banners = {line for page in listed for line in page.banners}
        outside = prose
    else:
        table, banners = split_lines(prose or headings, separator), set()
        outside = []
    used = {row.line for row in table.rows}
    outside += [row for page in tables for row in page.rows if row.line not in used]
    headings = [row for row in headings if row.line not in used]
    message = _("Text outside the document's list.")
    return replace(
        table,
        rows=sorted(table.rows + headings, key=lambda row: row.line),
        headings=dict.fromkeys(banners, 1)
        | {row.line: body.headings[row.line] for row in headings},
        skipped=tuple(table.skip(row, "outside_list", message) for row in outside),
    )


def _like_the_longest(tables: list[Page]) -> list[Page]:
    """A list may take several tables, but one of another width is a form or a letterhead.

    So is a shorter one with a field such as "Nome:" in each row.
    """
    if not tables:
        return []
    longest = max(tables, key=lambda page: len(page.rows))
    width = filled_width(longest.rows)
    alike = [page for page in tables if filled_width(page.rows) == width]
    return [page for page in alike if page is longest or not all(map(_has_field, page.rows))]


def _has_field(row: TableRow) -> bool:
    return ":" in row.filled[0] or row.filled[-1].rstrip("_ ").endswith(":")


class Document:
    """The tables and paragraphs of some HTML, in which a line break is a plain one."""

    def __init__(self, html: Element) -> None:
        self.grid = Grid()
        self.paragraphs: list[TableRow] = []
        self.headings: dict[int, int] = {}  # From line to level.
        self._line = 1
        for element in html.iter():
            if element.tag in _PARAGRAPHS:  # So that those in a cell do not run together.
                element.tail = f"\n{element.tail or ''}"
        self._add_all(html)

    def _add_all(self, parent: Element) -> None:
        for element in parent:
            if element.tag == "table":
                self._add_table(element)
            elif element.tag in _PARAGRAPHS:
                self._add_paragraph(element, is_item=parent.tag == "li")
            else:
                self._add_all(element)

    def _add_paragraph(self, paragraph: Element, is_item: bool) -> None:
        is_heading = paragraph.tag != "p"
        bullet = "• " if is_item and not is_heading else ""
        for text in _text(paragraph).split("\n"):
            if text.strip():
                self.paragraphs.append(TableRow(self._line, [bullet + text.strip()]))
                if is_heading:
                    self.headings[self._line] = int(paragraph.tag[1])
            self._line += 1
        if len(self.paragraphs) > limits.MAX_ROWS:
            raise limits.too_many_entries()

    def _add_table(self, table: Element) -> None:
        """A table inside a cell is only more text of that cell."""
        self.grid.begin_page("")
        merges, header = [], table.find("thead/tr[last()]")
        free_from: dict[int, int] = {}  # By column, the line below a cell that is merged down.
        groups = ([part] if part.tag == "tr" else part.findall("tr") for part in table)
        for row in (row for group in groups for row in group):
            column = 0
            for cell in (cell for cell in row if cell.tag in ("td", "th")):
                while free_from.get(column, 0) > self._line:
                    column += 1
                height, width = (max(int(cell.get(span, 1)), 1) for span in ("rowspan", "colspan"))
                self.grid.put(column, " ".join(_text(cell).split()))
                if height > 1 or width > 1:
                    merges.append((self._line, column, height, width))
                    covered = range(column, min(column + width, limits.MAX_COLUMNS))
                    free_from |= dict.fromkeys(covered, self._line + height)
                column += width
            if row is header:
                self.grid.page.header_line = self._line
            in_bold = "".join(map(_text, row.iter("strong")))
            if in_bold.split() == _text(row).replace("\n", "").split():
                self.grid.page.bold.add(self._line)
            self.grid.end_row(self._line)
            self._line += 1
        for merge in merges:
            self.grid.merge(*merge)


def _text(element: Element) -> str:
    return "".join(element.itertext()).replace("\N{NON-BREAKING HYPHEN}", "-")
