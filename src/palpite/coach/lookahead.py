"""A Forca player that tries its likeliest letters by playing each game to its end.

The commonest letter is not always the best: it may leave a family such as ?ATO, whose members
take more errors to tell apart than the player has left.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import LETTERS

MOST_WORDS = 400  # Beyond this there is no time to look ahead, and a sample would mislead.
_BREADTH = 6
_LOSS = 20  # What a lost game costs, counted in errors.


@dataclass(frozen=True)
class Outlook:
    """Letters are numbers from 0 for A. A gain is the cost saved beside a certain miss."""

    best: int
    holders: list[int]  # How many of the words have each letter.
    gains: dict[int, float]


def look_ahead(
    words: NDArray[np.uint8], tried: Collection[int], lives: int, also: Iterable[int] = ()
) -> Outlook:
    """Weigh the likeliest untried letters, and `also` those, for encoded and distinct `words`."""
    holders = count_holders(words)
    untried = (letter for letter in range(LETTERS) if holders[letter] and letter not in tried)
    likeliest = sorted(untried, key=lambda letter: -holders[letter])
    options = [*likeliest[:_BREADTH], *also]
    if len(words) > MOST_WORDS:
        gains = {letter: float(holders[letter]) for letter in options}
    else:
        games, everyone = _Games(words), (1 << len(words)) - 1
        wasted = len(words) + games.cost(everyone, lives - 1, likeliest)
        gains = {
            letter: wasted - games.cost_of(letter, everyone, lives, likeliest) for letter in options
        }
    return Outlook(max(likeliest[:_BREADTH], key=lambda letter: gains[letter]), holders, gains)


def count_holders(words: NDArray[np.uint8]) -> list[int]:
    present = np.zeros(len(words), np.uint32)
    for column in words.T:
        present |= np.uint32(1) << column
    return [int(np.count_nonzero(present & (1 << letter))) for letter in range(LETTERS)]


def places_of(letter: int, words: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """For each word, a bit for each place where it has `letter`: what playing it would show."""
    bits = np.uint64(1) << np.arange(words.shape[1], dtype=np.uint64)
    return np.asarray((words == letter) @ bits)


class _Games:
    """Plays out every secret at once. A set of words is an integer with a bit for each."""

    def __init__(self, words: NDArray[np.uint8]) -> None:
        self._holders = [0] * LETTERS
        self._showings: list[dict[int, int]] = [{} for _letter in range(LETTERS)]
        self._costs: dict[tuple[int, int], int] = {}
        for number, word in enumerate(words.tolist()):
            places: dict[int, int] = {}
            for place, letter in enumerate(word):
                places[letter] = places.get(letter, 0) | 1 << place
            for letter, shown in places.items():
                self._holders[letter] |= 1 << number
                self._showings[letter][shown] = self._showings[letter].get(shown, 0) | 1 << number

    def cost(self, words: int, lives: int, letters: list[int]) -> int:
        """The errors and losses, over all `words`, of always playing the commonest letter."""
        if not lives:
            return _LOSS * words.bit_count()
        if words.bit_count() < 2:
            return 0
        if (words, lives) not in self._costs:
            letters = [letter for letter in letters if words & self._holders[letter]]
            commonest = max(letters, key=lambda letter: (words & self._holders[letter]).bit_count())
            self._costs[words, lives] = self.cost_of(commonest, words, lives, letters)
        return self._costs[words, lives]

    def cost_of(self, first: int, words: int, lives: int, letters: list[int]) -> int:
        """The same, when the letter `first` is played before the others."""
        letters = [letter for letter in letters if letter != first]
        misses = words & ~self._holders[first]
        total = misses.bit_count() + self.cost(misses, lives - 1, letters)
        for showing in self._showings[first].values():
            if hits := words & showing:
                total += self.cost(hits, lives, letters)
        return total
