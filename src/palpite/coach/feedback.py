"""Hardword's scoring for whole lists at once: `games.scoring.score` in a second, faster form.

A row of marks is one number in base 3, whose digit of weight 3**i is the mark of letter i.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palpite.games.common import Mark

LETTERS = 26

Codes = NDArray[np.unsignedinteger[Any]]

_DIGITS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.EXACT: 2}
_CELLS_AT_ONCE = 1 << 19  # Few enough for the temporaries to stay in the processor's cache.


def encode(words: Sequence[str]) -> NDArray[np.uint8]:
    """Folded words of one length as rows of letters, from 0 for A to 25 for Z."""
    letters = np.frombuffer("".join(words).encode("ascii"), np.uint8) - np.uint8(ord("A"))
    return letters.reshape(len(words), len(words[0]) if words else 0)


def code_of(marks: Sequence[Mark]) -> int:
    return sum(_DIGITS[mark] * int(3**place) for place, mark in enumerate(marks))


def code_type(length: int) -> np.dtype[Any]:
    """The narrowest type that holds every code for words of this length."""
    return np.min_scalar_type(3**length - 1)


def feedback_table(guesses: NDArray[np.uint8], answers: NDArray[np.uint8]) -> Codes:
    """The code of each encoded guess (row) against each encoded answer (column).

    Columns are contiguous, so `table.T[some_answers]` is the quick way to take a part.
    """
    # What a letter adds to a code depends only on its places in the guess and in the answer.
    # Few sets of places occur, so each pair is scored once and the table is a sum of copies.
    length = guesses.shape[1]
    guess_sets, guess_set_of = _numbered(_places(guesses))
    answer_places = _places(answers)
    answer_sets, answer_set_of = _numbered(answer_places)
    shares = _shares(guess_sets, answer_sets[:, None], length)
    table = np.zeros((len(answers), len(guesses)), code_type(length))
    step = 1 + _CELLS_AT_ONCE // (len(guesses) + 1)
    for letter in range(LETTERS):
        words_with = np.flatnonzero(answer_places[letter])
        sets, set_of = _numbered(answer_set_of[letter, words_with])
        rows = shares[sets].take(guess_set_of[letter], axis=1)
        for start in range(0, len(words_with), step):
            table[words_with[start : start + step]] += rows[set_of[start : start + step]]
    return table.T


def feedback_row(guess: NDArray[np.uint8], words: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """A row of `feedback_table`, which takes ten times as long over one guess and a long list."""
    columns = np.ascontiguousarray(words.T)
    misses = columns != guess[:, None]
    codes = np.zeros(len(words), np.uint32)
    for letter in set(guess.tolist()):
        unclaimed = ((columns == letter) & misses).sum(axis=0, dtype=np.uint8)
        for place in np.flatnonzero(guess == letter).tolist():
            present = misses[place] & (unclaimed > 0)
            unclaimed -= present
            codes += (np.uint8(2) * ~misses[place] + present) * np.uint32(3**place)
    return codes


def _places(words: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """For each letter (row) and word (column), a bit for each place where the word has it."""
    places = np.zeros((LETTERS, len(words)), np.uint16)
    for place, letters in enumerate(words.T):
        places[letters, np.arange(len(words))] |= 1 << place
    return places


def _numbered(values: NDArray[np.uint16]) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """The different values, and each value's index among them: `np.unique` without the sort."""
    occurs = np.bincount(values.ravel()) > 0
    return np.flatnonzero(occurs).astype(np.uint16), occurs.cumsum(dtype=np.uint16).take(values) - 1


def _shares(in_guess: NDArray[np.uint16], in_answer: NDArray[np.uint16], length: int) -> Codes:
    """What one letter adds to the code, given its places in the guess and in the answer."""
    exact, misplaced = in_guess & in_answer, in_guess & ~in_answer
    unclaimed = np.bitwise_count(in_answer & ~in_guess)
    shares = np.zeros(exact.shape, code_type(length))
    for place in range(length):
        present = (misplaced >> place) & 1 & (unclaimed > 0)
        unclaimed = unclaimed - present
        shares += (2 * ((exact >> place) & 1) + present).astype(shares.dtype) * 3**place
    return shares
