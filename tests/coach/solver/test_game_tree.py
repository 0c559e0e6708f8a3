from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.coach.feedback import code_of, encode
from palpite.coach.solver.game_tree import HardMode, count_groups
from palpite.games.circular_list import CircularList
from palpite.games.scoring import Row, ignored_clue, score

WORDS = ["".join(word) for word in product("ABC", repeat=5)]
words = st.sampled_from(WORDS)


@given(words, st.lists(words, max_size=3))
def test_the_guesses_allowed_are_those_that_the_game_allows(answer, played):
    rows = [Row(guess, score(CircularList(guess), answer)) for guess in played]
    hard = HardMode(encode(WORDS))
    clues = frozenset().union(*(hard.clues(WORDS.index(r.word), code_of(r.marks)) for r in rows))
    allowed = [WORDS[guess] for guess in hard.allowed(clues)]
    assert allowed == [word for word in WORDS if not ignored_clue(word, rows)]


@pytest.mark.parametrize(("dtype", "limit"), [(np.uint8, 3**5), (np.uint32, 3**11)])
@pytest.mark.parametrize("rows", [1, 2, 18, 72, 73, 255, 600])
def test_each_column_counts_its_different_codes(rows, dtype, limit):
    codes = np.random.default_rng(rows).integers(limit, size=(rows, 1000), dtype=dtype)
    assert count_groups(codes).tolist() == [len(set(column)) for column in codes.T.tolist()]
