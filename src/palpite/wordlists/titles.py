"""Finding the title of a list that has no header. Each rule counts the rows that it takes."""

from collections.abc import Sequence

from palpite.wordlists.headings import is_item
from palpite.wordlists.markers import PAGE_NUMBER
from palpite.wordlists.table import TOP_ROWS, TableRow, excerpt, sample, share

_FEWEST_ITEMS = 2
_FEWEST_TITLE_WORDS = 3
_HINTED_SHARE = 0.9


def titles_among_headings(rows: Sequence[TableRow], headings: frozenset[int]) -> int:
    """Headings at the top are titles, but for the last if it opens one of several groups.

    >>> titles_among_headings(rows_of("Aula", "Aves", "ema", "Cores", "azul"), frozenset({1, 2, 4}))
    1
    """
    count = 0
    while count < len(rows) and rows[count].line in headings:
        count += 1
    return count if count == len(headings) else max(count - 1, 0)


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
    """Lone cells above rows with hints are titles if one reads so, or they stand apart.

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
    entries = [row for row in sample(below) if not PAGE_NUMBER.fullmatch(";".join(row.filled))]
    if share(len(row.filled) > 1 for row in entries) <= _HINTED_SHARE:
        return 0
    if below[0].is_apart_from(above[-1]) or any(map(_reads_like_a_title, above)):
        return count
    return 0


def _lone_cells_on_top(rows: Sequence[TableRow]) -> int:
    """How many come before the first row of several cells; 0 if none of the top rows is one."""
    for index, row in enumerate(rows[:TOP_ROWS]):
        if len(row.filled) > 1:
            return index
    return 0


def _reads_like_a_title(row: TableRow) -> bool:
    """It is long, or numbered as "Unidade 3" is."""
    words = excerpt(row.filled[0]).split()
    return len(words) >= _FEWEST_TITLE_WORDS or (len(words) > 1 and words[-1].isdecimal())
