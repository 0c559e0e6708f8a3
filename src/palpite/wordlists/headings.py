"""Finding the comments among the rows, and the headings that give the rows below them a topic."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from palpite.wordlists.markers import MARKER, PAGE_NUMBER
from palpite.wordlists.table import TableRow, most, sample

_COMMENT = re.compile(r"\s*(#+ |//)")

_IN_BRACKETS = r"\[([^\[\]]{1,60})\]"  # [Aves]
_BEFORE_COLON = r"([^:]{1,60}):"  # Aves:
_AFTER_HASH = r"#+(\w.{0,60})"  # #Aves
_IN_BOLD = r"\*+([^*]{1,60}?):?\*+:?"  # *Aves*
_HEADING = re.compile(f"{_IN_BRACKETS}|{_BEFORE_COLON}|{_AFTER_HASH}|{_IN_BOLD}")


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
