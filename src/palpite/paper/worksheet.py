"""The worksheet: a clue and letter boxes for each word."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from palpite.games.forca import Forca
from palpite.i18n import _
from palpite.words.entry import Entry
from palpite.words.letters import letters_of


class Question(NamedTuple):
    entry: Entry
    clue: str
    blanks: str  # A `*` for each letter, with the word's spaces, digits and signs.


def questions(entries: Sequence[Entry], rng: Random) -> list[Question]:
    return [Question(entry, clue_of(entry, rng), Forca(entry).view().masked) for entry in entries]


def clue_of(entry: Entry, rng: Random) -> str:
    """A word with no hint is given with its letters jumbled."""
    if entry.safe_clue:
        return entry.safe_clue
    letters = letters_of(entry.word)
    jumbled = "".join(rng.sample(letters, len(letters)))
    if jumbled == letters:
        jumbled = letters[1:] + letters[0]
    return str(_("Unscramble: {letters}", letters=jumbled))
