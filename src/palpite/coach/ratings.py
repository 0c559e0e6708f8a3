"""Skill and luck, which mean the same in both games."""

from typing import Any

from numpy.typing import NDArray

FULL = 100
EVEN_LUCK = 50
GOOD_SKILL = 85  # Above this, the difference from the best move is not worth a sentence.


def skill(gain: float, best_gain: float) -> int:
    """How much of the best move's gain a move had, both counted from a wasted turn."""
    return FULL if gain >= best_gain else round(FULL * max(gain, 0) / (best_gain or 1))


def luck(secrets: NDArray[Any], troubles: NDArray[Any], actual: float) -> int:
    """The share of secrets that would have left more trouble than the real one. Ties count half.

    Each outcome of the move has its number of `secrets`, and its trouble.
    """
    worse, equal = secrets[troubles > actual].sum(), secrets[troubles == actual].sum()
    return round(FULL * float((worse + equal / 2) / secrets.sum()))
