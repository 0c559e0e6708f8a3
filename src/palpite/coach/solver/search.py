"""Branch and bound for the fewest guesses in all, over the answers of a position."""

from math import inf

from palpite.coach.solver.game_tree import Board, Position

_FLOORS_KEPT = 500_000


class Search:
    """Passes over positions, each of which starts from the best strategies of those before."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._best: dict[Position, tuple[float, int]] = {}  # A total, and the guess that gives it.
        self._floors: dict[Position, float] = {}  # Totals that this pass cannot beat.
        self._breadth = inf
        self._complete = True

    def explore(self, position: Position, breadth: float) -> bool:
        """Try `breadth` guesses at each position. True if no other could have done better."""
        self._floors.clear()
        self._breadth, self._complete = breadth, True
        self._total(position, inf)
        return self._complete

    def best_guess(self, position: Position) -> int | None:
        """The first guess of the best strategy found so far, if any finishes in time."""
        _floor, obvious = self._glance(position)
        if obvious is None and position in self._best:
            return self._best[position][1]
        return obvious

    def _total(self, position: Position, budget: float) -> float:
        """The least total if it is under `budget`; if not, a floor that is not under it either."""
        floor, obvious = self._glance(position)
        floor = self._floors.get(position, floor)
        best = self._best[position][0] if position in self._best else inf
        if obvious is not None or floor >= min(budget, best):
            return min(floor, best)
        floor = best
        for rank, (guess, bound) in enumerate(self._board.moves(position)):
            if bound >= min(budget, best):
                floor = min(floor, bound)
                break
            if rank >= self._breadth:
                self._complete = False
                break
            total = self._total_with(guess, bound, position, min(budget, best))
            floor = min(floor, total)
            if total < min(budget, best):
                best = total
                self._best[position] = total, guess
        if len(self._floors) > _FLOORS_KEPT:  # An exact search can run for hours.
            self._floors.clear()
        self._floors[position] = floor
        return floor

    def _total_with(self, guess: int, bound: int, position: Position, budget: float) -> float:
        """As `_total`, for one first guess: its bound, plus what each group costs above it."""
        total: float = bound
        open_groups = []
        # A lone answer always meets the bound, and so does a pair with two tries to spare.
        for group in self._board.split(position, guess, least=min(3, position.tries)):
            floor, obvious = self._glance(group)
            if obvious is None:
                floor = self._floors.get(group, floor)
                open_groups.append((group, floor))
            total += floor - (2 * len(group.answers) - 1)
            if total >= budget:
                break
        for group, floor in open_groups:
            if total >= budget:
                break
            total += self._total(group, budget - total + floor) - floor
        return total

    def _glance(self, position: Position) -> tuple[float, int | None]:
        """A floor that costs no search, and a guess that reaches it, if one is obvious."""
        answers, tries, _clues = position
        if len(answers) > tries == 1:
            return inf, None
        if len(answers) <= 2:
            return 2 * len(answers) - 1, answers[0]
        return self._board.glance(answers, tries > 2)
