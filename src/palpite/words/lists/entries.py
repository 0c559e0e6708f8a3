"""From a table to a word list: every row of data becomes an entry or is reported."""

import re

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.words.entry import MAX_HINT_LENGTH, Entry, make_entry
from palpite.words.lists import limits
from palpite.words.lists.columns import Columns, choose_columns
from palpite.words.lists.decoding import LOST
from palpite.words.lists.markers import LIKELY_MARKER, MARKER
from palpite.words.lists.model import Layout, Notice, Skipped, UnclearLayout, WordList
from palpite.words.lists.outline import Outline, outline_of
from palpite.words.lists.table import Table, TableRow, sample, share
from palpite.words.lists.warnings import Reading, warnings_about

_FORMULA_ERROR = re.compile(r"\s*#(N/[AD]|[A-Z/0]+[!?])\s*")  # "#N/A", "#DIV/0!", "#NOME?"
_MARKED_SHARE = 0.8
_LONGEST_CELL = 4 * MAX_HINT_LENGTH  # Refused even once tidied, so not worth tidying.


def word_list(table: Table, layout: Layout) -> WordList:
    outline = outline_of(table)
    if not outline.rows:
        raise BadInput("empty_list", _("The list has no words."))
    if len(outline.rows) > limits.MAX_ENTRIES:
        raise limits.too_many_entries()
    columns = choose_columns(outline, layout)
    if not outline.original:
        _remove_markers(outline, columns.word)
    rows, entries, refused = _read_rows(outline, columns)
    if not entries:
        raise _nothing_playable(refused[0])
    reading = Reading(outline, columns, layout, rows, entries, refused)
    return WordList(
        tuple(entries),
        tuple(sorted(outline.skipped + refused, key=lambda row: row.line)),
        (*outline.warnings, *columns.warnings, *warnings_about(reading)),
        word_column=columns.word + 1,
        hint_column=None if columns.hint is None else columns.hint + 1,
        topic_column=None if columns.topic is None else columns.topic + 1,
        unused_columns=tuple(index + 1 for index in columns.unused),
    )


def _remove_markers(outline: Outline, column: int) -> None:
    """Take the markers off the words. A bare number is one only if nearly every word has it.

    >>> words_of("1. gato", "7 belo", "rato")
    ['gato', '7 belo', 'rato']
    >>> words_of("1 gato", "2 rato"), warnings_of("1 gato", "2 rato")
    (['gato', 'rato'], ['numbers_removed'])
    """
    markers = [LIKELY_MARKER.match(row.cell(column)) for row in sample(outline.rows)]
    usual = len(markers) > 1 and share(markers) >= _MARKED_SHARE
    pattern = LIKELY_MARKER if usual else MARKER
    for row in outline.rows:
        if marker := pattern.match(row.cell(column)):
            row.cells[column] = row.cells[column][marker.end() :]
    if usual and any(marker and marker["bare"] for marker in markers):
        message = _("The number before each word was left out.")
        outline.warnings.append(Notice("numbers_removed", message))


def _read_rows(
    outline: Outline, columns: Columns
) -> tuple[list[TableRow], list[Entry], list[Skipped]]:
    rows, entries, refused = [], [], []
    reasons: dict[str, Message] = {}
    for row in outline.rows:
        try:
            entries.append(_entry(row, outline, columns))
            rows.append(row)
        except BadInput as error:
            if reasons.get(error.code) != error.message:  # One copy serves a run of rows.
                reasons[error.code] = error.message
            refused.append(outline.table.skip(row, error.code, reasons[error.code]))
    return rows, entries, refused


def _entry(row: TableRow, outline: Outline, columns: Columns) -> Entry:
    word, hint, topic = row.cell(columns.word), row.cell(columns.hint), row.cell(columns.topic)
    separator = outline.table.separator
    if separator and len(row.cells) > columns.width and columns.hint_is_last:
        hint = _rejoined(row.cells[columns.hint :], separator)
    if LOST in word:
        raise BadInput("damaged_word", _("A letter of this word was lost to a wrong encoding."))
    if "#" in word and _FORMULA_ERROR.fullmatch(word):
        raise BadInput("formula_error", _("The cell holds a spreadsheet error, not a word."))
    topic = topic or outline.topics.get(row.line, "")
    return make_entry(_bounded(word), _bounded(hint), _bounded(topic))


def _rejoined(pieces: list[str], separator: str) -> str:
    """A hint that held the separator, and so was cut.

    >>> entries_of("gato;mia;dorme;;", "rato;rói")
    [('gato', 'mia;dorme'), ('rato', 'rói')]
    """
    return separator.join(pieces).rstrip(separator + " ")


def _bounded(cell: str) -> str:
    if len(cell) <= _LONGEST_CELL:
        return cell
    return " ".join(cell.split())[:_LONGEST_CELL]


def _nothing_playable(first: Skipped) -> UnclearLayout:
    message = _(
        'The list has no word that can be played. Line {line}, "{text}": {reason}',
        line=first.line,
        text=first.text,
        reason=first.message,
    )
    return UnclearLayout("no_usable_entry", message)
