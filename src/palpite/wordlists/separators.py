"""Guessing what separates the columns of a list in plain text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from palpite.wordlists.table import most, share

DASH = " - "
ANY_DASH = "[-\u2013\u2014]"
JUDGED_LENGTH = 1000  # Of a longer line, only the start is looked at.

# In order of preference. No word contains one of the first three, but a title may have the others.
_NEVER_IN_WORDS = ("\t", ";", "|")
_SEPARATORS = (*_NEVER_IN_WORDS, ",", ":", DASH, " -> ", "=>", "\u2192", "=")
SEPARATOR = re.compile("|".join(map(re.escape, _SEPARATORS)))

QUOTED_CELL = r'"((?:[^"]++|"")*+)"'  # "diz ""miau""; só"
_BETWEEN_DIGITS = r"(?<=\d)[,:](?=\d)"  # 3,14 or 10:30
_HTML = r"<\w[^<>\t]*+>|&(?:nbsp|amp|lt|gt|quot|#\d+);|\[sound:"  # <p style="color:red">
_IN_BRACKETS = r"\([^()\t]*+\)"  # "pay (a bill, a fine)"
_NOT_SEPARATING = re.compile(f"{QUOTED_CELL}|{_BETWEEN_DIGITS}|{_HTML}|{_IN_BRACKETS}")
_NO_ENTRY = re.compile(r"#+ |//|\[.*\]$|[^:]*:$|\d+$")  # "# Aula 1", "[Aves]", "Aves:" or a count

# After a word, a space on one side is enough to tell a dash from a hyphen: "gato- mia".
_HALF_SPACED_DASH = rf"(?<=[^\W\d]{{2}})(?:{ANY_DASH} | {ANY_DASH}(?=\w))"
_FIRST_DASH = re.compile(rf"^(.*?)(?: {ANY_DASH} |{_HALF_SPACED_DASH})", re.MULTILINE)

# Quizlet lets its user make one up: "gato///mia".
_MADE_UP = re.compile(r"[^,:=*]*?[\w).?!] ?([/\\#@*~=<>%$&^:-]{2,9}+)(?!//) ?[^\s,]")
_MADE_UP_SHARE = 0.8

_WORD_THEN_HYPHENATED = re.compile(r"\w+ \S+[-_]\S+")  # ALGORITMO SEQUENCIA-DE-PASSOS
_FEWEST_HYPHENATED_LINES = 4
_HYPHENATED_SHARE = 0.7
_GAP = "  "

_SIGN = r"[\t,;:|/\\#@*~=<>%$&^_\u2013\u2014-]"
_MARK = re.compile(rf" ?{_SIGN}++ ?")
_INSIDE_WORDS = ("-", "/", "_")
# After a word and between cards. With these, two cards are enough to tell.
_USUAL_MARKS = (("\t", ";"), (",", ";"), (" - ", ";"), (" - ", "; "))


def guess_separator(lines: Sequence[str]) -> str | None:
    """The separator of a sample of lines, or None for a word on each.

    >>> guess_separator(["# Aula 1", "gato: mia, dorme", "rato: rói; corre"])
    ':'
    """
    if looks_original(lines):
        return ";"
    lines = [line for line in lines if not _NO_ENTRY.match(line)]
    votes = Counter(map(_first_separator, lines))
    favourite = max(_SEPARATORS, key=lambda separator: votes[separator])
    usual = favourite if votes[favourite] * 2 >= max(len(lines), 1) else None
    if usual in _NEVER_IN_WORDS:
        return usual
    # Where few words have a hint, one vote is enough for a mark that no word contains.
    rare = max(_NEVER_IN_WORDS, key=lambda separator: votes[separator])
    if separator := _made_up_separator(lines) or usual or (votes[rare] and rare):
        return separator
    hyphenated = share(map(_WORD_THEN_HYPHENATED.fullmatch, lines))
    if len(lines) >= _FEWEST_HYPHENATED_LINES and hyphenated > _HYPHENATED_SHARE:
        return " "
    return _GAP if most(_GAP in line for line in lines) else None  # They were lined up by eye.


def commonest_separator(lines: Sequence[str]) -> str | None:
    """For lines that have no hints, and so no punctuation of prose: the mark on most of them.

    >>> commonest_separator(["Turma: 8A", "Brum, Iara; 4101", "Lemos, Otávio; 4102"])
    ';'
    """
    bare = [re.sub(QUOTED_CELL, "x", line[:JUDGED_LENGTH]) for line in lines]
    votes = Counter(mark for mark in (*_NEVER_IN_WORDS, ",") for line in bare if mark in line)
    return max(votes, key=lambda mark: votes[mark], default=None)


def looks_original(lines: Sequence[str]) -> bool:
    """Whether a count is followed by lines that all have a semicolon."""
    return len(lines) > 0 and lines[0].isdecimal() and all(";" in line for line in lines[1:])


def with_plain_dashes(text: str) -> str:
    """`text` with each line's first dash as `DASH`: word processors lengthen only some of them.

    >>> with_plain_dashes("guarda-chuva\u2013 abre")
    'guarda-chuva - abre'
    """
    return _FIRST_DASH.sub(rf"\1{DASH}", text)


def _first_separator(line: str) -> str | None:
    """A line votes for its first, since the word comes first and hints are full of punctuation.

    But prose puts a space after its marks, so one without any is the likelier separator.

    >>> _first_separator("gato: mia, dorme; caça"), _first_separator("Olá, mundo;saudação")
    (':', ';')
    """
    line = _NOT_SEPARATING.sub("x", line[:JUDGED_LENGTH])
    marks = list(SEPARATOR.finditer(with_plain_dashes(line)))
    for mark in marks:
        if mark[0] == "\t" or " " not in mark.string[mark.start() : mark.start() + 2]:
            return mark[0]
    return marks[0].group() if marks else None


def _made_up_separator(lines: Sequence[str]) -> str | None:
    """The same run of signs after the word of nearly every line.

    >>> guess_separator(["gato///mia, dorme", "rato///rói, corre"])
    '///'
    """
    found = [_MADE_UP.match(line[:JUDGED_LENGTH]) for line in lines]
    runs = Counter(run[1] for run in found if run and DASH not in run[0])
    for run, count in runs.most_common(1):
        if count > 1 and count >= len(lines) * _MADE_UP_SHARE:
            return run
    return None


def split_cards(line: str) -> tuple[list[str], str] | None:
    """The cards of a line in which two marks take turns, and the mark after each word.

    >>> split_cards("gato,mia; dorme;rato,rói;pato,nada")
    (['gato,mia; dorme', 'rato,rói', 'pato,nada'], ',')
    """
    marks = [mark for mark in _MARK.findall(line[:JUDGED_LENGTH]) if mark not in _INSIDE_WORDS]
    if not marks:
        return None
    after_word = marks[0]
    before_words = Counter(mark for mark, following in pairwise(marks) if following == after_word)
    del before_words[after_word]
    if not before_words:
        return None
    [(between_cards, count)] = before_words.most_common(1)
    fewest = 1 if (after_word, between_cards) in _USUAL_MARKS else 2
    if count < fewest or count * 2 < marks.count(after_word):
        return None
    cards: list[list[str]] = []
    for piece in line.removesuffix(between_cards.rstrip(" ")).split(between_cards):
        if after_word in piece or not cards:
            cards.append([piece])
        else:  # The hint had the mark in it.
            cards[-1].append(piece)
    return [between_cards.join(card) for card in cards], after_word
