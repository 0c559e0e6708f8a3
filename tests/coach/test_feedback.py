from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.coach.feedback import code_of, encode, feedback_row, feedback_table
from palpite.games.circular_list import CircularList
from palpite.games.hardword import LENGTHS
from palpite.games.scoring import score


def scored_by_the_game(guesses, answers):
    return [[code_of(score(CircularList(g), answer)) for answer in answers] for g in guesses]


@st.composite
def two_lists(draw):
    length = draw(st.sampled_from(LENGTHS))
    alphabet = draw(st.sampled_from(["AZ", "ABZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]))
    words = st.lists(st.text(alphabet, min_size=length, max_size=length), min_size=1, max_size=8)
    return draw(words), draw(words)


@given(two_lists())
def test_the_table_agrees_with_the_game(lists):
    guesses, answers = lists
    table = feedback_table(encode(guesses), encode(answers))
    assert table.tolist() == scored_by_the_game(guesses, answers)


def test_a_table_built_in_blocks_agrees_with_the_game():
    words = ["".join(letters) for letters in product("ABC", repeat=6)]
    table = feedback_table(encode(words), encode(words))
    assert table[::100].tolist() == scored_by_the_game(words[::100], words)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_highest_code_which_is_a_win_does_not_overflow(length):
    words = ["A" * length]
    assert feedback_table(encode(words), encode(words)).tolist() == scored_by_the_game(words, words)


def test_an_empty_list_gives_an_empty_table():
    assert feedback_table(encode(["CASA"]), encode([])).shape == (1, 0)
    assert feedback_table(encode([]), encode(["CASA"])).shape == (0, 1)


@given(st.lists(st.text("ABZ", min_size=11, max_size=11), min_size=1))
def test_a_row_agrees_with_the_game(words):
    expected = [code_of(score(CircularList(words[0]), word)) for word in words]
    assert feedback_row(encode(words)[0], encode(words)).tolist() == expected
