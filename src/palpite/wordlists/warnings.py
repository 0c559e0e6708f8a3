"""Signs that a list was not read as its author meant. Each gives a warning; none changes it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from palpite.i18n import _, ngettext
from palpite.wordlists.column_names import Role, is_unmistakable, role_of
from palpite.wordlists.columns import Columns
from palpite.wordlists.entries import splits_at_bare_slash
from palpite.wordlists.model import Layout, Notice, Skipped
from palpite.wordlists.row_kinds import Outline
from palpite.wordlists.separators import SEPARATOR
from palpite.wordlists.table import SAMPLE_SIZE, TableRow, excerpt, most, sample, share
from palpite.words.entry import Entry
from palpite.words.letters import comparable

_ENUMERATION = re.compile(r"(?:^|[;:] ?)[^ ,;:]+(?:, [^ ,]+(?: [^ ,]+)?){2,}$")  # "pato, ema, boi"
_FORMS_OR_PHRASE = re.compile(r"(?:\w+ )?\w+(?:, (?:\w+ )?\w+)+")  # "quick, fast" or "no, thanks"
_STRAY_MARKS = re.compile(r"^\W*[\"\[{<]|^'.*'$|\(.*\)$")  # ["gato", 'gato' or (gato)

_ENTRIES_PER_SKIPPED = 3
_FEW_SKIPPED = 2

# Shares of the rows.
_HARDLY_ANY = 0.1
_FEW = 0.4
_NEARLY_ALL = 0.9


@dataclass(frozen=True)
class Reading:
    """How a list was read."""

    outline: Outline
    columns: Columns
    layout: Layout
    rows: list[TableRow]  # The row of each entry.
    entries: list[Entry]
    refused: list[Skipped]

    @property
    def pairs(self) -> Iterator[tuple[TableRow, Entry]]:
        return zip(self.rows, self.entries, strict=True)


def warnings_about(reading: Reading) -> list[Notice]:
    """The first that each check finds."""
    checks = [_duplicates, _many_skipped, _odd_first_row, _slashes, _commas]
    if not reading.outline.table.roles:
        checks += [_stray_marks, _stray_cells]
        if reading.layout == Layout(shape=reading.layout.shape):  # The columns were guessed.
            checks += [_uncut_rows, _unknown_separator, _lists_as_hints]
    return [notice for check in checks if (notice := next(check(reading), None))]


def _duplicates(reading: Reading) -> Iterator[Notice]:
    """A word comes twice, whatever its case and accents."""
    characters = set("".join(entry.word for entry in reading.entries))
    # Folding each character once is several times quicker than folding each word.
    folding = {ord(character): comparable(character) for character in characters}
    seen: set[str] = set()
    repeats = []
    for row, entry in reading.pairs:
        word = entry.word.translate(folding)
        if word in seen:
            repeats.append((row, entry))
        seen.add(word)
    for row, entry in repeats:
        message = ngettext(
            "{count} word is repeated and was kept: {word}, on line {line}.",
            "{count} words are repeated and were kept. The first is {word}, on line {line}.",
            len(repeats),
            word=entry.word,
            line=row.line,
        )
        yield Notice("duplicates", message)


def _many_skipped(reading: Reading) -> Iterator[Notice]:
    if len(reading.refused) > max(len(reading.entries) / _ENTRIES_PER_SKIPPED, _FEW_SKIPPED):
        message = _("Many rows were skipped, so the layout may be misread.")
        yield Notice("many_skipped", message, about_layout=True)


def _odd_first_row(reading: Reading) -> Iterator[Notice]:
    """The first entry is a column's name or, in a list with no set format, unlike the others."""
    first, *others = sample(reading.entries)
    if reading.outline.labels or not others:
        return
    stands_out = not reading.outline.table.roles and _stands_out(first, others, reading.rows)
    if is_unmistakable(first.word) or stands_out:
        message = _(
            'Line {line}, "{word}", was read as a word, but may be a title, a header or a count.',
            line=reading.rows[0].line,
            word=first.word,
        )
        yield Notice("odd_first_row", message)


def _stands_out(first: Entry, others: list[Entry], rows: list[TableRow]) -> bool:
    words = [entry.word for entry in others]
    if first.word.isupper() and share(map(str.isupper, words)) < _FEW:
        return first.clue is None or first.clue.isupper()
    if first.clue:
        return role_of(first.word) is Role.TOPIC and first.clue.istitle()  # "Tema: Animais"
    if any(entry.clue for entry in others):
        return all(entry.clue for entry in others)
    gaps = share(below.is_apart_from(above) for above, below in pairwise(rows[:SAMPLE_SIZE]))
    opens_a_group = 0 < gaps < _FEW  # With more gaps, the list is just double-spaced.
    is_lone_phrase = first.word.count(" ") > 1 and share(" " in w for w in words) < _HARDLY_ANY
    has_a_count = first.word[0].isdigit() and not any(word[0].isdigit() for word in words)
    return opens_a_group or is_lone_phrase or has_a_count


