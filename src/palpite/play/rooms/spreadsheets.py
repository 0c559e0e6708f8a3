"""A report as a file, in which a name such as `=1+1` stays text."""

import io
from collections.abc import Iterable

from palpite import spreadsheet
from palpite.play.rooms.report import Sheet


def to_csv(sheet: Sheet) -> bytes:
    return spreadsheet.to_csv(sheet.lines)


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
