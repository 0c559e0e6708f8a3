"""A report as a file, in which a name such as `=1+1` stays text."""

import csv
import io
from collections.abc import Iterable

from palpite.play.rooms.report import Cell, Sheet


def to_csv(sheet: Sheet) -> bytes:
    """With the byte order mark and the semicolons that Excel expects in Brazil."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_as_text, row) for row in sheet.lines)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Iterable[Sheet]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        for sheet in sheets:
            page = book.add_worksheet(sheet.title)
            for y, row in enumerate(sheet.lines):
                for x, cell in enumerate(row):
                    # Not `write`, which makes formulas and links out of text.
                    write = page.write_string if isinstance(cell, str) else page.write_number
                    if cell != "":
                        write(y, x, cell, None if y else bold)
            page.freeze_panes(1, 1)
            page.autofit()
    return file.getvalue()


def _as_text(cell: Cell) -> Cell:
    """CSV has no types, so an apostrophe marks text that would turn into a formula or a date."""
    risky = isinstance(cell, str) and cell and (cell[0] in "=+-@" or cell.upper() == cell.lower())
    return f"'{cell}" if risky else cell