def _slashes(reading: Reading) -> Iterator[Notice]:
    """Words on the two sides of a slash may be one term."""
    for row, entry in reading.pairs:
        is_split = entry.also and row.line not in reading.outline.table.final_lines
        if is_split and splits_at_bare_slash(cell := row.cell(reading.columns.word).strip()):
            message = _(
                'Line {line}, "{text}", was read as forms of "{word}", but may be one term.',
                line=row.line,
                text=excerpt(cell),
                word=entry.word,
            )
            yield Notice("split_at_slash", message)


def _commas(reading: Reading) -> Iterator[Notice]:
    """Nothing tells "quick, fast" from "no, thanks", so neither is cut. One alone is no habit."""
    words = [
        e.word for e in reading.entries if "," in e.word and _FORMS_OR_PHRASE.fullmatch(e.word)
    ]
    if len(words) > 1 and not reading.outline.table.final_lines:
        message = _(
            'Words such as "{word}" are played whole. To accept each part, write "{forms}".',
            word=words[0],
            forms=words[0].replace(",", " /"),
        )
        yield Notice("comma_in_word", message)


def _stray_marks(reading: Reading) -> Iterator[Notice]:
    for row, entry in reading.pairs:
        if not entry.word.isalpha() and _STRAY_MARKS.search(entry.word):
            message = _("The word on line {line} has quotation marks or brackets.", line=row.line)
            yield Notice("stray_marks", message)


def _stray_cells(reading: Reading) -> Iterator[Notice]:
    """Cells past the last column are lost, and two stray quotation marks make one of many rows."""
    columns, separator = reading.columns, reading.outline.table.separator
    for row in reading.rows:
        has_more = len(row.cells) > columns.width and not columns.hint_takes_the_rest
        if has_more and "".join(row.cells[columns.width :]).strip():
            message = _("Line {line} has more columns than the others.", line=row.line)
            yield Notice("extra_cells", message, about_layout=True)
        if "\n" not in "".join(row.cells):  # As nearly always, and far quicker to tell.
            continue
        _first_line, _break, later_lines = row.cell(columns.hint).partition("\n")
        if "\n" in row.cell(columns.word).strip() or (separator or "\t") in later_lines:
            message = _("A cell that starts on line {line} runs over several lines.", line=row.line)
            yield Notice("several_lines", message)


def _uncut_rows(reading: Reading) -> Iterator[Notice]:
    """A word with no hint may hold it behind another separator, or be a part of one, or a topic."""
    hints_are_usual = share(entry.hint for entry in sample(reading.entries)) > _FEW
    for index, (row, entry) in enumerate(reading.pairs):
        if len(row.cells) > 1 and reading.columns.hint is not None:
            continue
        if mark := SEPARATOR.search(entry.word):
            message = _(
                'Line {line} was read as one word, although it contains "{separator}".',
                line=row.line,
                separator=mark[0].strip(),
            )
            yield Notice("uncut_row", message, about_layout=True)
        is_odd = hints_are_usual and index > 0
        if is_odd and (" " in entry.word or row.is_apart_from(reading.rows[index - 1])):
            message = _(
                'Line {line}, "{word}", has no hint, unlike the others. It may not be a word.',
                line=row.line,
                word=entry.word,
            )
            yield Notice("lone_cell", message)


def _unknown_separator(reading: Reading) -> Iterator[Notice]:
    """In a list with no hints, they may be behind a sign that nearly every word has."""
    if reading.outline.labels or reading.columns.hint is not None:
        return
    words = [excerpt(row.cell(reading.columns.word)) for row in reading.rows[:SAMPLE_SIZE]]
    words_with = Counter(
        mark for word in words for mark in set(word) - set("()") if not mark.isalnum()
    )
    for mark in sorted(words_with, reverse=True):  # A space comes last.
        if words_with[mark] > len(words) * _NEARLY_ALL and "".join(words).count(mark) > 1:
            message = _(
                'Each line was read whole, but "{mark}" may be separating columns.', mark=mark
            )
            yield Notice("unknown_separator", message, about_layout=True)


def _lists_as_hints(reading: Reading) -> Iterator[Notice]:
    """Each line may be a topic and its words."""
    lines = [excerpt(reading.outline.table.text_of(row)) for row in sample(reading.rows)]
    if not reading.outline.labels and most(map(_ENUMERATION.search, lines)):
        message = _("The hints look like lists of words. Write one word on each line.")
        yield Notice("lists_as_hints", message, about_layout=True)
