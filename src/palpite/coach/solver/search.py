"""Branch and bound for the fewest guesses in all, with a breadth that widens pass by pass."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from math import inf

from palpite.coach.feedback import encode
from palpite.coach.solver.game_tree import SECOND, GameTree, OutOfWork, Position, WorkBudget
from palpite.coach.solver.vocabulary import Vocabulary
from palpite.games.hardword import TRIES_FOR_BOARDS

_LOWER_BOUNDS_KEPT = 500_000

TRIES = TRIES_FOR_BOARDS[1]

# Narrow passes come first: they cheapen the wide ones, and stand in if the work runs out.
_NORMAL_BREADTHS = (10, 100)
_HARD_BREADTHS = (4, 20, 250)  # Counting groups does not foresee hard mode's traps.
_EXACT_BREADTHS = (4, 20, inf)
_WORK_TO_FIND = 20 * SECOND
_WORK_TO_IMPROVE = 8 * SECOND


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


class Search:
    """Passes over positions, each of which starts from the best strategies of those before."""

    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self._best: dict[Position, tuple[float, int]] = {}  # A total, and the guess that gives it.
        self._lower_bounds: dict[Position, float] = {}  # Totals that this pass cannot beat.
        self._breadth = inf
        self._complete = True

    def explore(self, position: Position, breadth: float) -> bool:
        """Try `breadth` guesses at each position. True if no other could have done better."""
        self._lower_bounds.clear()
        self._breadth, self._complete = breadth, True
        self._total(position, inf)
        return self._complete

    def best_guess(self, position: Position) -> int | None:
        """The first guess of the best strategy found so far, if any finishes in time."""
        _lower, obvious = self._quick_bound(position)
        if obvious is None and position in self._best:
            return self._best[position][1]
        return obvious

    def _total(self, position: Position, budget: float) -> float:
        """The least total if it is under `budget`; if not, a lower bound of `budget` or more."""
        lower, obvious = self._quick_bound(position)
        lower = self._lower_bounds.get(position, lower)
        best = self._best[position][0] if position in self._best else inf
        if obvious is not None or lower >= min(budget, best):
            return min(lower, best)
        lower = best
        for rank, (guess, bound) in enumerate(self._tree.moves(position)):
            if bound >= min(budget, best):
                lower = min(lower, bound)
                break
            if rank >= self._breadth:
                self._complete = False
                break
            total = self._total_with(guess, bound, position, min(budget, best))
            lower = min(lower, total)
            if total < min(budget, best):
                best = total
                self._best[position] = total, guess
        if len(self._lower_bounds) > _LOWER_BOUNDS_KEPT:  # An exact search can run for hours.
            self._lower_bounds.clear()
        self._lower_bounds[position] = lower
        return lower

    def _total_with(self, guess: int, bound: int, position: Position, budget: float) -> float:
        """As `_total`, for one first guess: its bound, plus what each group costs above it."""
        total: float = bound
        open_groups = []
        # A lone answer always meets the bound, and so does a pair with two tries to spare.
        for group in self._tree.split(position, guess, least=min(3, position.tries)):
            lower, obvious = self._quick_bound(group)
            if obvious is None:
                lower = self._lower_bounds.get(group, lower)
                open_groups.append((group, lower))
            total += lower - (2 * len(group.answers) - 1)
            if total >= budget:
                break
        for group, lower in open_groups:
            if total >= budget:
                break
            total += self._total(group, budget - total + lower) - lower
        return total

    def _quick_bound(self, position: Position) -> tuple[float, int | None]:
        """A lower bound that costs no search, and a guess that reaches it, if one is obvious."""
        answers, tries, _clues = position
        if len(answers) > tries == 1:
            return inf, None
        if len(answers) <= 2:
            return 2 * len(answers) - 1, answers[0]
        return self._tree.quick_bound(answers, tries > 2)


@dataclass(frozen=True)
class Progress:
    """`done` of the `answers` are settled. `opener` is None while it is chosen."""

    opener: str | None
    done: int
    answers: int


class Planner:
    """From an opener to a whole strategy: it decides how widely to search, and for how long."""

    def __init__(
        self, words: Vocabulary, hard: bool, exact: bool, report: Callable[[Progress], None] | None
    ) -> None:
        self._words = words
        self._exact = exact
        quick_breadths = _HARD_BREADTHS if hard else _NORMAL_BREADTHS
        self._breadths = _EXACT_BREADTHS if exact else quick_breadths
        self._answers = tuple(range(words.answer_count))
        self._progress = Progress(None, 0, words.answer_count)
        self._work = WorkBudget(lambda: report(self._progress) if report else None)
        self._tree = GameTree(encode(words.folded), words.answer_count, hard, self._work)
        self._search = Search(self._tree)

    def promising_openers(self, most: int) -> list[int]:
        moves = self._tree.moves(Position(self._answers, TRIES))
        return [guess for guess, _bound in islice(moves, min(most, len(self._words.folded)))]

    def plan(self, opener: int | None) -> Strategy:
        start = Position(self._answers, TRIES)
        if opener is None:
            opener = self._best_guess(self._solve(start))
        spelling = cache(self._words.spelling)
        self._progress = Progress(spelling(opener), 0, len(start.answers))
        games: list[tuple[int, ...]] = [(opener,)] if opener in start.answers else []
        for group in self._tree.split(start, opener):
            games += [(opener, *rest) for rest in self._games(self._solve(group))]
            self._progress = replace(self._progress, done=len(games))
        games.sort(key=lambda game: game[-1])
        by_answer = {spelling(game[-1]): tuple(map(spelling, game)) for game in games}
        return Strategy(spelling(opener), by_answer, optimal=self._exact)

    def _solve(self, position: Position) -> Position:
        """Search `position`, and return it with any tries that had to be added to solve it."""
        while not self._find(position):
            position = position._replace(tries=position.tries + 1)
        with self._within(_WORK_TO_IMPROVE):
            for breadth in self._breadths:
                if self._search.explore(position, breadth):
                    break
        return position

    def _find(self, position: Position) -> bool:
        """Widen the search until it has any strategy, or none exists, or the work runs out."""
        breadth = 1
        complete = self._search.explore(position, breadth)  # Unlimited, so `_solve` ends.
        with self._within(_WORK_TO_FIND):
            while not complete and self._search.best_guess(position) is None:
                breadth *= 4
                complete = self._search.explore(position, breadth)
        return self._search.best_guess(position) is not None

    @contextmanager
    def _within(self, work: float) -> Iterator[None]:
        self._work.allow(inf if self._exact else work)
        with suppress(OutOfWork):
            yield
        self._work.allow(inf)

    def _best_guess(self, position: Position) -> int:
        guess = self._search.best_guess(position)
        assert guess is not None, "A strategy is only kept once all of its positions have one."
        return guess

    def _games(self, position: Position) -> Iterator[tuple[int, ...]]:
        guess = self._best_guess(position)
        if guess in position.answers:
            yield (guess,)
        for group in self._tree.split(position, guess):
            for rest in self._games(group):
                yield (guess, *rest)
