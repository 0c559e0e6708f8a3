"""Finding titles, comments, and the headings that give the rows below them a topic."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from palpite.wordlists.markup import MARKER, PAGE_NUMBER
from palpite.wordlists.table import TOP_ROWS, TableRow, excerpt, most, sample, share

_COMMENT = re.compile(r"\s*(#+ |//)")

_IN_BRACKETS = r"\[([^\[\]]{1,60})\]"  # [Aves]
_BEFORE_COLON = r"([^:]{1,60}):"  # Aves:
_AFTER_HASH = r"#+(\w.{0,60})"  # #Aves
_IN_BOLD = r"\*+([^*]{1,60}?):?\*+:?"  # *Aves*
_HEADING = re.compile(f"{_IN_BRACKETS}|{_BEFORE_COLON}|{_AFTER_HASH}|{_IN_BOLD}")


_FEWEST_ITEMS = 2
_FEWEST_TITLE_WORDS = 3
_HINTED_SHARE = 0.9


class _Style(NamedTuple):
    """How a row is written."""

    several_cells: bool
    item: bool
    all_capitals: bool
    first_capital: bool


def is_comment(row: TableRow) -> bool:
    """Whether the row is a remark of the list's author.

    >>> [is_comment(row) for row in rows_of("# Aula 1", "// falta o pato", "#Aves")]
    [True, True, False]
    """
    return bool(_COMMENT.match(row.cells[0]))


def is_item(row: TableRow) -> bool:
    """Whether the row starts with a bullet or a number, as "- gato" does."""
    return bool(MARKER.match(row.cells[0]))


def marked_heading(row: TableRow) -> str | None:
    """The topic in a lone cell whose punctuation makes it a heading.

    >>> [marked_heading(row) for row in rows_of("[Aves]", "Aves:", "#Aves", "*Aves*", "Aves")]
    ['Aves', 'Aves', 'Aves', 'Aves', None]
    """
    found = _HEADING.fullmatch(row.cells[0].strip())
    if not found or len(row.filled) > 1:
        return None
    return "".join(found.groups(default=""))  # Only one of the forms has matched.


def unmarked_headings(rows: Sequence[TableRow]) -> set[int]:
    """The lines of lone cells that open groups from the top, written unlike the rows in them.

    >>> sorted(unmarked_headings(rows_of("AVES", "pato", "ema", "", "FRUTAS", "uva")))
    [1, 5]
    """
    if not rows or len(rows[0].filled) > 1:
        return set()
    openers = _group_openers(rows)
    usual_styles = {_style(row) for row in sample(rows) if row.line not in openers}
    lines = set()
    for row in rows[:-1]:
        is_lone_opener = row.line in openers and len(row.filled) == 1
        if not is_lone_opener or is_item(row) or PAGE_NUMBER.fullmatch(row.filled[0]):
            continue
        if _style(row) not in usual_styles:
            lines.add(row.line)
    if not usual_styles or rows[0].line not in lines:
        return set()
    all_on_top = max(lines) <= rows[len(lines) - 1].line  # Then they are titles, over one group.
    return set() if all_on_top else lines


def _group_openers(rows: Sequence[TableRow]) -> set[int]:
    """The first line, each after a blank one and, in a list of items, each just above some.

    >>> sorted(_group_openers(rows_of("Aves", "- pato", "- ema", "Frutas", "- uva")))
    [1, 4]
    """
    openers = {rows[0].line}
    has_items = most(map(is_item, sample(rows)))
    for above, below in pairwise(rows):
        if below.is_apart_from(above):
            openers.add(below.line)
        if has_items and not is_item(above) and is_item(below):
            openers.add(above.line)
    return openers


def _style(row: TableRow) -> _Style:
    first, *others = row.filled
    return _Style(bool(others), is_item(row), first.isupper(), first[0].isupper())


def titles_among_headings(rows: Sequence[TableRow], headings: Collection[int]) -> int:
    """Headings at the top are titles, but for the last if it opens one of several groups.

    >>> titles_among_headings(rows_of("Aula", "Aves", "ema", "Cores", "azul"), {1, 2, 4})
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
