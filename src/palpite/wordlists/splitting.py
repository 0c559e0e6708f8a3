"""Splitting a pasted list, or a text file, into rows and cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from palpite.i18n import _
from palpite.wordlists import limits, markup
from palpite.wordlists.model import Notice, UnclearLayout
from palpite.wordlists.separators import (
    ANY_DASH,
    DASH,
    JUDGED_LENGTH,
    QUOTED_CELL,
    SEPARATOR,
    guess_separator,
    looks_original,
    split_cards,
    with_plain_dashes,
)
from palpite.wordlists.table import Table, TableRow, collect, most, sample
from palpite.wordlists.wrapping import unwrapped

_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "none": None}
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_LINE = re.compile(r"\S.*")
# In a textbook's "spoon /spun/ colher", only the pronunciation parts a word from its meaning.
_PRONOUNCED = re.compile(r"^([^\t;|/\n]{1,80}) /[^/ \n][^/\n]{0,80}(?<! )/ +(?=\w)", re.MULTILINE)
_EXCEL_DIRECTIVE = re.compile(r'"?sep=(.)"?(?=\n)')  # A first line such as "sep=;".

_UNCUT_WORD = rf"(?:(?!{SEPARATOR.pattern}|(?<=.){ANY_DASH} ).){{2,70}}?"  # "gato", not "gato: mia"
_INSIDE_BRACKETS = r"(?!as?\))(?:[^()\t\n]|\([^()\n]*+\))++"  # "mia (muito)", not "aluno(a)"
_BRACKETED_HINT = re.compile(rf"^({_UNCUT_WORD})\(({_INSIDE_BRACKETS})\)[.,;]? *$", re.MULTILINE)

# Rewrites of what hides where a word starts and ends, and how many lines must call for each.
_Replacement = str | Callable[[re.Match[str]], str]
_CLEAN_UPS: list[tuple[re.Pattern[str], _Replacement, Callable[[Iterable[object]], bool]]] = [
    (markup.ENTITY_IN_A_WORD, markup.character_of, any),  # Its semicolon is no separator.
    (re.compile("\xa0"), " ", any),
    (markup.SENDER, "", any),
    (markup.BOLD, r"\1", any),
    (markup.EMPHASIS, r"\2", most),  # On a few lines, each of these may be a part of the word.
    (markup.SEPARATED_MARKER, "• ", most),
    (_BRACKETED_HINT, r"\1\t\2", most),
]


def split_text(text: str, chosen: str | None) -> Table:
    """The table in `text`, cut at the `chosen` separator, or at Excel's, or at a guessed one."""
    text = with_plain_line_ends(text)
    if directive := _EXCEL_DIRECTIVE.match(text):
        text = text[directive.end() :]
        chosen = chosen or directive[1]
    lines = _sample_lines(text)
    separator = None if chosen is None else _named(chosen)
    if len(lines) == 1 and (cards := _read_cards(lines[0], chosen)):
        line = text.count("\n", 0, text.index(lines[0])) + 1
        return replace(cards, rows=[TableRow(line, card.cells) for card in cards.rows])
    warnings: tuple[Notice, ...] = ()
    if chosen is None:
        if not looks_original(lines):
            if most(map(_PRONOUNCED.match, lines)):
                text = _PRONOUNCED.sub("\\1\t", text)
                lines = _sample_lines(text)
            text, lines = _cleaned_up(text, lines)
            text, lines, warnings = _unwrapped(text, lines)
        separator = guess_separator(lines)
    if separator == DASH:
        text = with_plain_dashes(text)
    return _cut(text, separator, warnings)


def split_lines(rows: list[TableRow], chosen: str | None) -> Table:
    """The table in a document's paragraphs or a sheet's only column, with their line numbers."""
    lines, last, budget = [], 0, limits.Budget()
    for row in rows:
        gap = max(row.line - last, 1)
        budget.spend(gap * limits.CELL_COST)
        lines.append("\n" * (gap - 1) + " ".join(row.cells[0].splitlines()))
        last += gap
    return split_text("\n".join(lines), chosen)


def with_plain_line_ends(text: str) -> str:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def _cut(text: str, separator: str | None, warnings: tuple[Notice, ...]) -> Table:
    rows = collect(_rows(text, separator or "\n"))
    if separator == "\t":  # Nobody types one inside a hint, so no hint was cut.
        separator = None
    return Table(rows, separator, warnings=warnings)


