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
from palpite.wordlists.markup import has_signs
from palpite.wordlists.model import Layout, Notice, Skipped
from palpite.wordlists.row_kinds import Outline
from palpite.wordlists.separators import SEPARATOR
from palpite.wordlists.table import SAMPLE_SIZE, TableRow, excerpt, most, sample, share
from palpite.words.entry import Entry
from palpite.words.letters import comparable

_ENUMERATION = re.compile(r"[^ ,]+(?:, ?[^ ,]+(?: [^ ,]+)?)+")  # "pato, ema, joão bobo"
_STRAY_MARKS = re.compile(r"^\W*[\"\[{<]|^'.*'$|\(.*\)$")  # ["gato", 'gato' or manga (fruta)

_ENTRIES_PER_SKIPPED = 3
_FEW_SKIPPED = 2
_FEWEST_TO_ALTERNATE = 4

# Shares of the rows.
_FEW_IN_CAPITALS = 0.3
_FEW_PHRASES = 0.1
_FEW_GAPS = 0.4  # With more, the list is just double-spaced.
_USUALLY_HINTED = 0.7
_NEARLY_ALL = 0.9
_ALTERNATING = 0.7  # How far the odd lines' share of phrases is from the even lines'.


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
    checks = [_duplicates, _many_skipped, _odd_first_row, _bare_slash]
    if not reading.outline.table.roles:
        checks += [_stray_marks, _extra_cells, _swallowed_rows]
        if reading.layout == Layout():  # The user has settled nothing.
            checks += [_uncut_row, _hints_as_words, _lists_as_hints]
    notices = [check(reading) for check in checks]
    return [notice for notice in notices if notice]


def _duplicates(reading: Reading) -> Notice | None:
    """A word comes twice, whatever its case and accents.

    >>> warnings_of("leão;ruge", "LEAO;rei")
    ['duplicates']
    """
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
    if not repeats:
        return None
    row, entry = repeats[0]
    message = ngettext(
        "{count} word is repeated and was kept: {word}, on line {line}.",
        "{count} words are repeated and were kept. The first is {word}, on line {line}.",
        len(repeats),
        word=entry.word,
        line=row.line,
    )
    return Notice("duplicates", message)


def _many_skipped(reading: Reading) -> Notice | None:
    """More than a quarter of the rows gave no entry.

    >>> warnings_of("gato", "rato", "pato", "A", "B", "C")
    ['many_skipped']
    """
    if len(reading.refused) <= max(len(reading.entries) / _ENTRIES_PER_SKIPPED, _FEW_SKIPPED):
        return None
    message = _("Many rows were skipped, so the layout may be misread.")
    return Notice("many_skipped", message, about_layout=True)


def _odd_first_row(reading: Reading) -> Notice | None:
    """The first entry is a column's name or, in a list with no set format, unlike the others.

    >>> warnings_of("2", "palavra;dica", "gato;mia")
    ['odd_first_row']
    """
    first, *others = sample(reading.entries)
    if reading.outline.labels or not others:
        return None
    stands_out = _stands_out(first, others) or _opens_a_group(reading)
    if is_unmistakable(first.word) or (stands_out and not reading.outline.table.roles):
        message = _(
            'Line {line}, "{word}", was read as a word, but may be a title, a header or a count.',
            line=reading.rows[0].line,
            word=first.word,
        )
        return Notice("odd_first_row", message)
    return None


def _stands_out(first: Entry, others: list[Entry]) -> bool:
    if _alone_in_capitals(first, others):
        return first.clue is None or first.clue.isupper()
    if first.clue:
        return _announces_a_topic(first.word, first.clue)
    return _all_have_clues(others) or _lone_phrase(first, others) or _lone_number(first, others)


def _alone_in_capitals(first: Entry, others: list[Entry]) -> bool:
    """As a title often is.

    >>> warnings_of("ANIMAIS", "gato", "rato")
    ['odd_first_row']
    """
    in_capitals = share(entry.word.isupper() for entry in others)
    return first.word.isupper() and in_capitals < _FEW_IN_CAPITALS


def _announces_a_topic(word: str, clue: str) -> bool:
    """A title may have the list's own separator.

    >>> warnings_of("Tema: Animais", "gato: mia", "rato: rói")
    ['odd_first_row']
    """
    return role_of(word) is Role.TOPIC and clue.istitle()


