"""Files for spreadsheets, in which a name such as `=1+1` stays text."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping
from itertools import zip_longest

Cell = str | int | float
Rows = Iterable[Iterable[Cell]]

_WIDEST_COLUMN = 600  # Pixels.


def as_text(cell: Cell) -> Cell:
    """CSV has no types, so an apostrophe marks text that would turn into a formula or a date."""
    if isinstance(cell, float):
        return str(cell).replace(".", ",")
    risky = isinstance(cell, str) and cell and (cell[0] in "=+-@" or cell.upper() == cell.lower())
    return f"'{cell}" if risky else cell


def to_csv(rows: Rows, protect: Callable[[Cell], Cell] = as_text, delimiter: str = ";") -> bytes:
    """By default as Excel expects in Brazil: a byte order mark, semicolons and decimal commas."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(protect, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """Each sheet's first row is its header."""
    from xlsxwriter import Workbook, utility

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        for title, rows in sheets.items():
            page = book.add_worksheet(title)
            page.freeze_panes(1, 1)
            for x, column in enumerate(zip_longest(*rows, fillvalue="")):
                # `autofit` would measure every cell, and most are repeats.
                width = max(utility.cell_autofit_width(str(cell)) for cell in set(column))
                page.set_column_pixels(x, x, min(width, _WIDEST_COLUMN))
                for y, cell in enumerate(column):
                    # Not `write`, which makes formulas and links out of text.
                    write = page.write_string if isinstance(cell, str) else page.write_number
                    if cell != "":
                        write(y, x, cell, None if y else bold)
    return file.getvalue()
