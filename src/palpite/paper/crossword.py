"""Laying words out as one connected crossword, in as small a rectangle as a short search finds.

The search is "ruin and recreate": take a few words out, and put back all that fit. Whenever every
word is in, it goes on in a smaller frame.

A set of cells is a bitboard: an integer with one bit for each cell. So `&` gives the cells that two
sets share, and a shift moves a whole set, which tries a word at every place at once.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

MAX_SIDE = 20

_ROW = MAX_SIDE + 1  # With a cell that stays empty, so that no word runs on into the next row.
_ACROSS, _DOWN = 1, _ROW  # From a cell's number to that of the next.
_STEPS = 3000  # Counted, not timed, so that the same words always give the same grid.
_STEPS_IN_A_FRAME = 600
_LONGEST_SHAPE = 2  # A frame's longer side, over its shorter.


class Placed(NamedTuple):
    word: str
    start: int  # The number of its first cell.
    step: int
    cells: int

    @property
    def row(self) -> int:
        return self.start // _ROW

    @property
    def column(self) -> int:
        return self.start % _ROW

    @property
    def is_across(self) -> bool:
        return self.step == _ACROSS

    def squares(self) -> list[tuple[int, int]]:
        """The row and the column of each letter."""
        return [divmod(self.start + place * self.step, _ROW) for place in range(len(self.word))]


def lay_out(words: Sequence[str], rng: Random) -> list[Placed]:
    """As many of these different words as can be joined, from row and column 0."""
    words = [word for word in words if len(word) <= MAX_SIDE]
    best: list[Placed] = []
    layout, frame = best, _rectangle(MAX_SIDE, MAX_SIDE)
    steps_left = _STEPS_IN_A_FRAME
    for _step in range(_STEPS):
        tried = _recreate(_ruin(layout, rng), words, frame, rng)
        # A step back now and then gets the search out of a dead end.
        if _letters(tried) >= _letters(layout) - rng.expovariate(1):
            layout = tried
        steps_left -= 1
        is_better = len(tried) >= len(best) and _merit(tried) > _merit(best)
        if is_better:
            best = _moved(tried, -min(p.row for p in tried), -min(p.column for p in tried))
        if (is_better and len(best) == len(words)) or steps_left == 0:
            layout, frame = _next_frame(best, len(words), rng)
            steps_left = _STEPS_IN_A_FRAME
    return best


def size_of(layout: Sequence[Placed]) -> tuple[int, int]:
    """Its rows and its columns."""
    squares = [square for placed in layout for square in placed.squares()] or [(0, 0)]
    rows, columns = zip(*squares, strict=True)
    return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def _merit(layout: list[Placed]) -> tuple[int, int]:
    rows, columns = size_of(layout)
    return len(layout), -rows * columns


def _letters(layout: list[Placed]) -> int:
    return sum(len(placed.word) for placed in layout)


def _next_frame(best: list[Placed], word_count: int, rng: Random) -> tuple[list[Placed], int]:
    """One of the largest frames that would beat `best`, with the part of it that lies inside."""
    rows, columns = size_of(best)
    longest = max((len(placed.word) for placed in best), default=0)
    sides = range(1, MAX_SIDE + 1)
    smaller = [
        (height, width)
        for height in sides
        for width in sides
        if height * width < rows * columns and longest <= width <= _LONGEST_SHAPE * height
    ]
    if len(best) < word_count or not smaller:
        return [], _rectangle(MAX_SIDE, MAX_SIDE)
    smaller.sort(key=lambda size: size[0] * size[1])
    height, width = rng.choice(smaller[-6:])
    inside = [p for p in best if all(y < height and x < width for y, x in p.squares())]
    return inside, _rectangle(height, width)


def _ruin(layout: list[Placed], rng: Random) -> list[Placed]:
    """Without a few words, nor any that only those held on."""
    rest = rng.sample(layout, max(len(layout) - rng.randint(2, 4), 0))
    if not rest:
        return []
    joined = [rest.pop()]
    for placed in joined:
        joined += [other for other in rest if other.cells & placed.cells]
        rest = [other for other in rest if not other.cells & placed.cells]
    return joined


def _recreate(layout: list[Placed], words: list[str], frame: int, rng: Random) -> list[Placed]:
    grid = _Grid(frame)
    for placed in layout:
        grid.add(placed)
    present = {placed.word for placed in layout}
    waiting = [word for word in words if word not in present]
    waiting.sort(key=lambda word: -len(word) * rng.uniform(0.5, 1.5))  # Long ones mostly first.
    for word in waiting:
        if found := grid.best_place(word, rng):
            grid.add(found)
    return grid.layout


class _Grid:
    def __init__(self, frame: int) -> None:
        self.layout: list[Placed] = []
        self._frame = frame
        self._with_letter: dict[str, int] = defaultdict(int)
        self._in_words = {_ACROSS: 0, _DOWN: 0}

    def add(self, placed: Placed) -> None:
        self.layout.append(placed)
        self._in_words[placed.step] |= placed.cells
        for place, letter in enumerate(placed.word):
            self._with_letter[letter] |= 1 << (placed.start + place * placed.step)

    def best_place(self, word: str, rng: Random) -> Placed | None:
        """By chance, among those where it crosses the most words, up to two."""
        starts = {step: self._starts(word, step) for step in rng.sample((_ACROSS, _DOWN), 2)}
        for crossings in (2, 1) if self.layout else (0,):
            for step, by_crossings in starts.items():
                if by_crossings[crossings]:
                    return _place(word, _any_of(by_crossings[crossings], rng), step)
        return None

    def _starts(self, word: str, step: int) -> tuple[int, int, int]:
        """The cells where it may start: all, those with a crossing, and those with two or more."""
        filled = self._in_words[_ACROSS] | self._in_words[_DOWN]
        side = _ACROSS + _DOWN - step
        # A new letter beside another would make a run that is no word.
        free = self._frame & ~(filled | filled << side | filled >> side)
        crossable = filled & ~self._in_words[step]
        starts = ~(filled << step | filled >> len(word) * step)  # Both its ends are open.
        once = twice = 0
        for place, letter in enumerate(word):
            crossing = (self._with_letter[letter] & crossable) >> place * step
            starts &= crossing | free >> place * step
            twice |= once & crossing
            once |= crossing
        return starts, starts & once, starts & twice


def _place(word: str, start: int, step: int) -> Placed:
    return Placed(word, start, step, sum(1 << (start + place * step) for place in range(len(word))))


def _moved(layout: list[Placed], down: int, right: int) -> list[Placed]:
    return [_place(each.word, each.start + down * _ROW + right, each.step) for each in layout]


def _rectangle(rows: int, columns: int) -> int:
    return sum(((1 << columns) - 1) << row * _ROW for row in range(rows))


def _any_of(cells: int, rng: Random) -> int:
    for _dropped in range(rng.randrange(cells.bit_count())):
        cells ^= 1 << cells.bit_length() - 1
    return cells.bit_length() - 1
