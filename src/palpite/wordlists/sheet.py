"""From a table to a sheet of clean cells, and from those same cells to a word list."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.wordlists import limits
from palpite.wordlists.columns import Columns, choose_columns
from palpite.wordlists.entries import FORM_SEPARATOR, entry_of, has_forms, is_too_long, split_forms
from palpite.wordlists.formats.quizzes import with_right_answers
from palpite.wordlists.markup import MARKER, has_signs, numbering_of
from palpite.wordlists.model import Layout, Notice, Sheet, Skipped, UnclearLayout, WordList
from palpite.wordlists.row_kinds import Outline, outline_of
from palpite.wordlists.shapes import shaped
from palpite.wordlists.table import TOP_ROWS, Table, TableRow, most, sample
from palpite.wordlists.warnings import Reading, warnings_about
from palpite.words.entry import MAX_HINT_LENGTH

_MARKED_ON_THE_ROWS = ("duplicates", "many_skipped")  # By whoever shows a sheet.
_BETWEEN_PHRASES = re.compile(r";| / ")
_ASKS_WHAT = re.compile(  # "O que é um planalto?" or "Define osmosis."
    r"¿?(?:(?:o que|que|qué|what|quem|who) (?:é|são|significa|foi|es|is|are|was|does)|defin[ae])"
    r" (?:(?:[ao]s?|uma?|una?|el|la|an|the) )?[\"“]?(.{2,70}?)[\"”]?(?: mean)? ?[?.]?",
    re.IGNORECASE,
)


def sheet_of(table: Table, layout: Layout) -> Sheet:
    reading = _read(table, layout)
    outline, columns, table = reading.outline, reading.columns, reading.outline.table
    roles = columns.roles
    limits.Budget().spend(len(table.rows) * len(roles) * limits.CELL_COST)
    labels = [" ".join(label.split()) for label in outline.labels] + [""] * len(roles)
    header = [labels[: len(roles)]] if outline.labels else []
    rows = [*header, *clean_rows(outline.rows, outline, columns)]
    final = [i for i, row in enumerate(outline.rows, len(header)) if row.line in table.final_lines]
    lines = sorted(row.line for row in outline.rows)
    skipped = [
        replace(row, cells=cells, place=len(header) + bisect_left(lines, row.line))
        for row, cells in zip(outline.skipped, _skipped_cells(outline, columns), strict=True)
        if row is not outline.skipped_header
    ]
    return Sheet(
        rows=rows,
        roles=roles,
        has_header=bool(header),
        final_rows=[index for index in final if has_forms(rows[index][columns.word])],
        shape=table.shape,
        other_shape=table.other_shape,
        skipped=_in_order(skipped),
        warnings=tuple(w for w in _warnings(reading) if w.code not in _MARKED_ON_THE_ROWS),
    )


def _skipped_cells(outline: Outline, columns: Columns) -> Iterator[tuple[str, ...]]:
    """Each skipped row as a row of the sheet. One that does not fit is all in the word."""
    rows = [TableRow(row.line, list(row.cells)) for row in outline.skipped]
    for row in rows:
        if len(row.filled) == 1 or (
            any(row.cells[columns.count :]) and not columns.hint_takes_the_rest
        ):
            row.cells[:] = [""] * columns.word + [outline.table.text_of(row)]
    for cells in clean_rows(rows, outline, columns):
        yield tuple(cells) if any(cells) else ()


def word_list(table: Table, layout: Layout) -> WordList:
    reading = _read(table, layout)
    if not reading.entries:
        first = reading.refused[0]
        message = _(
            'The list has no word that can be played. Line {line}, "{text}": {reason}',
            line=first.line,
            text=first.text,
            reason=first.message,
        )
        raise UnclearLayout("no_usable_entry", message)
    columns = reading.columns
    return WordList(
        tuple(reading.entries),
        _in_order(reading.outline.skipped + reading.refused),
        tuple(_warnings(reading)),
        word_column=columns.word + 1,
        hint_column=None if columns.hint is None else columns.hint + 1,
        topic_column=None if columns.topic is None else columns.topic + 1,
        unused_columns=tuple(index + 1 for index in columns.unused),
        shape=reading.outline.table.shape,
        other_shape=reading.outline.table.other_shape,
    )


def _read(table: Table, layout: Layout) -> Reading:
    outline = outline_of(shaped(with_right_answers(table), layout))
    if not outline.rows:
        raise BadInput("empty_list", _("The list has no words."))
    if len(outline.rows) > limits.MAX_ENTRIES:
        raise limits.too_many_entries()
    columns = choose_columns(outline, layout)
    if not outline.table.roles or outline.table.shape == "topics":
        _remove_markers(outline.rows, columns.word)
    _take_terms_from_questions(outline, columns)
    reading = Reading(outline, columns, layout, rows=[], entries=[], refused=[])
    _read_entries(reading)
    return reading


def _read_entries(reading: Reading) -> None:
    """Every row of data becomes an entry or is reported."""
    outline, final = reading.outline, reading.outline.table.final_lines
    place = {role: index for index, role in enumerate(reading.columns.roles)}
    word, hint, topic, also = (place.get(role, -1) for role in ("word", "hint", "topic", "also"))
    reasons: dict[str, Message] = {}
    shortened = []
    for row, cells in zip(
        outline.rows, clean_rows(outline.rows, outline, reading.columns), strict=True
    ):
        cells.append("")  # At place -1, for each role that has no column.
        forms = split_forms(cells[also]) if cells[also] else ()
        try:
            reading.entries.append(
                entry_of(cells[word], cells[hint], cells[topic], forms, row.line in final)
            )
            reading.rows.append(row)
            if len(cells[hint]) > MAX_HINT_LENGTH and is_too_long(cells[hint]):
                shortened.append(reading.entries[-1].word)
        except BadInput as error:
            if reasons.get(error.code) != error.message:  # One copy serves a run of rows.
                reasons[error.code] = error.message
            reading.refused.append(outline.table.skip(row, error.code, reasons[error.code]))
    if shortened:
        message = _('Long hints were shortened. The first is that of "{word}".', word=shortened[0])
        outline.warnings.append(Notice("hint_shortened", message))


def _warnings(reading: Reading) -> Iterator[Notice]:
    settled = ("guessed_columns", "questions_as_words") if reading.layout.word_column else ()
    yield from (warning for warning in reading.outline.warnings if warning.code not in settled)
    yield from reading.columns.warnings
    if reading.entries:
        yield from warnings_about(reading)


def _in_order(rows: list[Skipped]) -> tuple[Skipped, ...]:
    return tuple(sorted(rows, key=lambda row: row.line))


def clean_rows(rows: Iterable[TableRow], outline: Outline, columns: Columns) -> Iterator[list[str]]:
    """The cells of each row, one for each role. A hint that held the separator is whole again.

    >>> entries_of("gato;mia;dorme;;", "rato;rói")
    [('gato', 'mia;dorme'), ('rato', 'rói')]
    """
    roles = columns.roles
    topic = roles.index("topic") if outline.topics else None
    typed_forms = None if outline.table.roles else columns.also
    separator = outline.table.separator if columns.hint_takes_the_rest else None
    for line, cells in rows:
        if separator and len(cells) > columns.width:
            hint = separator.join(cells[columns.hint :]).rstrip(separator + " ")
            cells = [*cells[: columns.hint], hint]
        cells = [cell.strip().replace("\n", " ") for cell in cells[: columns.count]]
        if len(cells) < len(roles):
            cells += [""] * (len(roles) - len(cells))
        if topic is not None and not cells[topic]:
            cells[topic] = outline.topics.get(line, "")
        if typed_forms is not None and FORM_SEPARATOR not in cells[typed_forms]:
            # Beside "No, thanks", the comma of "No, thank you" separates nothing.
            typed = cells[typed_forms].replace(",", "," if "," in cells[columns.word] else ";")
            cells[typed_forms] = FORM_SEPARATOR.join(map(str.strip, _BETWEEN_PHRASES.split(typed)))
        yield cells


def _remove_markers(rows: list[TableRow], column: int) -> None:
    numbering = numbering_of([row.cell(column) for row in rows[:TOP_ROWS]]) or MARKER
    for row in rows:
        word = row.cell(column)
        if has_signs(word) and (marker := MARKER.match(word) or numbering.match(word)):
            row.cells[column] = word[marker.end() :]


def _take_terms_from_questions(outline: Outline, columns: Columns) -> None:
    """Cards may ask what a term is. In a phrase book, a question's hint is a question too."""

    def asks(row: TableRow) -> bool:
        word, hint = row.cell(columns.word).strip(), row.cell(columns.hint).strip()
        return bool(hint and "?" not in hint and (word.endswith("?") or _ASKS_WHAT.fullmatch(word)))

    if outline.table.final_lines or not most(map(asks, sample(outline.rows))):
        return
    for row in filter(asks, outline.rows):
        if found := _ASKS_WHAT.fullmatch(row.cells[columns.word].strip()):
            row.cells[columns.word] = found[1]
    message = _(
        "The words are questions. Of those that ask what a term is, only the term was kept."
    )
    outline.warnings.append(Notice("questions_as_words", message))
