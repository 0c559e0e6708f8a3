"""Telling a table's rows of data from its count line, title, header, comments and headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from palpite.i18n import _
from palpite.wordlists import headings
from palpite.wordlists.column_names import likely_header, sure_header
from palpite.wordlists.limits import MAX_COLUMNS
from palpite.wordlists.markup import EMOJI, MARKUP_SIGN, has_signs, without_markup
from palpite.wordlists.model import Notice, Skipped
from palpite.wordlists.table import TOP_ROWS, Table, TableRow, filled_width, most, sample
from palpite.words.entry import MAX_HINT_LENGTH

_COUNT = re.compile(r"[0-9]{1,9}")
_RULE = re.compile(r":?-{2,}:?")  # Each cell of the row under a Markdown table's header.
_MOST_SPACES_IN_A_WORD = 2
_VARIED = 0.7  # Different emoji for each row.


@dataclass
class Outline:
    """A table, sorted into its parts."""

    table: Table
    rows: list[TableRow]
    labels: Sequence[str]
    skipped: list[Skipped]
    warnings: list[Notice]
    topics: dict[int, str] = field(default_factory=dict)  # By line, from the heading above it.
    skipped_header: Skipped | None = None  # Among `skipped`, if the header may be an entry.


def outline_of(table: Table) -> Outline:
    outline = Outline(table, list(table.rows), table.labels, [*table.skipped], [*table.warnings])
    if table.roles:
        return outline
    count = None if table.labels else _take_count(outline)
    if count == len(outline.rows) and _has_only_pairs(outline):  # The original format.
        lines = range(table.rows[-1].line + 1)
        outline.table = replace(table, roles=("word", "hint"), final_lines=lines)
        return outline
    _remove_markup(outline)
    if table.labels:
        return outline
    _mark_lessons(outline)
    _take_titles(outline, headings.titles_among_headings(outline.rows, outline.table.headings))
    _take_header(outline)
    _take_comments_and_headings(outline)
    if not outline.labels:
        _take_titles(outline, headings.unmarked_titles(outline.rows))
        _unfold_single_row(outline)
        _split_off_emoji(outline)
    if count not in (None, len(outline.rows)):  # The rows are believed rather than their count.
        message = _(
            "The first line announces {count} entries, but the list has {found}.",
            count=count,
            found=len(outline.rows),
        )
        outline.warnings.append(Notice("wrong_count", message))
    return outline


def _remove_markup(outline: Outline) -> None:
    """A list about HTML may have meant its tags, so its author is told.

    >>> words_of("<b>gato</b>;mia"), warnings_of("<b>gato</b>;mia")
    (['gato'], ['markup_removed'])
    """
    changed = []
    for row in outline.rows:
        if MARKUP_SIGN.search("".join(row.cells)):
            cells = [without_markup(cell) for cell in row.cells]
            if cells != row.cells and "".join(cells).strip():
                row.cells[:] = cells
                changed.append(row.line)
    if changed:
        message = _("Formatting codes were removed, first on line {line}.", line=changed[0])
        outline.warnings.append(Notice("markup_removed", message))


def _mark_lessons(outline: Outline) -> None:
    """A heading such as "Unit 3: Family" may have been cut at the list's own separator."""
    table, lessons = outline.table, headings.lessons(outline.rows)
    for row in lessons:
        row.cells[:] = [(table.separator or " - ").join(row.cells).strip(" -;,")]
    outline.table = replace(table, headings={row.line: 1 for row in lessons} | {**table.headings})


def _take_count(outline: Outline) -> int | None:
    """A lone number at the top counts the entries."""
    if outline.rows and _COUNT.fullmatch(";".join(outline.rows[0].filled)):
        return int(outline.rows.pop(0).filled[0])
    return None


def _has_only_pairs(outline: Outline) -> bool:
    """Whether each row is `WORD;hint`, rather than `1;WORD` or anything else."""
    if outline.table.separator != ";" or any(len(row.cells) != 2 for row in outline.rows):
        return False
    firsts = [row.cells[0].strip() for row in sample(outline.rows)]
    return not firsts or most(not first.isdecimal() for first in firsts)