def _all_have_clues(others: list[Entry]) -> bool:
    """Above these, an entry with none may be a title.

    >>> warnings_of("Bichos", "gato;mia", "rato;rói")
    ['odd_first_row']
    """
    return all(entry.clue for entry in others)


def _lone_phrase(first: Entry, others: list[Entry]) -> bool:
    """Three words or more, above single ones.

    >>> warnings_of("Bichos da casa", "gato", "rato")
    ['odd_first_row']
    """
    phrases = share(" " in entry.word for entry in others)
    return first.word.count(" ") > 1 and phrases < _FEW_PHRASES


def _lone_number(first: Entry, others: list[Entry]) -> bool:
    """A count may have lost its line break.

    >>> warnings_of("2gato", "rato")
    ['odd_first_row']
    """
    return first.word[0].isdigit() and not any(entry.word[0].isdigit() for entry in others)


def _opens_a_group(reading: Reading) -> bool:
    """Whether bare words come in groups, whose first lines may be headings.

    >>> warnings_of("Aves", "Pato", "Ema", "", "Frutas", "Uva", "Pera")
    ['odd_first_row']
    """
    if any(entry.clue for entry in sample(reading.entries)):
        return False
    gaps = [below.is_apart_from(above) for above, below in pairwise(reading.rows[:SAMPLE_SIZE])]
    return 0 < share(gaps) < _FEW_GAPS


def _bare_slash(reading: Reading) -> Notice | None:
    """Words on the two sides of a slash may be one term.

    >>> warnings_of("cliente/servidor;modelo de rede")
    ['split_at_slash']
    """
    for row, entry in reading.pairs:
        if not entry.also or row.line in reading.outline.table.final_lines:
            continue
        if splits_at_bare_slash(cell := row.cell(reading.columns.word).strip()):
            message = _(
                'Line {line}, "{text}", was read as forms of "{word}", but may be one term.',
                line=row.line,
                text=excerpt(cell),
                word=entry.word,
            )
            return Notice("split_at_slash", message)
    return None


def _stray_marks(reading: Reading) -> Notice | None:
    """Quotation marks or brackets were left in a word.

    >>> warnings_of("'gato','mia'", "'rato','rói'")
    ['stray_marks']
    """
    for row, entry in reading.pairs:
        if has_signs(entry.word) and _STRAY_MARKS.search(entry.word):
            message = _("The word on line {line} has quotation marks or brackets.", line=row.line)
            return Notice("stray_marks", message)
    return None


def _extra_cells(reading: Reading) -> Notice | None:
    """Cells past the last column are lost, unless that column is the hint, which takes them.

    >>> warnings_of("dica,palavra", "mia,gato", "rói, corre,rato")
    ['extra_cells']
    """
    if reading.outline.table.separator and reading.columns.hint_is_last:
        return None
    width = reading.columns.width
    for row in reading.rows:
        if len(row.cells) > width and "".join(row.cells[width:]).strip():
            message = _("Line {line} has more columns than the others.", line=row.line)
            return Notice("extra_cells", message, about_layout=True)
    return None


def _swallowed_rows(reading: Reading) -> Notice | None:
    """Two stray quotation marks make one cell of all the rows between them.

    >>> warnings_of('gato;"mia', 'rato;rói"', "pato;nada")
    ['several_lines']
    """
    separator = reading.outline.table.separator or "\t"
    for row in reading.rows:
        word, hint = row.cell(reading.columns.word), row.cell(reading.columns.hint)
        _first_line, _break, later_lines = hint.partition("\n")
        if "\n" in word.strip() or separator in later_lines:
            message = _("A cell that starts on line {line} runs over several lines.", line=row.line)
            return Notice("several_lines", message)
    return None


