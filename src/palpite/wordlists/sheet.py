"""From a table to a sheet of clean cells, and from those same cells to a word list."""

import re
from collections.abc import Iterator

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.wordlists import limits
from palpite.wordlists.columns import Columns, choose_columns
from palpite.wordlists.entries import FORM_SEPARATOR, entry_of, split_forms
from palpite.wordlists.markup import LIKELY_MARKER, MARKER, has_signs
from palpite.wordlists.model import (
    ColumnRole,
    Layout,
    Notice,
    Sheet,
    Skipped,
    UnclearLayout,
    WordList,
)
from palpite.wordlists.row_kinds import Outline, outline_of
from palpite.wordlists.table import Table, sample, share
from palpite.wordlists.warnings import Reading, warnings_about

_MARKED_ON_THE_ROWS = ("duplicates", "many_skipped")  # By whoever shows a sheet.


_MARKED_SHARE = 0.8
_TYPED_FORM_SEPARATOR = re.compile("[,;]| / ")


def sheet_of(table: Table, layout: Layout) -> Sheet:
    reading = _read(table, layout)
    outline, columns = reading.outline, reading.columns
    roles = roles_of(outline, columns)
    limits.Budget().spend(len(outline.rows) * len(roles) * limits.CELL_COST)
    header = [header_of(outline, len(roles))] if outline.labels else []
    skipped = [row for row in outline.skipped if row is not outline.skipped_header]
    return Sheet(
        rows=[*header, *clean_rows(outline, columns)],
        roles=roles,
        has_header=bool(header),
        words_are_final=outline.table.words_are_final,
        skipped=_in_order(skipped),
        warnings=tuple(w for w in _warnings(reading) if w.code not in _MARKED_ON_THE_ROWS),
    )


def word_list(table: Table, layout: Layout) -> WordList:
    reading = _read(table, layout)
    if not reading.entries:
        raise _nothing_playable(reading.refused[0])
    columns = reading.columns
    return WordList(
        tuple(reading.entries),
        _in_order(reading.outline.skipped + reading.refused),
        tuple(_warnings(reading)),
        word_column=columns.word + 1,
        hint_column=None if columns.hint is None else columns.hint + 1,
        topic_column=None if columns.topic is None else columns.topic + 1,
        unused_columns=tuple(index + 1 for index in columns.unused),
    )


def _read(table: Table, layout: Layout) -> Reading:
    outline = outline_of(table)
    if not outline.rows:
        raise BadInput("empty_list", _("The list has no words."))
    if len(outline.rows) > limits.MAX_ENTRIES:
        raise limits.too_many_entries()
    columns = choose_columns(outline, layout)
    if not outline.table.roles:
        remove_markers(outline, columns.word)
    reading = Reading(outline, columns, layout, rows=[], entries=[], refused=[])
    _read_entries(reading)
    return reading


def _read_entries(reading: Reading) -> None:
    """Every row of data becomes an entry or is reported."""
    outline, is_final = reading.outline, reading.outline.table.words_are_final
    place = {role: index for index, role in enumerate(roles_of(outline, reading.columns))}
    word, hint, topic, also = (place.get(role, -1) for role in ("word", "hint", "topic", "also"))
    reasons: dict[str, Message] = {}
    for row, cells in zip(outline.rows, clean_rows(outline, reading.columns), strict=True):
        cells.append("")  # At place -1, for each role that has no column.
        forms = split_forms(cells[also]) if cells[also] else ()
        try:
            reading.entries.append(
                entry_of(cells[word], cells[hint], cells[topic], forms, is_final)
            )
            reading.rows.append(row)
        except BadInput as error:
            if reasons.get(error.code) != error.message:  # One copy serves a run of rows.
                reasons[error.code] = error.message
            reading.refused.append(outline.table.skip(row, error.code, reasons[error.code]))


def _warnings(reading: Reading) -> Iterator[Notice]:
    for warning in reading.outline.warnings:  # A format's reader guesses without the layout.
        if warning.code != "guessed_columns" or not reading.layout.word_column:
            yield warning
    yield from reading.columns.warnings
    if reading.entries:
        yield from warnings_about(reading)


def _in_order(rows: list[Skipped]) -> tuple[Skipped, ...]:
    return tuple(sorted(rows, key=lambda row: row.line))


def _nothing_playable(first: Skipped) -> UnclearLayout:
    message = _(
        'The list has no word that can be played. Line {line}, "{text}": {reason}',
        line=first.line,
        text=first.text,
        reason=first.message,
    )
    return UnclearLayout("no_usable_entry", message)


def roles_of(outline: Outline, columns: Columns) -> list[ColumnRole]:
    """The role of each column. Topics that come from headings get a last one of their own."""
    roles: list[ColumnRole] = ["unused"] * columns.count
    roles[columns.word] = "word"
    if columns.hint is not None:
        roles[columns.hint] = "hint"
    if columns.also is not None:
        roles[columns.also] = "also"
    if columns.topic is not None:
        roles[columns.topic] = "topic"
    elif outline.topics:
        roles.append("topic")
    return roles


def header_of(outline: Outline, width: int) -> list[str]:
    labels = [" ".join(label.split()) for label in outline.labels[:width]]
    return labels + [""] * (width - len(labels))


def clean_rows(outline: Outline, columns: Columns) -> Iterator[list[str]]:
    """The cells of each row, one for each role. A hint that held the separator is whole again.

    >>> entries_of("gato;mia;dorme;;", "rato;rói")
    [('gato', 'mia;dorme'), ('rato', 'rói')]
    """
    roles = roles_of(outline, columns)
    topic = roles.index("topic") if outline.topics else None
    typed_forms = None if outline.table.roles else columns.also
    separator = outline.table.separator if columns.hint_is_last else None
    for line, cells in outline.rows:
        if separator and len(cells) > columns.width:
            hint = separator.join(cells[columns.hint :]).rstrip(separator + " ")
            cells = [*cells[: columns.hint], hint]
        cells = [cell.strip().replace("\n", " ") for cell in cells[: columns.count]]
        if len(cells) < len(roles):
            cells += [""] * (len(roles) - len(cells))
        if topic is not None and not cells[topic]:
            cells[topic] = outline.topics.get(line, "")
        if typed_forms is not None:
            forms = _TYPED_FORM_SEPARATOR.split(cells[typed_forms])
            cells[typed_forms] = FORM_SEPARATOR.join(form.strip() for form in forms)
        yield cells


def remove_markers(outline: Outline, column: int) -> None:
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
        word = row.cell(column)
        if has_signs(word) and (marker := pattern.match(word)):
            row.cells[column] = word[marker.end() :]
    if usual and any(marker and marker["bare"] for marker in markers):
        message = _("The number before each word was left out.")
        outline.warnings.append(Notice("numbers_removed", message))
