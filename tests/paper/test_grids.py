"""Each grid is read back here as a solver would read it."""

import re
from itertools import product
from random import Random

import pytest

from palpite.paper import crossword, word_search
from palpite.site import calendar
from palpite.words.letters import comparable

AWKWARD = ["SOL", "GIRASSOL", "AMOR", "ROMA", "ARARA", "OVO", "MP3", "ANA", "BANANA"]


def sample(count, seed):
    """From a committed season, which no change to the glossary alters."""
    words = {comparable(day["forca"][0].word) for day in calendar.built_in("pt")[0].days}
    return Random(seed).sample(sorted(word for word in words if len(word) > 2), count)


@pytest.mark.parametrize("words", [sample(8, 1), sample(20, 2), sample(30, 3), AWKWARD], ids=len)
def test_a_crossword_is_one_piece_and_each_run_of_letters_is_a_word(words):
    layout, letters = crossword.lay_out(words, Random(1)), {}
    for placed in layout:
        for square, letter in zip(placed.squares(), placed.word, strict=True):
            assert letters.setdefault(square, letter) == letter
    side = range(crossword.MAX_SIDE)
    rows = ["".join(letters.get((row, column), " ") for column in side) for row in side]
    lines = rows + ["".join(column) for column in zip(*rows, strict=True)]
    assert sorted(re.findall(r"\S\S+", " ".join(lines))) == sorted(words)
    reached = [next(iter(letters))]
    for row, column in reached:
        beside = {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
        reached += beside & letters.keys() - set(reached)
    assert len(reached) == len(letters)
    height, width = crossword.size_of(layout)
    assert len(letters) / (height * width) > 0.38


def times_in(hidden, word, directions):
    paths = set()
    for (row, column), (down, right) in product(hidden.letters, directions):
        path = [(row + down * step, column + right * step) for step in range(len(word))]
        if "".join(hidden.letters.get(square, " ") for square in path) == word:
            paths.add(frozenset(path))
    return len(paths)


@pytest.mark.parametrize("directions", [word_search.EASY, word_search.HARD], ids=len)
@pytest.mark.parametrize("seed", range(5))
def test_a_word_search_has_each_word_once(directions, seed):
    for words in (sample(20, seed), [*AWKWARD[:-2], "PE"]):
        hidden = word_search.hide(words, directions, Random(seed))
        assert {word: times_in(hidden, word, directions) for word in words} == dict.fromkeys(
            words, 1
        )
        assert (hidden.paths.keys(), len(hidden.letters)) == (set(words), hidden.side**2)


def test_a_word_that_another_holds_twice_cannot_be_hidden():
    assert list(word_search.hide(["ANA", "BANANA"], word_search.EASY, Random(1)).paths) == [
        "BANANA"
    ]
