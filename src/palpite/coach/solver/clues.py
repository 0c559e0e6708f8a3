"""Hard mode for whole lists: `games.scoring.ignored_clue` in a second, faster form."""

from functools import cache, lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Clue = tuple[int, Literal["place", "copies"], int]
"""A letter, and either a place that it must take or how many copies of it there must be."""

Clues = frozenset[Clue]

_CLUES_KEPT = 1 << 14
_LISTS_KEPT = 256


class HardMode:
    """Which of the encoded `guesses` may still be played."""

    def __init__(self, guesses: NDArray[np.uint8]) -> None:
        self._places = np.ascontiguousarray(guesses.T)
        self._guesses = guesses
        self._users = cache(self._find_users)
        self.clues = lru_cache(_CLUES_KEPT)(self._find_clues)
        self.allowed = lru_cache(_LISTS_KEPT)(self._find_allowed)

    def _find_clues(self, guess: int, code: int) -> Clues:
        """What later guesses must use, once this one has had these marks."""
        clues: list[Clue] = []
        revealed = []
        for place, letter in enumerate(self._guesses[guess].tolist()):
            code, mark = divmod(code, 3)
            if mark:
                revealed.append(letter)
                clues.append((letter, "copies", revealed.count(letter)))
            if mark == 2:
                clues.append((letter, "place", place))
        return frozenset(clues)

    def _find_allowed(self, clues: Clues) -> NDArray[np.intp]:
        usable = np.ones(len(self._guesses), np.bool_)
        for clue in clues:
            usable &= self._users(clue)
        return np.flatnonzero(usable)

    def _find_users(self, clue: Clue) -> NDArray[np.bool_]:
        letter, kind, number = clue
        found = self._places == letter
        users: NDArray[np.bool_] = (
            found[number].copy() if kind == "place" else found.sum(axis=0) >= number
        )
        return users