def _read_cards(line: str, chosen: str | None) -> Table | None:
    """Quizlet can export a whole set on one line.

    >>> entries_of("gato,mia;rato,rói"), warnings_of("gato,mia;rato,rói")
    ([('gato', 'mia'), ('rato', 'rói')], ['single_line'])
    """
    found = split_cards(line)
    if found is None:
        return None
    cards, separator = found
    if chosen is not None and (_named(chosen) or "").strip(" ") != separator.strip(" "):
        return None
    message = _("The list has a single line, which was read as several words with their hints.")
    return _cut("\n".join(cards), separator, (Notice("single_line", message, about_layout=True),))


def _unwrapped(text: str, lines: list[str]) -> tuple[str, list[str], tuple[Notice, ...]]:
    joined, first_moved = unwrapped(text, lines) if _can_split_lines(text) else (text, None)
    message = _(
        "Lines that continue a hint were joined to it. The first is line {line}.", line=first_moved
    )
    notices = (Notice("joined_lines", message, about_layout=True),) if first_moved else ()
    return joined, lines if joined is text else _sample_lines(joined), notices


def _can_split_lines(text: str) -> bool:
    """Blank lines count for no limit, so a list of them all could fill the memory."""
    return text.count("\n") <= 2 * limits.MAX_ROWS


def _sample_lines(text: str) -> list[str]:
    lines = [line[0] for line in islice(_LINE.finditer(text), limits.MAX_ROWS + 1)]
    if len(lines) > limits.MAX_ROWS and '"' not in text:  # A quoted cell may take several lines.
        raise limits.too_many_entries()
    return [line.rstrip() for line in sample(lines)]


def _cleaned_up(text: str, lines: list[str]) -> tuple[str, list[str]]:
    """The text and its sample of `lines`, after each of the `_CLEAN_UPS` that applies."""
    for pattern, replacement, are_enough in _CLEAN_UPS:
        if are_enough(pattern.search(line[:JUDGED_LENGTH]) for line in lines):
            text = pattern.sub(replacement, text)
            lines = _sample_lines(text)
    return text, lines


def _named(chosen: str) -> str | None:
    if not chosen or any(character in chosen for character in '"\r\n'):
        message = _("The separator cannot be empty, a quotation mark or a line break.")
        raise UnclearLayout("bad_separator", message)
    return _NAMED.get(chosen.lower(), chosen)


def _rows(text: str, separator: str) -> Iterator[TableRow]:
    is_spaces = not separator.strip(" ")  # A run of them is one separator.
    if '"' not in text and not is_spaces and _can_split_lines(text):  # Usual, and much faster.
        for line, row in enumerate(text.split("\n"), 1):
            if row:
                yield TableRow(line, row.split(separator, limits.MAX_ROWS))
        return
    padding = "" if is_spaces else " *+"
    cell_end = rf"(?={re.escape(separator)}|\n|\Z)"
    quoted = re.compile(f"{padding}{QUOTED_CELL}{padding}{cell_end}")
    plain = re.compile(f".*?{cell_end}")
    line, start, end = 1, 0, 0
    while found := _LINE.search(text, end):
        previous_start = start
        start = text.rfind("\n", 0, found.start()) + 1
        line += text.count("\n", previous_start, start)
        if '"' in found[0]:
            cells, end = _quoted_cells(text, start, separator, quoted, plain)
        else:
            end = found.end()
            cells = text[start:end].split(separator, limits.MAX_ROWS)
        if is_spaces:
            cells = [cell for cell in cells if cell]
        yield TableRow(line, cells)


def _quoted_cells(
    text: str, position: int, separator: str, quoted: re.Pattern[str], plain: re.Pattern[str]
) -> tuple[list[str], int]:
    """The cells of the row at `position`, and where it ends.

    Quotation marks count only around a whole cell. The `csv` module would take these out, and let
    a stray one swallow the rest of the file:

    >>> entries_of('HAMLET;"Ser ou não ser" é dele')
    [('HAMLET', '"Ser ou não ser" é dele')]
    """
    cells: list[str] = []
    while found := quoted.match(text, position) or plain.match(text, position):
        cells.append(found[1].replace('""', '"') if found.re is quoted else found[0])
        position = found.end()
        if position == len(text) or text[position] == "\n":
            break
        if len(cells) > limits.MAX_ROWS:
            raise limits.too_many_columns()
        position += len(separator)
    return cells, position
