"""Positions, and what a guess does to one.

Words are numbers here: their places in the list of guesses, which starts with the answers.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import Codes, feedback_table
from palpite.coach.solver.clues import Clues, HardMode
from palpite.coach.solver.effort import Effort
from palpite.coach.solver.groups import count_groups

_FEW_ANSWERS = 20  # Among more, a guess that tells them all apart is too rare to look for first.
_SCORES_KEPT = 1 << 24
_GLANCES_KEPT = 1 << 16


class Position(NamedTuple):
    """The answers still possible, the tries left, and what hard mode demands of a guess."""

    answers: tuple[int, ...]
    tries: int
    clues: Clues = frozenset()


class Board:
    """The moves of one pair of lists. Totals count the guesses of all of a position's answers."""

    def __init__(self, guesses: NDArray[np.uint8], answers: int, hard: bool, effort: Effort):
        self._table = feedback_table(guesses, guesses[:answers]).T
        self._hard = HardMode(guesses) if hard else None
        self._every_guess = np.arange(len(guesses))
        self._effort = effort
        self._scores = lru_cache(_SCORES_KEPT // len(guesses))(self._score)
        self.glance = lru_cache(_GLANCES_KEPT)(self._glance)

    def split(self, position: Position, guess: int, least: int = 1) -> list[Position]:
        """The positions of `least` answers or more that `guess` can lead to, smallest first."""
        self._effort.spend_on_split(len(position.answers))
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
        """Each guess that may help, with a total that it cannot beat, lowest first.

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
        self._effort.spend_on_scores(codes.size)
        scores = count_groups(codes)
        scores[guesses.searchsorted(answers)] += 1
        return guesses, scores

    def _glance(self, answers: tuple[int, ...], third_try: bool) -> tuple[int, int | None]:
        """A total that cannot be beaten, and one of `answers` that reaches it, if one plainly does.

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
