"""Anki's clozes: "Open the {{c1::window::janela}}" gives a word, and a sentence with a blank."""

import re
from typing import NamedTuple

from palpite.words.lists import limits

CLOZE_START = r"\{\{c\d[\d,]{0,20}::"

_INNERMOST = re.compile(rf"{CLOZE_START}((?:(?!\{{\{{c\d|\}}\}}).)*+)\}}\}}", re.DOTALL)
_BLANK = "___"


class Cloze(NamedTuple):
    word: str
    sentence: str
    tip: str  # What Anki shows in the blank, if anything.


def clozes_in(note: str, budget: limits.Budget) -> list[Cloze]:
    """One for each hidden text. Its sentence shows the others, and clozes may be nested.

    >>> [cloze.sentence for cloze in clozes_in("{{c1::Rio {{c2::Negro}}}} é rio", limits.Budget())]
    ['Rio ___ é rio', '___ é rio']
    """
    clozes: dict[str, Cloze] = {}
    while contents := _INNERMOST.findall(note):
        for content in contents:
            word, _colons, tip = content.partition("::")
            if word not in clozes:
                clozes[word] = Cloze(word, _sentence(note, word, budget), tip)
        note = _opened(note, budget)
    return list(clozes.values())


def _sentence(note: str, hidden: str, budget: limits.Budget) -> str:
    while _INNERMOST.search(note):
        note = _opened(note, budget, hidden)
    return note


def _opened(note: str, budget: limits.Budget, hidden: str | None = None) -> str:
    """`note` with the text of its innermost clozes, or a blank for that which is `hidden`."""

    def shown(cloze: re.Match[str]) -> str:
        word = cloze[1].partition("::")[0]
        return _BLANK if word == hidden else word

    budget.spend(len(note))  # A note with many clozes is written out many times.
    return _INNERMOST.sub(shown, note)
