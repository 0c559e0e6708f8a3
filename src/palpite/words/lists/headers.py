"""Finding the row that names the columns."""

from collections.abc import Sequence

from palpite.words.lists import limits
from palpite.words.lists.labels import Role, is_exact, is_unmistakable, role_of
from palpite.words.lists.table import TOP_ROWS, TableRow, sample


def sure_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the row that names the word's column and another.

    >>> sure_header(rows_of("Lista da turma", "termo;definição", "gato;mia"))
    1

    Under other rows of several cells it is more likely an entry, unless a name is unmistakable.

    >>> sure_header(rows_of("gato;mia", "termo;definição")) is None
    True
    >>> sure_header(rows_of("Professora:;Ana", "palavra;definição"))
    1
    """
    under_full_rows = False
    for index, row in enumerate(rows[:TOP_ROWS]):
        cells = _filled_cells(row)
        roles = {role_of(cell) for cell in cells if is_exact(cell)}
        names_word_and_more = Role.WORD in roles and len(roles) > 1
        if names_word_and_more and (not under_full_rows or _has_unmistakable_name(cells)):
            return index
        if len(cells) > 1:
            under_full_rows = True
    return None


def likely_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the first row below any title, if it may be a header."""
    index = _first_below_titles(rows)
    if index is None or index == len(rows) - 1:
        return None
    if _has_only_labels(rows[index]) or _tops_numbers(rows[index], rows[index + 1 :]):
        return index
    return None


def _first_below_titles(rows: Sequence[TableRow]) -> int | None:
    """A title has one cell, and spaces in it.

    >>> _first_below_titles(rows_of("Lista da turma", "Palavras", "gato"))
    1
    """
    for index, row in enumerate(rows[:TOP_ROWS]):
        cells = row.filled
        if len(cells) > 1 or " " not in cells[0]:
            return index
    return None


def _has_only_labels(row: TableRow) -> bool:
    """Whether each cell could be a column's name, and enough of them are known ones.

    >>> [_has_only_labels(row) for row in rows_of("Animal;Dica", "País;Capital")]
    [True, False]
    """
    cells = _filled_cells(row)
    if not all(role_of(cell) or cell.replace("_", "").isalpha() for cell in cells):
        return False
    roles = {role_of(cell) for cell in cells}
    return _has_unmistakable_name(cells) or (Role.WORD in roles and Role.HINT in roles)


def _tops_numbers(top: TableRow, below: Sequence[TableRow]) -> bool:
    """Whether a known name stands over a column of numbers.

    >>> likely_header(rows_of("id;bicho", "1;gato", "2;rato"))
    0
    """
    for column, cell in enumerate(top.cells[: limits.MAX_COLUMNS]):
        if is_exact(cell) and all(row.cell(column).strip().isdecimal() for row in sample(below)):
            return True
    return False


def _has_unmistakable_name(cells: list[str]) -> bool:
    return any(map(is_unmistakable, cells))


def _filled_cells(row: TableRow) -> list[str]:
    return row.filled[: limits.MAX_COLUMNS]
