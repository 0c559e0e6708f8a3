"""Workbooks: telling XLSX from ODS, and choosing the sheet that holds the list."""

from palpite.i18n import _
from palpite.words.lists.decoding import not_a_list
from palpite.words.lists.formats import ods, xlsx
from palpite.words.lists.formats.archive import Archive
from palpite.words.lists.headers import sure_header
from palpite.words.lists.model import Notice
from palpite.words.lists.table import Table, TableRow, excerpt


def read_workbook(data: bytes) -> Table:
    archive = Archive(data)
    if xlsx.WORKBOOK in archive:
        grid = xlsx.read_xlsx(archive)
    elif ods.CONTENT in archive:
        grid = ods.read_ods(archive)
    else:
        raise not_a_list()
    sheets = {name: rows for name, rows in grid.sheets.items() if rows}
    if not sheets:
        return Table([])
    name = _sheet_with_the_list(sheets)
    if len(sheets) == 1:
        return Table(sheets[name])
    message = _('The workbook has several sheets. Only "{name}" was read.', name=excerpt(name))
    return Table(sheets[name], warnings=(Notice("several_sheets", message),))


def _sheet_with_the_list(sheets: dict[str, list[TableRow]]) -> str:
    """The first with a header, else the longest: a sheet of instructions often comes first.

    >>> _sheet_with_the_list({"Leia-me": rows_of("Preencha"), "Lista": rows_of("palavra;dica")})
    'Lista'
    """
    headed = [name for name, rows in sheets.items() if sure_header(rows) is not None]
    if headed and headed[0]:  # Only a malformed workbook has a sheet with no name.
        return headed[0]
    return max(sheets, key=lambda name: len(sheets[name]))
