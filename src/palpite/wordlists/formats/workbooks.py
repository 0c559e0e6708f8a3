"""Finding the list among a workbook's sheets."""

from dataclasses import replace

from palpite.i18n import _, ngettext
from palpite.wordlists import exports
from palpite.wordlists.column_names import sure_header
from palpite.wordlists.formats import anki
from palpite.wordlists.formats.grid import Grid, Page
from palpite.wordlists.model import Notice
from palpite.wordlists.separators import SEPARATOR
from palpite.wordlists.splitting import split_lines
from palpite.wordlists.table import Table, TableRow, excerpt, most, sample


def table_in_workbook(grid: Grid, separator: str | None) -> Table:
    pages = [page for page in map(_without_hidden_columns, grid.pages) if page.rows]
    if not pages:
        return Table([])
    page = _page_with_the_list(pages)
    table = _table_of([row for row in page.rows if row.line not in page.hidden], page, separator)
    reason = _("A hidden row.")
    hidden = [table.skip(row, "hidden_row", reason) for row in page.rows if row.line in page.hidden]
    return replace(
        table,
        header_line=page.marked_header,
        skipped=(*table.skipped, *hidden),
        warnings=(*_warnings(page, is_only_page=len(pages) == 1), *table.warnings),
    )


def _without_hidden_columns(page: Page) -> Page:
    """Their cells are emptied, so that the other columns keep their numbers."""
    if not page.hidden_columns:
        return page
    emptied = set()
    for row in page.rows:
        for column, cell in enumerate(row.cells):
            if cell and column in page.hidden_columns:
                row.cells[column] = ""
                emptied.add(column)
    return replace(page, rows=[row for row in page.rows if row.filled], hidden_columns=emptied)


def _page_with_the_list(pages: list[Page]) -> Page:
    """The first with a header, else the longest: a sheet of instructions often comes first."""
    headed = (page for page in pages if sure_header(page.rows) is not None)
    return next(headed, None) or max(pages, key=lambda page: len(page.rows))


def _table_of(rows: list[TableRow], page: Page, separator: str | None) -> Table:
    table = Table(rows)
    if not exports.header_of(rows) and _is_uncut(rows, separator):
        table = split_lines([_whole_line(row) for row in rows], separator)
    if header := exports.header_of(table.rows):
        return exports.read_export(table, header)
    if anki.has_settings(table.rows):
        return anki.read_notes(table)
    if most(len(row.filled) > 1 for row in sample(table.rows)):  # Else the words may be banners.
        return replace(table, headings=dict.fromkeys(page.banners - page.hidden, 1))
    return table


def _is_uncut(rows: list[TableRow], separator: str | None) -> bool:
    """Whether a CSV was opened at the wrong separator, or text was pasted into one column."""
    rows = list(sample(rows))
    if not most(len(row.filled) == 1 for row in rows):
        return False
    firsts = [row.filled[0] for row in rows]
    return bool(separator) or most(SEPARATOR.search(cell) or cell[-1] == ")" for cell in firsts)


def _whole_line(row: TableRow) -> TableRow:
    """A spreadsheet that expected commas has cut the hints that have one, and so for semicolons."""
    first, *others = row.filled
    mark = ", " if ";" in first else "; "
    return TableRow(row.line, [mark.join([first, *others])])


def _warnings(page: Page, is_only_page: bool) -> list[Notice]:
    warnings = []
    if not is_only_page:
        name = excerpt(page.name)
        message = _('The workbook has several sheets. Only "{name}" was read.', name=name)
        warnings.append(Notice("several_sheets", message))
    if page.hidden:
        message = ngettext(
            "{count} hidden row was left out. To include it, show it and save again.",
            "{count} hidden rows were left out. To include them, show them and save again.",
            len(page.hidden),
        )
        warnings.append(Notice("hidden_rows", message))
    if page.hidden_columns:
        message = _("Hidden columns were left out. To include them, show them and save again.")
        warnings.append(Notice("hidden_columns", message))
    if page.unshown is not None:
        message = _(
            "A number or a date on line {line} may not read as the sheet shows it.",
            line=page.unshown,
        )
        warnings.append(Notice("number_format", message))
    return warnings
