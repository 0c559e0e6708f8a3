"""The words that a secret could have been, judging by its shape alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import LETTERS
from palpite.words.entry import Entry
from palpite.words.letters import fold, show

Places = NDArray[np.intp]
"""Some words of a pool, by their places in it."""


@dataclass(frozen=True)
class Pool:
    words: Sequence[str]
    letters: NDArray[np.uint8]  # A row for each word, as `feedback.encode` gives it.

    @classmethod
    def shaped_like(cls, secrets: Sequence[Entry], entries: Sequence[Entry]) -> "Pool":
        """The secrets, and the entries with letters and signs in the same places, once each."""
        own = [show(secret.word) for secret in secrets]
        width = len(own[0])
        words = [entry.word for entry in entries if len(entry.word) == width] + own
        cells = _fold_all(words) - np.uint32(ord("A"))
        is_letter = cells[-1] < LETTERS
        alike = np.flatnonzero(np.where(is_letter, cells < LETTERS, cells == cells[-1]).all(axis=1))
        letters = cells.astype(np.uint8).compress(is_letter, axis=1)[alike]
        distinct = _first_of_each(letters)
        return cls([words[place] for place in alike[distinct].tolist()], letters[distinct])

    def everything(self) -> Places:
        return np.arange(len(self.words))

    def shown(self, place: int) -> str:
        return show(self.words[place])


def sample(places: Places, most: int) -> Places:
    """At most `most` of `places`, evenly spread, so that advice is the same each time."""
    return places if len(places) <= most else places[np.arange(most) * len(places) // most]


def _fold_all(words: Sequence[str]) -> NDArray[np.uint32]:
    """A row of folded code points for each word. Each distinct character is folded only once."""
    points = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
    folded = np.zeros(int(points.max()) + 1, np.uint32)
    folded[points] = 1
    for point in np.flatnonzero(folded):
        folded[point] = ord(fold(chr(point)) or " ")
    return folded.take(points).reshape(len(words), -1)


def _first_of_each(rows: NDArray[np.uint8]) -> Places:
    keys = np.ascontiguousarray(rows).view(f"V{rows.shape[1]}").ravel().tolist()
    first = dict(zip(reversed(keys), reversed(range(len(keys))), strict=True))
    return np.sort(np.fromiter(first.values(), np.intp))
