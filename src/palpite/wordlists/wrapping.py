"""Joining the lines of a definition that was wrapped, as in text copied from a PDF."""

import re
from collections.abc import Callable, Sequence

from palpite.wordlists.markup import MARKER, PAGE_NUMBER
from palpite.wordlists.separators import ANY_DASH
from palpite.wordlists.table import most, share

STOPS = (".", "!", "?", ";")
_AFTER_TERM = re.compile(rf"(?::| {ANY_DASH}| =) \S")
# "Núcleo: guarda" or "RAM (memória, rápida) - tem". An earlier mark would be the separator.
_TERM = re.compile(rf"(?:[^;|,:\t(]|\([^()]{{0,80}}\)){{1,70}}?{_AFTER_TERM.pattern}")
_TABBED = re.compile(r"[^\t]++\t")
_NAME = r"^((?:\d+[.)] |[A-Z]\. )?[A-ZÀ-Ý][\w'-]++(?: [\w(][\w'()-]*+){0,3}?)"
_BEFORE_STOP = re.compile(rf"{_NAME}\. (?=\S++ )", re.MULTILINE)  # "Duna. Monte de areia."
_BEFORE_CAPITAL = re.compile(rf"{_NAME} (?=[A-ZÀ-Ý][a-zà-ÿ]*+,? [a-zà-ÿ])", re.MULTILINE)
_ROW_OF_CELLS = re.compile(r"[^;|\t]*+[;|\t]\S")  # "rato;rói" is no prose.
_HEADING_STARTS = ("#", "//", "[")
_FEWEST_TERMS = 0.1  # As a share of the lines.
_FEWEST_PROSE_LINES = 0.25  # As a share of the others, which titles and headings are among.
_SHORTEST_FULL_LINE = 30
_FEWEST_WORDS_OF_PROSE = 4

Test = Callable[[str, list[str]], bool]  # Whether a line is more of the definition above it.


def unwrapped(text: str, lines: Sequence[str]) -> tuple[str, int | None]:
    r"""`text` with each definition on one line, and the number of the first line that was moved.

    A blank line takes the place of each, so that the others keep their numbers.

    >>> lines = ["Gato: animal que mia e que dorme o dia in-", "teiro.", "Rato: rói."]
    >>> unwrapped("\n".join(lines), lines)
    ('Gato: animal que mia e que dorme o dia inteiro.\n\nRato: rói.', 2)
    """
    if '"' not in text and _has_broken_cards(lines):
        return _join(text, _TABBED, lambda line, _card: "\t" not in line and line[0].islower())
    marked = share(_TERM.match(line) or _ROW_OF_CELLS.match(line) for line in lines)
    for term in (_BEFORE_STOP, _BEFORE_CAPITAL):
        is_usual = share(map(term.match, lines)) > max(marked, _FEWEST_TERMS)
        if is_usual and (found := _as_dictionary(text, term)):
            return found
    others = [line for line in lines if not _TERM.match(line)]
    prose = share(line[0].islower() or line.endswith(STOPS) for line in others)
    if len(lines) - len(others) < len(lines) * _FEWEST_TERMS or prose < _FEWEST_PROSE_LINES:
        return text, None
    ends_with_stop = text.rstrip().endswith(STOPS)
    return _join(text, _TERM, lambda line, above: _continues(line, above, ends_with_stop))


def _has_broken_cards(lines: Sequence[str]) -> bool:
    """Quizlet does not quote a definition of several lines, so phrases come between its words."""
    terms = [line.partition("\t")[0] for line in lines if "\t" in line]
    phrases = [line for line in lines if "\t" not in line and " " in line]
    return len(terms) > 1 and len(phrases) > 1 and not most(term.count(" ") > 1 for term in terms)


def _as_dictionary(text: str, term: re.Pattern[str]) -> tuple[str, int | None] | None:
    """With a tab after each term, if most lines turn out to be a term and whole sentences."""

    def continues(line: str, definition: list[str]) -> bool:
        is_prose = line.endswith(STOPS) or len(line) >= _SHORTEST_FULL_LINE
        return not definition[-1].endswith(STOPS) or (is_prose and not term.match(line))

    text, first_moved = _join(text, term, continues)
    lines = [line for line in text.split("\n") if line and not PAGE_NUMBER.fullmatch(line)]
    if len(lines) > 1 and most(term.match(line) and line.endswith(STOPS) for line in lines):
        return term.sub("\\1\t", text), first_moved
    return None


def _join(text: str, term: re.Pattern[str], continues: Test) -> tuple[str, int | None]:
    start, first_moved = None, None  # `start` is the line of the term being defined.
    lines = text.split("\n")
    groups = [[line.rstrip(" ").lstrip("\f")] for line in lines]
    for index, group in enumerate(groups):
        line = group[0].strip(" ")
        if PAGE_NUMBER.fullmatch(line) or not line.strip():  # It may go on over the page.
            continue
        starts_afresh = not lines[index - 1].strip() and not line[0].islower()
        if start is not None and not starts_afresh and continues(line, groups[start]):
            groups[start].append(line)
            group.clear()
            first_moved = first_moved or index + 1
        else:
            start = index if term.match(line) else None
    return "\n".join(map(joined, groups)), first_moved


def _continues(line: str, definition: list[str], ends_with_stop: bool) -> bool:
    """Whether `line` is more of the `definition` above it, rather than a word or a heading."""
    if len(definition[-1]) < _SHORTEST_FULL_LINE or _ROW_OF_CELLS.match(line):
        return False
    if line.startswith(_HEADING_STARTS) or line.endswith(":") or MARKER.match(line):
        return False
    is_unfinished = not definition[-1].endswith(STOPS)
    is_unlike_the_term = line[0].islower() and definition[0][:1].isupper()
    if _AFTER_TERM.search(line):  # Most likely the next term.
        return is_unfinished and is_unlike_the_term and ends_with_stop
    if line.endswith(STOPS) or len(line) >= _SHORTEST_FULL_LINE:
        return True
    follows_on = line[0].islower() and not definition[0][:1].islower()
    return is_unfinished and (follows_on or len(line.split()) >= _FEWEST_WORDS_OF_PROSE)


def joined(lines: list[str]) -> str:
    pieces = []
    for line in lines[:-1]:
        is_hyphenated = line.endswith(("-", "\xad")) and line[-2:-1].isalpha()
        pieces.append(line[:-1] if is_hyphenated else line + " ")
    return "".join(pieces + lines[-1:])
