"""A strategy, told as the game that it plays against each answer."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Strategy:
    """`games` gives each answer's guesses, from the opener to the answer itself.

    `optimal` means that an exact search made it. Without one it may still be the best.
    """

    opener: str
    games: Mapping[str, tuple[str, ...]]
    optimal: bool

    @property
    def total(self) -> int:
        return sum(map(len, self.games.values()))

    @property
    def average(self) -> float:
        return self.total / len(self.games)

    @property
    def worst(self) -> int:
        return max(map(len, self.games.values()))
