"""The game tree: positions, the guesses worth trying at each, and where they lead.

Words are numbers here: their indexes in the list of guesses, which starts with the answers.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from math import inf
from operator import itemgetter
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import Codes, feedback_table

_CELLS_AT_ONCE = 1 << 19  # Keeps the temporaries small and in the processor's cache.
_MOST_BYTES_TO_COMPARE = 72  # In a column. Comparing is quadratic, but has the lower constant.

_FEW_ANSWERS = 20  # Among more, a guess that tells them all apart is too rare to look for first.
_SCORES_KEPT = 1 << 24
_QUICK_BOUNDS_KEPT = 1 << 16


SECOND = 1_000_000_000
"""The work of about a second. The weights below are nanoseconds, from a profile."""


class OutOfWork(Exception):
    """The work allowed has been done."""


class WorkBudget:
    """Counts work with no clock, so that a search gives the same result on any machine."""

    def __init__(self, heartbeat: Callable[[], None]) -> None:
        self._heartbeat = heartbeat
        self._spent = 0
        self._next_beat = SECOND // 4
        self._limit = inf

    def allow(self, work: float) -> None:
        """From now on, raise `OutOfWork` once this much more has been spent."""
        self._limit = self._spent + work

    def spend_on_split(self, answers: int) -> None:
        self._spend(20_000 + 1_000 * answers)

    def spend_on_scores(self, cells: int) -> None:
        self._spend(100_000 + 2 * cells)

    def _spend(self, work: int) -> None:
        self._spent += work
        if self._spent > self._next_beat:
            self._next_beat = self._spent + SECOND // 4
            self._heartbeat()
        if self._spent > self._limit:
            raise OutOfWork


def count_groups(codes: Codes) -> Codes:
    """How many different codes each column has. A row is an answer, and a column a guess.

    Most of the search's time goes here.
    """
    rows, columns = codes.shape
    count = _by_comparing if rows * codes.itemsize <= _MOST_BYTES_TO_COMPARE else _by_sorting
    groups = np.empty(columns, np.min_scalar_type(rows + 1))  # The caller may add one.
    step = 1 + _CELLS_AT_ONCE // rows
    for start in range(0, columns, step):
        groups[start : start + step] = count(codes[:, start : start + step])
    return groups


def _by_comparing(codes: Codes) -> Codes:
    is_first = np.ones(codes.shape, np.bool_)
    for row in range(1, len(codes)):
        is_first[row:] &= codes[row:] != codes[row - 1]
    groups: Codes = is_first.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return groups


def _by_sorting(codes: Codes) -> Codes:
    ordered = codes.T.astype(np.uint32, order="C")  # NumPy sorts 32 bits with SIMD, but not 8.
    ordered.sort()
    steps: Codes = (ordered[:, 1:] != ordered[:, :-1]).sum(axis=1, dtype=np.uint32)
    return steps + 1


Clue = tuple[int, Literal["place", "copies"], int]
"""A letter, and either a place that it must take or how many copies of it there must be."""

Clues = frozenset[Clue]

_CLUES_KEPT = 1 << 14
_LISTS_KEPT = 256


class HardMode:
    """Which guesses hard mode allows: `games.scoring.ignored_clue` for whole encoded lists."""

    def __init__(self, guesses: NDArray[np.uint8]) -> None:
        self._places = np.ascontiguousarray(guesses.T)
        self._guesses = guesses
        self._satisfying = cache(self._find_satisfying)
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
            usable &= self._satisfying(clue)
        return np.flatnonzero(usable)

    def _find_satisfying(self, clue: Clue) -> NDArray[np.bool_]:
        letter, kind, number = clue
        found = self._places == letter
        satisfying: NDArray[np.bool_] = (
            found[number].copy() if kind == "place" else found.sum(axis=0) >= number
        )
        return satisfying


class Position(NamedTuple):
    """The answers still possible, the tries left, and what hard mode demands of a guess."""

    answers: tuple[int, ...]
    tries: int
    clues: Clues = frozenset()


class GameTree:
    """The moves of one pair of lists. Totals count the guesses of all of a position's answers."""

    def __init__(self, guesses: NDArray[np.uint8], answers: int, hard: bool, work: WorkBudget):
        self._table = feedback_table(guesses, guesses[:answers]).T
        self._hard = HardMode(guesses) if hard else None
        self._every_guess = np.arange(len(guesses))
        self._work = work
        self._scores = lru_cache(_SCORES_KEPT // len(guesses))(self._score)
        self.quick_bound = lru_cache(_QUICK_BOUNDS_KEPT)(self._quick_bound)

    def split(self, position: Position, guess: int, least: int = 1) -> list[Position]:
        """The positions of `least` answers or more that `guess` can lead to, smallest first."""
        self._work.spend_on_split(len(position.answers))
        codes = self._table[:, guess].data
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for answer in position.answers:
            if answer != guess:
                groups[codes[answer]].append(answer)
        following = []
        for group in sorted([each for each in groups.values() if len(each) >= least], key=len):
            clues = position.clues
            if self._hard and len(group) > 2:  # Fewer are just played in turn, which is allowed.
                clues |= self._hard.clues(guess, codes[group[0]])
            following.append(Position(tuple(group), position.tries - 1, clues))
        return following

    def moves(self, position: Position) -> Iterator[tuple[int, int]]:
        """Each guess that may help, with a lower bound on its total, lowest first.

        At best, one answer of each group is found by the next guess and the rest by the one
        after: three guesses an answer, less one a group, and one more if this guess can win.
        """
        guesses, scores = self._scores(position.answers, position.clues)
        size = len(position.answers)
        useless = 1 if position.tries > 2 else size - 1
        for score in range(int(scores.max()), useless, -1):
            for guess in guesses[scores == score].tolist():
                yield guess, 3 * size - score

    def _score(self, answers: tuple[int, ...], clues: Clues) -> tuple[NDArray[np.intp], Codes]:
        """The guesses allowed, and the groups that each makes, plus one if it can win."""
        guesses, codes = self._every_guess, self._table.take(answers, axis=0)
        if self._hard and clues:
            guesses = self._hard.allowed(clues)
            codes = codes.take(guesses, axis=1)
        self._work.spend_on_scores(codes.size)
        scores = count_groups(codes)
        scores[guesses.searchsorted(answers)] += 1
        return guesses, scores

    def _quick_bound(self, answers: tuple[int, ...], third_try: bool) -> tuple[int, int | None]:
        """A lower bound on the total, and one of `answers` that reaches it, if one plainly does.

        Most small positions end here, without a look at the other guesses.
        """
        size = len(answers)
        if size > _FEW_ANSWERS:
            return 2 * size - 1, None
        pick = itemgetter(*answers)
        leaves_one_pair = None
        for guess in answers:
            groups = len(set(pick(self._table[:, guess].data)))
            if groups == size:
                return 2 * size - 1, guess
            if groups == size - 1 and third_try:
                leaves_one_pair = guess
        return 2 * size, leaves_one_pair
