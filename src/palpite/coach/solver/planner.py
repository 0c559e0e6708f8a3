"""From an opener to a whole strategy: how widely to search, and for how long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from math import inf

from palpite.coach.feedback import encode
from palpite.coach.solver.effort import SECOND, Effort, Exhausted
from palpite.coach.solver.game_tree import Board, Position
from palpite.coach.solver.search import Search
from palpite.coach.solver.strategy import Strategy
from palpite.coach.solver.vocabulary import Vocabulary
from palpite.games.hardword import TRIES_FOR_BOARDS

TRIES = TRIES_FOR_BOARDS[1]

# Narrow passes come first: they cheapen the wide ones, and stand in if the work runs out.
_NORMAL_BREADTHS = (10, 100)
_HARD_BREADTHS = (4, 20, 250)  # Counting groups does not foresee hard mode's traps.
_EXACT_BREADTHS = (4, 20, inf)
_WORK_TO_FIND = 20 * SECOND
_WORK_TO_IMPROVE = 8 * SECOND


@dataclass(frozen=True)
class Progress:
    """`done` of the `answers` are settled. `opener` is None while it is chosen."""

    opener: str | None
    done: int
    answers: int


class Planner:
    def __init__(
        self, words: Vocabulary, hard: bool, exact: bool, report: Callable[[Progress], None] | None
    ) -> None:
        self._words = words
        self._exact = exact
        quick_breadths = _HARD_BREADTHS if hard else _NORMAL_BREADTHS
        self._breadths = _EXACT_BREADTHS if exact else quick_breadths
        self._answers = tuple(range(words.answer_count))
        self._progress = Progress(None, 0, words.answer_count)
        self._effort = Effort(lambda: report(self._progress) if report else None)
        self._board = Board(encode(words.folded), words.answer_count, hard, self._effort)
        self._search = Search(self._board)

    def promising_openers(self, most: int) -> list[int]:
        moves = self._board.moves(Position(self._answers, TRIES))
        return [guess for guess, _bound in islice(moves, min(most, len(self._words.folded)))]

    def plan(self, opener: int | None) -> Strategy:
        start = Position(self._answers, TRIES)
        if opener is None:
            opener = self._best_guess(self._settle(start))
        spelling = cache(self._words.spelling)
        self._progress = Progress(spelling(opener), 0, len(start.answers))
        games: list[tuple[int, ...]] = [(opener,)] if opener in start.answers else []
        for group in self._board.split(start, opener):
            games += [(opener, *rest) for rest in self._games(self._settle(group))]
            self._progress = replace(self._progress, done=len(games))
        games.sort(key=lambda game: game[-1])
        by_answer = {spelling(game[-1]): tuple(map(spelling, game)) for game in games}
        return Strategy(spelling(opener), by_answer, optimal=self._exact)

    def _settle(self, position: Position) -> Position:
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
        complete = self._search.explore(position, breadth)  # Unlimited, so `_settle` ends.
        with self._within(_WORK_TO_FIND):
            while not complete and self._search.best_guess(position) is None:
                breadth *= 4
                complete = self._search.explore(position, breadth)
        return self._search.best_guess(position) is not None

    @contextmanager
    def _within(self, work: float) -> Iterator[None]:
        self._effort.allow(inf if self._exact else work)
        with suppress(Exhausted):
            yield
        self._effort.allow(inf)

    def _best_guess(self, position: Position) -> int:
        guess = self._search.best_guess(position)
        assert guess is not None, "A strategy is only kept once all of its positions have one."
        return guess

    def _games(self, position: Position) -> Iterator[tuple[int, ...]]:
        guess = self._best_guess(position)
        if guess in position.answers:
            yield (guess,)
        for group in self._board.split(position, guess):
            for rest in self._games(group):
                yield (guess, *rest)
