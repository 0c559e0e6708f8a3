"""The words that a secret could have been, judging by its shape alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import LETTERS
from palpite.words.entry import Entry
from palpite.words.letters import fold, show
from palpite.words.packed import PackedEntries

Indexes = NDArray[np.intp]
"""Some words of a pool, by their indexes in it."""

_LETTERS_PER_NUMBER = 9  # With the rank of a word among a million, they fit in 63 bits.


@dataclass(frozen=True)
class Pool:
    letters: NDArray[np.uint8]  # A row for each word, as `feedback.encode` gives it.
    had_secrets: bool  # False if one had to be added, as a friend's word may.
    _spellings: Sequence[str]
    _spelling_of: Indexes

    @classmethod
    def shaped_like(cls, secrets: Sequence[Entry], entries: Sequence[Entry]) -> "Pool":
        """The secrets, and the entries with letters and signs in the same places, once each."""
        own = [show(secret.word) for secret in secrets]
        width = len(own[0])
        listed = (
            entries.words() if isinstance(entries, PackedEntries) else [e.word for e in entries]
        )
        words = [word for word in listed if len(word) == width] + own
        cells = _fold_all(words) - np.uint32(ord("A"))
        is_letter = cells[-1] < LETTERS
        alike = np.flatnonzero(np.where(is_letter, cells < LETTERS, cells == cells[-1]).all(axis=1))
        letters = cells.astype(np.uint8).compress(is_letter, axis=1)
        kept = alike[_first_of_each(letters.take(alike, axis=0))]
        return cls(letters.take(kept, axis=0), bool(kept[-1] < len(words) - len(own)), words, kept)

    def __len__(self) -> int:
        return len(self.letters)

    def all_indexes(self) -> Indexes:
        return np.arange(len(self))

    def shown(self, index: int) -> str:
        return show(self._spellings[self._spelling_of[index]])


def sample(indexes: Indexes, most: int) -> Indexes:
    """At most `most` of `indexes`, evenly spread, so that advice is the same each time."""
    return indexes if len(indexes) <= most else indexes[np.arange(most) * len(indexes) // most]


def _fold_all(words: Sequence[str]) -> NDArray[np.uint32]:
    """A row of folded code points for each word. Each distinct character is folded only once."""
    points = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
    folded = np.zeros(int(points.max()) + 1, np.uint32)
    folded[points] = 1
    for point in np.flatnonzero(folded):
        folded[point] = ord(fold(chr(point)) or " ")
    return folded.take(points).reshape(len(words), -1)


def _first_of_each(rows: NDArray[np.uint8]) -> Indexes:
    """The indexes of the distinct rows, in order. Sorting numbers is far quicker than rows."""
    ranks = np.zeros(len(rows), np.int64)
    for number, column in enumerate(rows.T, 1):
        if number % _LETTERS_PER_NUMBER == 0:
            ranks = np.unique(ranks, return_inverse=True)[1]
        ranks = ranks * LETTERS + column
    return np.sort(np.unique(ranks, return_index=True)[1])
