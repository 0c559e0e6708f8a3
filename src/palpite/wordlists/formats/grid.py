"""The cells of a workbook or a document, gathered into rows within a budget."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise

from palpite.wordlists import limits
from palpite.wordlists.table import TOP_ROWS, TableRow


@dataclass
class Page:
    """A workbook's sheet, or a document's table."""

    name: str
    rows: list[TableRow] = field(default_factory=list)
    hidden: set[int] = field(default_factory=set)  # Lines.
    hidden_columns: set[int] = field(default_factory=set)
    banners: set[int] = field(default_factory=set)  # Lines whose one cell spans several columns.
    unshown: int | None = None  # The first line with a number whose format was not followed.
    header_line: int | None = None  # That of a table's header, a filter or the last frozen row.
    bold: set[int] = field(default_factory=set)  # Lines near the top that are all in bold.

    @property
    def marked_header(self) -> int | None:
        """The declared line, or else the first with columns, if it is bold and the next is not."""
        pairs = pairwise(row.line for row in self.rows[:TOP_ROWS] if len(row.filled) > 1)
        first, second = next(pairs, (0, 0))
        return self.header_line or (first if self.bold & {first, second} == {first} else None)


class Grid:
    """Repeated, merged and shared text is paid for each time."""

    def __init__(self) -> None:
        self.pages: list[Page] = []
        self.page = Page("")
        self._budget = limits.Budget()
        self._cells: list[str] = []
        self._count = 0

    def begin_page(self, name: str) -> None:
        self.page = Page(name)
        self._budget.spend(limits.MAX_COLUMNS * limits.CELL_COST)
        self.pages.append(self.page)

    def put(self, column: int, text: str, times: int = 1) -> None:
        if not text.strip():
            return
        text = text[: limits.LONGEST_CELL]
        if column + times > limits.MAX_COLUMNS:
            raise limits.too_many_columns()
        self._budget.spend(len(text) * times)
        if column == len(self._cells) and times == 1:  # As nearly always, and far quicker.
            self._cells.append(text)
        else:
            self._cells += [""] * (column - len(self._cells))
            self._cells[column : column + times] = [text] * times

    def hide_columns(self, start: int, stop: int) -> None:
        self.page.hidden_columns.update(range(max(start, 0), min(stop, limits.MAX_COLUMNS)))

    def end_row(self, line: int, times: int = 1, hidden: bool = False) -> None:
        cells, self._cells = self._cells, []
        if not cells:
            return
        self._count += times
        if self._count > limits.MAX_ROWS:
            raise limits.too_many_entries()
        self._budget.spend(times * len(cells) * limits.CELL_COST)
        self.page.rows.append(TableRow(line, cells))
        if times > 1:
            self._budget.spend((times - 1) * sum(map(len, cells)))
            for offset in range(1, times):
                self.page.rows.append(TableRow(line + offset, cells.copy()))
        if hidden:
            self.page.hidden.update(range(line, line + times))

    def merge(self, line: int, column: int, height: int, width: int) -> None:
        """A merged cell belongs to each of its rows, which must have been ended by now."""
        rows = self.page.rows
        first = bisect_left(rows, line, key=lambda row: row.line)
        if first == len(rows) or rows[first].line != line or not 0 <= column < limits.MAX_COLUMNS:
            return
        text = rows[first].cell(column)
        below = rows[first + 1 : bisect_left(rows, line + height, key=lambda row: row.line)]
        self._budget.spend((len(below) + 1) * (len(text) + limits.CELL_COST * (column + 1)))
        if not text:
            return
        if width > 1 and not below and len(rows[first].filled) == 1:
            self.page.banners.add(line)
        for row in below:
            row.cells.extend([""] * (column + 1 - len(row.cells)))
            row.cells[column] = text
