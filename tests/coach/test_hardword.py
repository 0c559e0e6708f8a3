from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palpite.coach.hardword import overlooked_clues
from palpite.games.circular_list import CircularList
from palpite.games.scoring import score
from tests.coach.playing import hardword

WORDS = st.text("ABCD", min_size=4, max_size=4)


@pytest.mark.parametrize(
    ("secret", "earlier", "guess", "sentence"),
    [
        ("GATO", "PURO", "RUMO", "This guess used letters you knew were absent: R, U."),
        ("GATO", "PURO", "SOLA", "You already knew that O goes in position 4."),
        ("GATO", "OLHE", "OSSO", "You already knew that O does not go in position 1."),
        ("GATO", "OLHE", "FITA", "It left out O, which you knew was in the word."),
        ("GATO", "OSSO", "BOLO", "You already knew that the word has only one O."),
        ("BOLO", "OSSO", "GATO", "You already knew that the word has O at least 2 times."),
    ],
)
def test_each_kind_of_overlooked_clue_is_named(secret, earlier, guess, sentence):
    rows = hardword(secret, earlier).boards[0].rows
    assert list(map(str, overlooked_clues(guess, rows))) == [sentence]


@given(WORDS, st.lists(WORDS, min_size=1, max_size=2))
def test_no_clue_is_overlooked_just_when_the_guess_could_be_the_secret(secret, earlier):
    rows = hardword(secret, " ".join(earlier)).boards[0].rows
    for guess in map("".join, product("ABCD", repeat=4)):
        fits = all(score(CircularList(row.word), guess) == row.marks for row in rows)
        assert fits == (not overlooked_clues(guess, rows))