def _take_header(outline: Outline) -> None:
    """The rows above a header are titles. It may come again, as when two files were joined."""
    index = sure_header(outline.rows)
    if index is None:
        marked = _marked_header(outline)
        index = likely_header(outline.rows) if marked is None else marked
        if index is None:
            return
        row = outline.rows[index]
        _skip_header(outline, row)  # It may have been an entry, so it is reported.
        outline.skipped_header = outline.skipped[-1]
        if marked is None and len(row.filled) > 1:
            message = _("Line {line} was taken for the names of the columns.", line=row.line)
            outline.warnings.append(Notice("guessed_header", message, about_layout=True))
    above, header, rows = outline.rows[:index], outline.rows[index], outline.rows[index + 1 :]
    outline.labels = header.cells
    outline.rows = []
    if above and above[-1].line in outline.table.headings:  # That of the first of several tables.
        outline.rows.append(above.pop())
    outline.skipped += map(outline.table.skip_title, above)
    if rows and all(map(_RULE.fullmatch, rows[0].filled)):
        del rows[0]
    _take_rows_under(outline, header, rows)


def _marked_header(outline: Outline) -> int | None:
    """The index of the row that the file marks, unless that is a lone title above columns."""
    for index, (row, below) in enumerate(pairwise(outline.rows[:TOP_ROWS])):
        if row.line == outline.table.header_line and len(row.filled) >= min(len(below.filled), 2):
            return index
    return None


def _take_rows_under(outline: Outline, header: TableRow, rows: list[TableRow]) -> None:
    """Where the header comes again in another order, the rows below are put in the first one."""
    names = _names(header)
    firsts = set(names) if len(names) > 1 else set()  # Alone, "palavra" may be a word.
    order: list[int] = []
    for row in rows:
        may_repeat = row.cells[0].strip().lower() in firsts and len(row.cells) == len(header.cells)
        if row.cells == header.cells or (may_repeat and sorted(_names(row)) == sorted(names)):
            _skip_header(outline, row)
            order = [] if (again := _names(row)) == names else list(map(again.index, names))
        elif order and len(row.cells) > 1:  # A lone cell may be a heading.
            cells = [*map(row.cell, order), *row.cells[len(order) :]]
            outline.rows.append(TableRow(row.line, cells))
        else:
            outline.rows.append(row)


def _names(row: TableRow) -> list[str]:
    return [cell.strip().lower() for cell in row.cells[:MAX_COLUMNS]]


def _take_comments_and_headings(outline: Outline) -> None:
    comment, heading = _("A comment."), _("A heading, used as the topic of the rows below it.")
    lines = headings.unmarked_headings(outline.rows) | set(outline.table.headings)
    kept, topic = [], ""
    for row in outline.rows:
        may_be_marked = has_signs(row.cells[0])
        if may_be_marked and headings.is_comment(row):
            outline.skipped.append(outline.table.skip(row, "comment", comment))
        elif (marked := may_be_marked and headings.marked_heading(row)) or row.line in lines:
            topic = marked or row.filled[0][:MAX_HINT_LENGTH]
            outline.skipped.append(outline.table.skip(row, "heading", heading))
            continue
        else:
            kept.append(row)
        if len(topic) > 1:  # A glossary's "A" is no topic.
            outline.topics[row.line] = topic
    outline.rows = kept


def _take_titles(outline: Outline, count: int) -> None:
    outline.skipped += map(outline.table.skip_title, outline.rows[:count])
    del outline.rows[:count]


def _unfold_single_row(outline: Outline) -> None:
    """A lone row of short cells is a list of words, if they are too many for one entry."""
    if len(outline.rows) != 1:
        return
    row = outline.rows[0]
    words = row.filled
    cells_of_an_entry = 3 if outline.table.separator in (";", None) else 2  # With a topic or not.
    all_short = all(word.count(" ") <= _MOST_SPACES_IN_A_WORD for word in words)
    if len(words) > cells_of_an_entry and all_short:
        outline.rows = [TableRow(row.line, [word]) for word in words]
        message = _("The list has a single line, so each of its parts was read as a word.")
        outline.warnings.append(Notice("single_line", message))


def _split_off_emoji(outline: Outline) -> None:
    """Emoji that differ from word to word are hints, in a list that has no others.

    >>> entries_of("🐶 dog", "🐱 cat"), entries_of("🐾 dog", "🐾 cat")
    ([('dog', '🐶'), ('cat', '🐱')], [('dog',), ('cat',)])
    >>> entries_of("🐶 dog;cão", "🐱 cat;gato")
    [('dog', 'cão'), ('cat', 'gato')]
    """
    rows = sample(outline.rows)
    different = {found[0] for row in rows if (found := EMOJI.match(row.cells[0]))}
    if len(different) > max(len(rows) * _VARIED, 1) and filled_width(outline.rows) == 1:
        for row in outline.rows:
            if found := EMOJI.match(row.cells[0]):
                row.cells[:] = [row.cells[0][found.end() :], found[0]]


def _skip_header(outline: Outline, row: TableRow) -> None:
    outline.skipped.append(outline.table.skip(row, "header", _("The names of the columns.")))
