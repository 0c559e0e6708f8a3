"""Hiding words in a square of letters, each exactly once."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from string import ascii_uppercase

Square = tuple[int, int]  # A row and a column.
Path = tuple[Square, ...]
Grid = dict[Square, str]

MAX_SIDE = 20
EASY = ((0, 1), (1, 0))  # A direction is a step down and a step to the right.
HARD = (*EASY, (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1))

_MIN_SIDE = 8
_SQUARES_FOR_A_LETTER = 1.8
_TRIES_AT_A_SIZE = 4
_REFILLS = 30
# Chance must not spell these for a class.
_RUDE = ("CU", "PUTA", "PUTO", "FODA", "BOSTA", "MERDA", "PORRA", "FUCK", "SHIT", "DICK", "CUNT")


@dataclass(frozen=True)
class WordSearch:
    side: int
    letters: Grid
    paths: dict[str, Path]  # Without the words that could not be hidden just once.


def hide(words: Sequence[str], directions: Sequence[Square], rng: Random) -> WordSearch:
    """These different words, in the smallest square that a few tries fill well."""
    words = sorted((word for word in words if len(word) <= MAX_SIDE), key=len, reverse=True)
    letter_count = sum(map(len, words))
    smallest = max(
        _MIN_SIDE, math.isqrt(int(letter_count * _SQUARES_FOR_A_LETTER)), *map(len, words)
    )
    best = WordSearch(0, {}, {})
    for side in range(min(smallest, MAX_SIDE), min(smallest + 3, MAX_SIDE) + 1):
        for _try in range(_TRIES_AT_A_SIZE):
            tried = _try_to_hide(words, side, directions, rng)
            if len(tried.paths) == len(words):
                return tried
            best = max(best, tried, key=lambda each: len(each.paths))
    return best


def _try_to_hide(
    words: list[str], side: int, directions: Sequence[Square], rng: Random
) -> WordSearch:
    grid: Grid = {}
    paths: dict[str, Path] = {}
    for word in words:
        # SOL is in GIRASSOL already, so another would be its second.
        found = _find([word], grid, directions)[word]
        path = next(iter(found), None) or _free_path(word, grid, side, directions, rng)
        if path:
            grid.update(zip(path, word, strict=True))
            paths[word] = path
    letters = _filled(grid, side, words, rng)

    def is_clear(word: str) -> bool:
        """Backwards inside another word, as AMOR is in ROMA, no solver is led to look for it."""
        others = _find([word], letters, HARD)[word] - {min(paths[word], paths[word][::-1])}
        unavoidable = [o for o in others if any(set(o) <= set(path) for path in paths.values())]
        return len(_find([word], letters, directions)[word]) == 1 and unavoidable == list(others)

    return WordSearch(side, letters, {word: path for word, path in paths.items() if is_clear(word)})


def _free_path(
    word: str, grid: Grid, side: int, directions: Sequence[Square], rng: Random
) -> Path | None:
    """The direction is drawn first, or most words would run the way that has the most room."""
    squares = list(product(range(side), range(side)))
    rng.shuffle(squares)
    for direction in rng.sample(directions, len(directions)):
        for start in squares:
            path = _path(start, direction, len(word))
            is_inside = all(0 <= number < side for number in path[-1])
            if is_inside and all(grid.get(s, x) == x for s, x in zip(path, word, strict=True)):
                return path
    return None


def _filled(grid: Grid, side: int, words: list[str], rng: Random) -> Grid:
    """Mostly with the words' own letters, so that they do not stand out."""
    pool = "".join(words) + ascii_uppercase
    letters = dict(grid)
    to_fill = [square for square in product(range(side), range(side)) if square not in grid]
    for _refill in range(_REFILLS):
        letters |= {square: rng.choice(pool) for square in to_fill}
        spelt = [
            path for paths in _find([*words, *_RUDE], letters, HARD).values() for path in paths
        ]
        to_fill = sorted({square for path in spelt for square in path if square not in grid})
        if not to_fill:
            break
    return letters


def _find(words: Sequence[str], grid: Grid, directions: Sequence[Square]) -> dict[str, set[Path]]:
    """Each path is given from its upper end, so that a palindrome counts once."""
    squares_with = defaultdict(list)
    for square, letter in grid.items():
        squares_with[letter].append(square)
    return {word: set(_paths_of(word, squares_with[word[0]], grid, directions)) for word in words}


def _paths_of(
    word: str, starts: list[Square], grid: Grid, directions: Sequence[Square]
) -> Iterator[Path]:
    for (row, column), (down, right) in product(starts, directions):
        if grid.get((row + down, column + right)) == word[1]:
            path = _path((row, column), (down, right), len(word))
            if "".join(grid.get(square, " ") for square in path) == word:
                yield min(path, path[::-1])


def _path(start: Square, direction: Square, length: int) -> Path:
    (row, column), (down, right) = start, direction
    return tuple((row + down * step, column + right * step) for step in range(length))
