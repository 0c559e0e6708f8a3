"""Workbooks: telling XLSX from ODS, and choosing the sheet that holds the list."""

from palpite.i18n import _
from palpite.words.lists.decoding import not_a_list
from palpite.words.lists.formats import ods, xlsx
from palpite.words.lists.formats.archive import Archive
from palpite.words.lists.model import Notice
from palpite.words.lists.outline import find_header
from palpite.words.lists.table import Table, excerpt


def read_workbook(data: bytes) -> Table:
    archive = Archive(data)
    if xlsx.WORKBOOK in archive:
        grid = xlsx.read_xlsx(archive)
    elif ods.CONTENT in archive:
        grid = ods.read_ods(archive)
    else:
        raise not_a_list()
    sheets = {name: rows for name, rows in grid.sheets.items() if rows}
    if len(sheets) < 2:
        return Table(next(iter(sheets.values()), []))
    # A sheet of instructions often comes first.
    headed = (name for name, rows in sheets.items() if find_header(rows) is not None)
    name = next(headed, None) or max(sheets, key=lambda name: len(sheets[name]))
    message = _('The workbook has several sheets. Only "{name}" was read.', name=excerpt(name))
    return Table(sheets[name], warnings=(Notice("several_sheets", message),))
