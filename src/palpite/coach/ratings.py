"""Rating a move for skill and for luck, from 0 to 100, in the same way in both games."""

from typing import Any

from numpy.typing import NDArray

FULL = 100
EVEN_LUCK = 50
GOOD_SKILL = 85  # Above this, the difference from the best move is not worth a sentence.


def skill(gain: float, best_gain: float) -> int:
    """How much of the best move's gain a move had, both counted from a wasted turn."""
    return FULL if gain >= best_gain else round(FULL * max(gain, 0) / (best_gain or 1))


def luck(secrets: NDArray[Any], costs: NDArray[Any], actual: float) -> int:
    """The share of secrets that would have cost more than the real one. Ties count half.

    Each outcome of the move has its number of `secrets`, and its cost.
    """
    worse, equal = secrets[costs > actual].sum(), secrets[costs == actual].sum()
    return round(FULL * float((worse + equal / 2) / secrets.sum()))
