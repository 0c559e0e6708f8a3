"""Strategies that find every Hardword answer of a list in the fewest guesses."""

from collections.abc import Callable, Iterable

from palpite.coach.solver.search import TRIES, Planner, Progress, Strategy
from palpite.coach.solver.vocabulary import Vocabulary

__all__ = ["Progress", "Strategy", "rank_openers", "solve"]


def solve(
    answers: Iterable[str],
    guesses: Iterable[str],
    opener: str | None = None,
    *,
    length: int | None = None,
    hard: bool = False,
    exact: bool = False,
    progress: Callable[[Progress], None] | None = None,
) -> Strategy:
    """The strategy of the lowest total found, within six tries or as few more as it takes.

    `length` picks among answers of mixed lengths. `exact` lifts every limit on the search.
    Raises `BadInput` for lists or an opener that cannot be used.
    """
    words = Vocabulary(answers, guesses, length)
    first = None if opener is None else words.number_of(opener)
    return Planner(words, hard, exact, progress).plan(first)


def rank_openers(
    answers: Iterable[str],
    guesses: Iterable[str],
    count: int = 10,
    *,
    length: int | None = None,
    hard: bool = False,
    exact: bool = False,
    progress: Callable[[Progress], None] | None = None,
) -> list[Strategy]:
    """A strategy for each of the `count` openers that split the answers most, the best first."""
    planner = Planner(Vocabulary(answers, guesses, length), hard, exact, progress)
    strategies = map(planner.plan, planner.promising_openers(count))
    return sorted(strategies, key=lambda found: (max(found.worst, TRIES), found.total))
