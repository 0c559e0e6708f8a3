"""What a teacher can ask of a sheet. The command's help needs only this, so it loads quickly."""

from dataclasses import dataclass
from typing import Literal

SheetName = Literal["crossword", "wordsearch", "bingo", "worksheet"]

MAX_CARDS = 500


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    sheet: SheetName = "worksheet"
    word_bank: bool = False
    large: bool = False
    harder: bool = False  # A word search has diagonals and reversed words too.
    list_words: bool = False  # A word search lists its words, rather than their hints.
    cards: int = 30
    variant: int = 1  # Another number gives another sheet of the same words.
