"""The cells of a sheet: each row of data cleaned, and brought to the same width."""

import re
from collections.abc import Iterator

from palpite.i18n import _
from palpite.wordlists.columns import Columns
from palpite.wordlists.markers import LIKELY_MARKER, MARKER, has_signs
from palpite.wordlists.model import Notice
from palpite.wordlists.outline import Outline
from palpite.wordlists.sheet import FORM_SEPARATOR, ColumnRole
from palpite.wordlists.table import sample, share

_MARKED_SHARE = 0.8
_TYPED_FORM_SEPARATOR = re.compile("[,;]| / ")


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