def _uncut_row(reading: Reading) -> Notice | None:
    """A word with no hint may still hold it, behind another separator, or be no word at all.

    >>> warnings_of("gato;mia", "rato,rói", "pato;nada")
    ['uncut_row']
    """
    hints_are_usual = share(entry.hint for entry in sample(reading.entries)) > _USUALLY_HINTED
    for index, (row, entry) in enumerate(reading.pairs):
        if len(row.cells) > 1 and reading.columns.hint is not None:
            continue
        if mark := SEPARATOR.search(entry.word):
            message = _(
                'Line {line} was read as one word, although it contains "{separator}".',
                line=row.line,
                separator=mark[0].strip(),
            )
            return Notice("uncut_row", message, about_layout=True)
        if hints_are_usual and index > 0 and _may_be_no_word(entry, row, reading.rows[index - 1]):
            message = _(
                'Line {line}, "{word}", has no hint, unlike the others. It may not be a word.',
                line=row.line,
                word=entry.word,
            )
            return Notice("lone_cell", message)
    return None


def _may_be_no_word(entry: Entry, row: TableRow, above: TableRow) -> bool:
    """Among hinted words, a bare phrase may lack its separator, and a cell after a gap be a topic.

    >>> warnings_of("gato;mia", "rato rói", "pato;nada", "sapo;pula")
    ['lone_cell']
    >>> warnings_of("gato;mia", "", "AVES", "pato;nada", "ema;corre")
    ['lone_cell']
    """
    return " " in entry.word or row.is_apart_from(above)


def _hints_as_words(reading: Reading) -> Notice | None:
    """In a list with no hints, they may be behind an unknown separator, or on alternate lines."""
    if reading.outline.labels or reading.columns.hint is not None:
        return None
    words = [excerpt(row.cell(reading.columns.word)) for row in reading.rows[:SAMPLE_SIZE]]
    if mark := _mark_in_nearly_all(words):
        message = _('Each line was read whole, but "{mark}" may be separating columns.', mark=mark)
        return Notice("unknown_separator", message, about_layout=True)
    if _phrases_alternate(words):
        message = _("Every other line looks like a hint. Write word;hint on one line.")
        return Notice("alternate_lines", message)
    return None


def _mark_in_nearly_all(words: list[str]) -> str | None:
    """The sign that nearly every word has, if it comes more than once in all.

    >>> _mark_in_nearly_all(["gato#mia", "rato#rói"])
    '#'
    """
    words_with: Counter[str] = Counter()
    for word in words:
        words_with.update(mark for mark in set(word) if not mark.isalnum())
    if not words_with:
        return None
    # The mark itself breaks a tie, since a set's order changes from run to run.
    commonest = max(words_with, key=lambda mark: (words_with[mark], mark))
    if words_with[commonest] > len(words) * _NEARLY_ALL and "".join(words).count(commonest) > 1:
        return commonest
    return None


def _phrases_alternate(words: list[str]) -> bool:
    """Whether single words and phrases take turns.

    >>> _phrases_alternate(["gato", "mia muito", "rato", "rói tudo"])
    True
    """
    odd_phrases = share(" " in word for word in words[::2])
    even_phrases = share(" " in word for word in words[1::2])
    return len(words) >= _FEWEST_TO_ALTERNATE and abs(odd_phrases - even_phrases) > _ALTERNATING


def _lists_as_hints(reading: Reading) -> Notice | None:
    """Each line may be a topic and its words.

    >>> warnings_of("cores; azul, verde, roxo", "aves; pato, ema, anu")
    ['lists_as_hints']
    """
    if reading.outline.labels:
        return None
    fewest_commas = 1 if _one_comma_makes_a_list(reading) else 2
    hints = [entry.hint or "" for entry in sample(reading.entries)]
    if most(_ENUMERATION.fullmatch(hint) and hint.count(",") >= fewest_commas for hint in hints):
        message = _("The hints look like lists of words. Write one word on each line.")
        return Notice("lists_as_hints", message, about_layout=True)
    return None


def _one_comma_makes_a_list(reading: Reading) -> bool:
    """It does after a colon, or where it is spaced like the comma that ends the word.

    >>> warnings_of("aves: pato, ema", "cores: azul, roxo")
    ['lists_as_hints']
    >>> warnings_of("gato,mia, dorme", "rato,rói, corre")
    []
    """
    if reading.outline.table.separator not in (",", ":"):
        return False
    return most(map(_is_evenly_spaced, sample(reading.rows)))


def _is_evenly_spaced(row: TableRow) -> bool:
    """Whether the row has separators, and a space follows either all of them or none."""
    spacings = {cell.startswith(" ") for cell in row.cells[1:]}
    return len(spacings) == 1
