"""Joining the lines of a definition that was wrapped, as in text copied from a PDF."""

import re
from collections.abc import Sequence

from palpite.wordlists.markup import MARKER, PAGE_NUMBER
from palpite.wordlists.separators import ANY_DASH
from palpite.wordlists.table import share

_AFTER_TERM = re.compile(rf"(?::| {ANY_DASH}| =) \S")
# "Núcleo: guarda" or "RAM (memória, rápida) - tem". An earlier mark would be the separator.
_TERM = re.compile(rf"(?:[^;|,:\t(]|\([^()]{{0,80}}\)){{1,70}}?{_AFTER_TERM.pattern}")
_ROW_OF_CELLS = re.compile(r"[^;|\t]*+[;|\t]\S")  # "rato;rói" is no prose.
_HEADING_STARTS = ("#", "//", "[")
STOPS = (".", "!", "?", ";")
_FEWEST_TERMS = 0.1  # As a share of the lines.
_FEWEST_PROSE_LINES = 0.25  # As a share of the others, which titles and headings are among.
_SHORTEST_FULL_LINE = 30
_FEWEST_WORDS_OF_PROSE = 4


def may_be_wrapped(lines: Sequence[str]) -> bool:
    """Whether a sample has terms with their definitions, and other lines that read like prose."""
    others = [line for line in lines if not _TERM.match(line)]
    has_terms = len(lines) - len(others) >= len(lines) * _FEWEST_TERMS
    prose = share(line[0].islower() or line.endswith(STOPS) for line in others)
    return has_terms and prose >= _FEWEST_PROSE_LINES


def join_wrapped(text: str) -> tuple[str, int | None]:
    r"""`text` with each definition on one line, and the number of the first line that was moved.

    A blank line takes the place of each, so that the others keep their numbers.

    >>> join_wrapped("Gato: animal que mia e que dorme o dia in-\nteiro.\nRato: rói.")
    ('Gato: animal que mia e que dorme o dia inteiro.\n\nRato: rói.', 2)
    """
    lines = text.split("\n")
    ends_with_stop = text.rstrip().endswith(STOPS)
    start, first_moved = None, None  # `start` is the line of the term being defined.
    groups = [[line] for line in lines]
    for index, line in enumerate(lines):
        line = line.strip()
        if start is not None and _continues(line, groups[start], ends_with_stop):
            groups[start].append(line)
            groups[index] = []
            first_moved = first_moved or index + 1
        elif not PAGE_NUMBER.fullmatch(line):  # A definition may go on over the page.
            start = index if _TERM.match(line) else None
    return "\n".join(map(joined, groups)), first_moved


def _continues(line: str, definition: list[str], ends_with_stop: bool) -> bool:
    """Whether `line` is more of the `definition` above it, rather than a word or a heading."""
    above = definition[-1].rstrip()
    if not line or len(above) < _SHORTEST_FULL_LINE or _ROW_OF_CELLS.match(line):
        return False
    if line.startswith(_HEADING_STARTS) or line.endswith(":") or MARKER.match(line):
        return False
    is_unfinished = not above.endswith(STOPS)
    is_unlike_the_term = line[0].islower() and not definition[0][:1].islower()
    if _AFTER_TERM.search(line):  # Most likely the next term.
        return (
            is_unfinished and is_unlike_the_term and ends_with_stop and definition[0][0].isupper()
        )
    if line.endswith(STOPS) or len(line) >= _SHORTEST_FULL_LINE:
        return True
    return is_unfinished and (is_unlike_the_term or len(line.split()) >= _FEWEST_WORDS_OF_PROSE)


def joined(lines: list[str]) -> str:
    pieces = []
    for line in lines[:-1]:
        line = line.rstrip()
        is_hyphenated = line.endswith(("-", "\xad")) and line[-2:-1].isalpha()
        pieces.append(line[:-1] if is_hyphenated else line + " ")
    return "".join(pieces + lines[-1:])
