"""Signs that a list was not read as its author meant. Each gives a warning; none changes it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from palpite.i18n import Message, _, ngettext
from palpite.words.entry import Entry
from palpite.words.letters import comparable
from palpite.words.lists.columns import Columns
from palpite.words.lists.formats.delimited import SEPARATOR
from palpite.words.lists.labels import Role, is_unmistakable, role_of
from palpite.words.lists.model import Layout, Notice, Skipped
from palpite.words.lists.outline import Outline
from palpite.words.lists.table import SAMPLE_SIZE, TableRow, sample, share

_ENUMERATION = re.compile(r"[^ ,]+(?:, ?[^ ,]+(?: [^ ,]+)?)+")
_STRAY = re.compile(r"^\W*[\"\[{<]|^'.*'$|\(.*\)$")


@dataclass(frozen=True)
class Reading:
    outline: Outline
    columns: Columns
    layout: Layout
    rows: list[TableRow]  # The row of each entry.
    entries: list[Entry]
    refused: list[Skipped]

    @property
    def pairs(self) -> Iterator[tuple[TableRow, Entry]]:
        return zip(self.rows, self.entries, strict=True)


def warnings_about(reading: Reading) -> Iterator[Notice]:
    yield from _duplicates(reading)
    if len(reading.refused) > max(len(reading.entries) / 3, 2):
        yield _layout_warning(
            "many_skipped", _("Many rows were skipped, so the layout may be misread.")
        )
    yield from _odd_first_row(reading)
    if reading.outline.original:
        return
    yield from _stray_marks(reading)
    yield from _extra_cells(reading)
    yield from _swallowed_rows(reading)
    if reading.layout == Layout():
        yield from islice(_uncut_rows(reading), 1)
        yield from _hints_as_words(reading)
        yield from _lists_as_hints(reading)


def _duplicates(reading: Reading) -> Iterator[Notice]:
    seen: set[str] = set()
    again = []
    for row, entry in reading.pairs:
        if (key := comparable(entry.word)) in seen:
            again.append((row, entry))
        seen.add(key)
    if again:
        message = ngettext(
            "{count} word is repeated and was kept: {word}, on line {line}.",
            "{count} words are repeated and were kept. The first is {word}, on line {line}.",
            len(again),
            word=again[0][1].word,
            line=again[0][0].line,
        )
        yield Notice("duplicates", message)


def _odd_first_row(reading: Reading) -> Iterator[Notice]:
    first, *others = sample(reading.entries)
    if reading.outline.labels or not others:
        return
    odd = not reading.outline.original and (_stands_out(first, others) or _opens_a_group(reading))
    if odd or is_unmistakable(first.word):
        message = _(
            'Line {line}, "{word}", was read as a word, but may be a title, a header or a count.',
            line=reading.rows[0].line,
            word=first.word,
        )
        yield Notice("odd_first_row", message)


def _stands_out(first: Entry, others: list[Entry]) -> bool:
    """Whether only the first entry is in capitals, lacks a clue, or is a phrase or a number."""
    if first.word.isupper() and share(entry.word.isupper() for entry in others) < 0.3:
        return first.clue is None or first.clue.isupper()
    if first.clue:
        return role_of(first.word) is Role.TOPIC and first.clue.istitle()  # "Tema: Animais"
    return (
        all(entry.clue for entry in others)
        or (first.word.count(" ") > 1 and share(" " in entry.word for entry in others) < 0.1)
        or (first.word[0].isdigit() and not any(entry.word[0].isdigit() for entry in others))
    )


def _opens_a_group(reading: Reading) -> bool:
    """Whether bare words come in groups, whose first lines may be headings."""
    gaps = [b.line > a.line + 1 for a, b in pairwise(reading.rows[:SAMPLE_SIZE])]
    return not any(entry.clue for entry in sample(reading.entries)) and 0 < share(gaps) < 0.4


def _stray_marks(reading: Reading) -> Iterator[Notice]:
    for row, entry in reading.pairs:
        if _STRAY.search(entry.word):
            message = _("The word on line {line} has quotation marks or brackets.", line=row.line)
            yield Notice("stray_marks", message)
            return


def _extra_cells(reading: Reading) -> Iterator[Notice]:
    """Cells past the last column are lost, unless that column is the hint, which takes them."""
    width = reading.columns.width
    if reading.outline.table.separator and reading.columns.hint == width - 1:
        return
    for row in reading.rows:
        if len(row.cells) > width and "".join(row.cells[width:]).strip():
            message = _("Line {line} has more columns than the others.", line=row.line)
            yield _layout_warning("extra_cells", message)
            return


def _swallowed_rows(reading: Reading) -> Iterator[Notice]:
    """Two stray quotation marks make one cell of all the rows between them."""
    separator = reading.outline.table.separator or "\t"
    for row in reading.rows:
        word, hint = row.cell(reading.columns.word), row.cell(reading.columns.hint)
        if "\n" in word.strip() or separator in hint.partition("\n")[2]:
            message = _("A cell that starts on line {line} runs over several lines.", line=row.line)
            yield Notice("several_lines", message)
            return


def _uncut_rows(reading: Reading) -> Iterator[Notice]:
    """A word with no hint may still hold its hint, behind a separator that was not recognised."""
    hints_are_usual = share(entry.hint for entry in sample(reading.entries)) > 0.7
    for index, (row, entry) in enumerate(reading.pairs):
        if len(row.cells) > 1 and reading.columns.hint is not None:
            continue
        after_gap = row.line > reading.rows[index - 1].line + 1
        if mark := SEPARATOR.search(entry.word):
            message = _(
                'Line {line} was read as one word, although it contains "{separator}".',
                line=row.line,
                separator=mark[0].strip(),
            )
            yield _layout_warning("uncut_row", message)
        elif hints_are_usual and index and (" " in entry.word or after_gap):
            message = _(
                'Line {line}, "{word}", has no hint, unlike the others. It may not be a word.',
                line=row.line,
                word=entry.word,
            )
            yield Notice("lone_cell", message)


def _hints_as_words(reading: Reading) -> Iterator[Notice]:
    """In a list with no hints, they may be behind an unknown separator, or on alternate lines."""
    entries = reading.entries[:SAMPLE_SIZE]
    if reading.outline.labels or reading.columns.hint is not None:
        return
    words = [entry.word for entry in entries]
    marks = Counter(mark for word in words for mark in set(word) if not mark.isalnum())
    mark, count = max(marks.items(), key=lambda item: item[::-1], default=("", 0))
    phrases = [" " in word for word in words]
    if count > len(words) * 0.9 and "".join(words).count(mark) > 1:
        message = _('Each line was read whole, but "{mark}" may be separating columns.', mark=mark)
        yield _layout_warning("unknown_separator", message)
    elif len(words) > 3 and abs(share(phrases[::2]) - share(phrases[1::2])) > 0.7:
        message = _("Every other line looks like a hint. Write word;hint on one line.")
        yield Notice("alternate_lines", message)


def _lists_as_hints(reading: Reading) -> Iterator[Notice]:
    hints = [entry.hint or "" for entry in sample(reading.entries)]
    # One comma is enough after a colon, or where it is spaced like the comma that ends the word.
    alike = share(
        len({cell[:1] == " " for cell in row.cells[1:]}) == 1 for row in sample(reading.rows)
    )
    fewest = 1 if reading.outline.table.separator in (",", ":") and alike > 0.5 else 2
    lists = (_ENUMERATION.fullmatch(hint) and hint.count(",") >= fewest for hint in hints)
    if not reading.outline.labels and share(lists) > 0.5:
        message = _("The hints look like lists of words. Write one word on each line.")
        yield _layout_warning("lists_as_hints", message)


def _layout_warning(code: str, message: Message) -> Notice:
    return Notice(code, message, about_layout=True)
