"""Finding titles, comments, and the headings that give the rows below them a topic."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from palpite.wordlists.markup import MARKER, PAGE_NUMBER
from palpite.wordlists.table import TOP_ROWS, TableRow, excerpt, most, sample, share

_COMMENT = re.compile(r"\s*(#+ |//)")

_IN_BRACKETS = r"\[([^\[\]]{1,60})\]"  # [Aves]
_BEFORE_COLON = r"([^:]{1,60}):"  # Aves:
_AFTER_HASH = r"(?:#+|##+ )(\w.{0,60})"  # #Aves, or Markdown's ## Aves
_IN_BOLD = r"\*+([^*]{1,60}?):?\*+:?"  # *Aves*
_HEADING = re.compile(f"{_IN_BRACKETS}|{_BEFORE_COLON}|{_AFTER_HASH}|{_IN_BOLD}")
_TITLE = re.compile(r"\S+ (?:\d+|.+ .+)")  # "Unidade 3" or "Bichos da casa"
_LESSON = re.compile(  # "Unidad 3", alone or before its name.
    r"(?:unit|unidade?|lesson|li[çc][ãa]o|lecci[óo]n|aula|chapter|cap[íi]tulo|m[óo]dul[eo]|tema"
    r"|week|semana) (?:\d{1,2}|[IVX]{1,4}) ?(?:$|[-\u2013\u2014:.])",
    re.IGNORECASE,
)

_FEWEST_ITEMS = 2
_HINTED_SHARE = 0.9


def is_comment(row: TableRow) -> bool:
    return bool(_COMMENT.match(row.cells[0])) and not ("##" in row.cells[0] and marked_heading(row))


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


def lessons(rows: Sequence[TableRow]) -> list[TableRow]:
    """The rows that number a lesson, unless lessons are what the first column is for.

    >>> entries_of("Unit 3: Family", "son: filho", "aunt: tia", "Unit 4: Food", "rice: arroz")[0]
    ('son', 'filho', 'Unit 3: Family')
    >>> words_of("Aula 1;segunda", "Aula 2;terça")
    ['Aula 1', 'Aula 2']
    """
    firsts = [row.cells[0].strip() for row in sample(rows)]
    if not most(first and not _LESSON.match(first) for first in firsts):
        return []
    return [row for row in rows if _LESSON.match(row.cells[0].strip()) and len(row.filled) <= 2]


def unmarked_headings(rows: Sequence[TableRow]) -> set[int]:
    """The lines of lone cells that open groups from the top, written unlike the rows in them."""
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
    """The first line, each after a blank one and, in a list of items, each just above some."""
    openers = {rows[0].line}
    has_items = most(map(is_item, sample(rows)))
    for above, below in pairwise(rows):
        if below.is_apart_from(above):
            openers.add(below.line)
        if has_items and not is_item(above) and is_item(below):
            openers.add(above.line)
    return openers


def _style(row: TableRow) -> tuple[bool, ...]:
    first, *others = row.filled
    return bool(others), is_item(row), first.isupper(), first[0].isupper()


def titles_among_headings(rows: Sequence[TableRow], headings: Collection[int]) -> int:
    """Headings at the top are titles, but for the last if it opens one of several groups.

    >>> titles_among_headings(rows_of("Aula", "Aves", "ema", "Cores", "azul"), {1, 2, 4})
    1
    """
    count = 0
    while count < len(rows) and rows[count].line in headings:
        count += 1
    return count if count == len(headings) else max(count - 1, 0)


def unmarked_titles(rows: Sequence[TableRow]) -> int:
    """How many lone cells on top are titles, by having no bullet or no hint unlike the rest.

    Above hints, one may be just a word. It is a title if it stands apart, is long or is numbered.

    >>> [skipped_of(top, "gato;mia", "rato;rói") for top in ("Unidade 3", "pato")]
    [[(1, 'title')], []]
    """
    is_plain = len(rows) > _FEWEST_ITEMS and len(rows[0].filled) == 1 and not is_item(rows[0])
    if is_plain and all(map(is_item, rows[1:])):
        return 1
    count = next((index for index, row in enumerate(rows[:TOP_ROWS]) if len(row.filled) > 1), 0)
    entries = [
        row for row in sample(rows[count:]) if not PAGE_NUMBER.fullmatch(";".join(row.filled))
    ]
    if count == 0 or share(len(row.filled) > 1 for row in entries) <= _HINTED_SHARE:
        return 0
    reads_so = any(_TITLE.fullmatch(excerpt(row.filled[0])) for row in rows[:count])
    return count if reads_so or rows[count].is_apart_from(rows[count - 1]) else 0
