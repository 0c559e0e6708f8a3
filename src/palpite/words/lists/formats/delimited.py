"""Text with a row on each line: finding its separator and cutting it into cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from palpite.i18n import _
from palpite.words.lists import limits
from palpite.words.lists.markers import EMPHASIS, SENDER, SEPARATED_MARKER
from palpite.words.lists.model import UnclearLayout
from palpite.words.lists.table import Table, TableRow, collect, sample, share

# In order of preference. No word contains one of the first three, but a title may have the others.
_NEVER_IN_WORDS = ("\t", ";", "|")
_DASH = " - "
_SEPARATORS = (*_NEVER_IN_WORDS, ",", ":", _DASH, " -> ", "=>", "\u2192", "=")
SEPARATOR = re.compile("|".join(map(re.escape, _SEPARATORS)))

# Word processors lengthen some of a list's dashes as it is typed, and leave others.
# After a word, a space on one side is enough to tell a dash from a hyphen.
_ANY_DASH = "[-\u2013\u2014]"
_FIRST_DASH = re.compile(
    rf"^(.*?)(?: {_ANY_DASH} |(?<=[^\W\d]{{2}})(?:{_ANY_DASH} | {_ANY_DASH}(?=\w)))", re.MULTILINE
)
_BRACKETED_HINT = re.compile(
    rf"^((?:(?!{SEPARATOR.pattern}|(?<=.){_ANY_DASH} ).){{2,70}}?)"
    r"\(((?:[^()\t\n]|\([^()\n]*+\))++)\)[.,;]? *$",
    re.MULTILINE,
)
_NO_BREAK_SPACE = re.compile("\xa0")
_GAP = "  "  # Between columns that were lined up by eye.
_WORD_THEN_HYPHENATED = re.compile(r"\w+ \S+[-_]\S+")  # ALGORITMO SEQUENCIA-DE-PASSOS
_NAMED = {"tab": "\t", "\\t": "\t", "space": " ", "none": None}
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_LINE = re.compile(r"\S.*")
_QUOTED = r'"((?:[^"]++|"")*+)"'
_NOT_SEPARATING = re.compile(rf"{_QUOTED}|(?<=\d)[,:](?=\d)")
_ASIDE = re.compile(r"#+ |//|\[.*\]$|[^:]*:$")  # Comments and headings have no separator to show.
_EXCEL_DIRECTIVE = re.compile(r'"?sep=(.)"?(?=\n)')


def read_delimited(text: str, chosen: str | None) -> Table:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    if directive := _EXCEL_DIRECTIVE.match(text):
        text, chosen = text[directive.end() :], chosen or directive[1]
    lines = _sample_lines(text)
    if chosen is None and not _is_original(lines):
        text, lines = _undressed(text, lines)
    separator = _detect(lines) if chosen is None else _named(chosen)
    if separator == _DASH:
        text = _FIRST_DASH.sub(rf"\1{_DASH}", text)
    rows = collect(_rows(text, separator or "\n"))
    return Table(rows, None if separator == "\t" else separator)


def _sample_lines(text: str) -> list[str]:
    lines = [line[0] for line in islice(_LINE.finditer(text), limits.MAX_ROWS + 1)]
    if len(lines) > limits.MAX_ROWS and '"' not in text:  # A quoted cell may take several lines.
        raise limits.too_many_entries()
    return [line.rstrip() for line in sample(lines)]


def _is_original(lines: Sequence[str]) -> bool:
    return bool(lines) and lines[0].isdecimal() and all(";" in line for line in lines[1:])


def _undressed(text: str, lines: list[str]) -> tuple[str, list[str]]:
    """The text and its sample, rid of the habits that hide where the word starts and ends."""
    for habit, plain, least in (
        (_NO_BREAK_SPACE, " ", 0),
        (SENDER, "", 0),
        (EMPHASIS, r"\2", 0.5),
        (SEPARATED_MARKER, "• ", 0.5),
        (_BRACKETED_HINT, r"\1\t\2", 0.5),
    ):
        if share(habit.search(line[:1000]) for line in lines) > least:
            text = habit.sub(plain, text)
            lines = _sample_lines(text)
    return text, lines


def _named(chosen: str) -> str | None:
    if not chosen or set(chosen) & set('"\r\n'):
        message = _("The separator cannot be empty, a quotation mark or a line break.")
        raise UnclearLayout("bad_separator", message)
    return _NAMED.get(chosen.lower(), chosen)


def _detect(lines: Sequence[str]) -> str | None:
    if _is_original(lines):
        return ";"
    if lines and lines[0].isdecimal():
        lines = lines[1:]
    lines = [line for line in lines if not _ASIDE.match(line)]
    votes = Counter(map(_vote, lines))
    favourite = max(_SEPARATORS, key=votes.__getitem__)
    if votes[favourite] * 2 >= max(len(lines), 1):
        return favourite
    # Either few words have a hint, or there is one word a line.
    favourite = max(_NEVER_IN_WORDS, key=votes.__getitem__)
    if votes[favourite]:
        return favourite
    if len(lines) > 3 and share(map(_WORD_THEN_HYPHENATED.fullmatch, lines)) > 0.7:
        return " "
    return _GAP if share(_GAP in line for line in lines) > 0.5 else None


def _vote(line: str) -> str | None:
    """The line's first separator, since the word comes first and hints are full of punctuation."""
    line = _FIRST_DASH.sub(rf"\1{_DASH}", _NOT_SEPARATING.sub("x", line[:1000]))
    found = [*SEPARATOR.finditer(line)]
    # Prose puts a space after its punctuation: "Olá, mundo;saudação" is cut at the semicolon.
    tight = [mark for mark in found if mark[0] == "\t" or " " not in line[mark.start() :][:2]]
    return (tight or found)[0][0] if found else None


def _rows(text: str, separator: str) -> Iterator[TableRow]:
    spaces = not separator.strip(" ")  # A run of them is one separator.
    padding = "" if spaces else " *+"
    quoted = re.compile(rf"{padding}{_QUOTED}{padding}(?={re.escape(separator)}|\n|\Z)")
    plain = re.compile(rf".*?(?={re.escape(separator)}|\n|\Z)")
    number, counted, position = 1, 0, 0
    while found := _LINE.search(text, position):
        start = text.rfind("\n", 0, found.start()) + 1
        number += text.count("\n", counted, start)
        counted, position = start, found.end()
        if '"' in found[0]:
            cells, position = _quoted_cells(text, start, separator, quoted, plain)
        else:
            cells = text[start:position].split(separator, limits.MAX_ROWS)
        yield TableRow(number, [*filter(None, cells)] if spaces else cells)


def _quoted_cells(
    text: str, position: int, separator: str, quoted: re.Pattern[str], plain: re.Pattern[str]
) -> tuple[list[str], int]:
    """The cells of the row at `position`, and where it ends.

    Quotation marks count only around a whole cell. The `csv` module would take those out of
    `HAMLET;"Ser ou não ser" é dele`, and let a stray one swallow the rest of the file.
    """
    cells: list[str] = []
    while found := quoted.match(text, position) or plain.match(text, position):
        cells.append(found[1].replace('""', '"') if found.re is quoted else found[0])
        position = found.end()
        if text[position : position + 1] in ("\n", ""):
            break
        if len(cells) > limits.MAX_ROWS:
            raise limits.too_many_columns()
        position += len(separator)
    return cells, position
