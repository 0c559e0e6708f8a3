"""Finding the row that names the columns."""

import re
from collections.abc import Sequence

from palpite.wordlists import limits
from palpite.wordlists.labels import Role, count_sides, is_exact, is_unmistakable, role_of
from palpite.wordlists.profiles import is_yes_or_no
from palpite.wordlists.table import TOP_ROWS, TableRow, most, sample

_NUMBER = re.compile(r"[\d.,]{1,20}")
_LABEL = re.compile(r"[^\W\d]{1,20}(?:[ -][^\W\d]{1,20}){0,2}[.?]?|#")
_FEWEST_NUMBERS = 3  # Under a name that is not a known one.


def sure_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the row that names the word's column and another, or two languages.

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
        names_two_sides = count_sides([cell for cell in cells if is_exact(cell)]) > 1
        if names_two_sides and not under_full_rows and not _is_about_languages(rows, index):
            return index
        if len(cells) > 1:
            under_full_rows = True
    return None


def likely_header(rows: Sequence[TableRow]) -> int | None:
    """The index of the first row below any title, if it may be a header."""
    index = _first_below_titles(rows)
    if index is None or index == len(rows) - 1:
        return None
    top, below = rows[index], sample(rows[index + 1 :])
    if _has_only_labels(top) or _tops_numbers(top, below):
        return index
    if _names_a_side(_filled_cells(top)) and not _is_about_languages(rows, index):
        return index
    return None


def _names_a_side(cells: list[str]) -> bool:
    """Whether short labels name a language, and another column that such lists have.

    >>> _names_a_side(["Espanhol", "Tradução"]), _names_a_side(["inglês", "matéria"])
    (True, False)
    """
    labels = [cell for cell in cells if is_exact(cell) or cell[0].isupper()]
    sides = count_sides(labels)
    others = len(set(map(role_of, labels)) & {Role.WORD, Role.HINT, Role.EXAMPLE})
    return sides > 0 and sides + others > 1


def _is_about_languages(rows: Sequence[TableRow], index: int) -> bool:
    """Whether the rows under `index` name languages too, so that these are the words.

    >>> words_of("latim;português", "latim;francês", "alemão;holandês")
    ['latim', 'latim', 'alemão']
    """
    below = rows[index + 1 : index + TOP_ROWS]
    return most(count_sides(list(filter(is_exact, _filled_cells(row)))) for row in below)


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
    """Whether a name stands over a column of numbers, or of yes and no.

    >>> likely_header(rows_of("id;bicho", "1;gato", "2;rato"))
    0
    >>> likely_header(rows_of("bicho;patas", "gato;4", "pato;2", "aranha;8"))
    0
    """
    has_columns = len(top.filled) > 1
    for column, name in enumerate(top.cells[: limits.MAX_COLUMNS]):
        cells = [cell for row in below if (cell := row.cell(column).strip())]
        is_label = has_columns and _LABEL.fullmatch(name.strip()) and not is_yes_or_no(name)
        is_name = is_exact(name) or (is_label and len(cells) >= _FEWEST_NUMBERS)
        is_filled = len(cells) * 2 > len(below)
        if is_name and is_filled and all(map(_is_number_or_tick, cells)):
            return True
    return False


def _is_number_or_tick(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or (len(cell) > 1 and is_yes_or_no(cell))


def _has_unmistakable_name(cells: list[str]) -> bool:
    return any(map(is_unmistakable, cells))


def _filled_cells(row: TableRow) -> list[str]:
    return row.filled[: limits.MAX_COLUMNS]
