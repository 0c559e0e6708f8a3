"""Finding the title of a list that has no header. Each rule counts the rows that it takes."""

from collections.abc import Sequence

from palpite.words.lists.headings import is_item
from palpite.words.lists.table import TOP_ROWS, TableRow, excerpt, sample, share

_FEWEST_ITEMS = 2
_FEWEST_TITLE_WORDS = 3
_HINTED_SHARE = 0.9


def titles_above_items(rows: Sequence[TableRow]) -> int:
    """A lone cell is a title if it is the only row with no bullet or number.

    >>> titles_above_items(rows_of("Bichos", "- gato", "- rato"))
    1
    """
    if len(rows) < 1 + _FEWEST_ITEMS:
        return 0
    is_lone = len(rows[0].filled) == 1 and not is_item(rows[0])
    return 1 if is_lone and all(map(is_item, rows[1:])) else 0


def titles_above_hints(rows: Sequence[TableRow]) -> int:
    """Lone cells above rows with hints are titles if they are long, or stand apart.

    >>> titles_above_hints(rows_of("Bichos da casa", "gato;mia", "rato;rói"))
    1
    >>> titles_above_hints(rows_of("Bichos", "", "gato;mia", "rato;rói"))
    1
    >>> titles_above_hints(rows_of("pato", "gato;mia", "rato;rói"))
    0
    """
    count = _lone_cells_on_top(rows)
    if count == 0:
        return 0
    above, below = rows[:count], rows[count:]
    if share(len(row.filled) > 1 for row in sample(below)) <= _HINTED_SHARE:
        return 0
    if below[0].is_apart_from(above[-1]) or all(map(_is_long, above)):
        return count
    return 0


def _lone_cells_on_top(rows: Sequence[TableRow]) -> int:
    """How many come before the first row of several cells; 0 if none of the top rows is one."""
    for index, row in enumerate(rows[:TOP_ROWS]):
        if len(row.filled) > 1:
            return index
    return 0


def _is_long(row: TableRow) -> bool:
    return len(excerpt(row.filled[0]).split()) >= _FEWEST_TITLE_WORDS
