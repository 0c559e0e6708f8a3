"""What a Hardword guess is worth before its colours are known."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from palpite.coach.feedback import Codes, feedback_table
from palpite.coach.pool import Places, sample

_MOST_SECRETS = 400  # On all boards together. Of more than this, an even sample is scored.


def gains(
    words: NDArray[np.uint8], guesses: Places, boards: Sequence[Places], *, must_solve: bool
) -> NDArray[np.float64]:
    """For each guess, the bits it should reveal plus its chance of being right, over all boards.

    A board is its possible secrets. With no try to spare, only being right counts.
    """
    samples = [sample(board, _MOST_SECRETS // len(boards)) for board in boards]
    table = feedback_table(words[guesses], words[np.concatenate(samples)])
    ends = np.cumsum([len(part) for part in samples])
    total, sure = np.zeros(len(guesses)), np.zeros(len(guesses), bool)
    for board, codes in zip(boards, np.split(table, ends[:-1], axis=1), strict=True):
        chances = np.zeros(len(words))
        chances[board] = 1 / len(board)
        total += chances[guesses] + (0 if must_solve else _bits(codes))
        sure |= chances[guesses] == 1
    # A word that is certain has to be played some time, and the sooner it is, the more it tells.
    return np.where(sure, total.max(), total).round(9)


def outcomes(guess: NDArray[np.uint8], words: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """A row of `feedback_table`, which takes ten times as long over one guess and a long list."""
    columns = np.ascontiguousarray(words.T)
    misses = columns != guess[:, None]
    codes = np.zeros(len(words), np.uint32)
    for letter in set(guess.tolist()):
        unclaimed = ((columns == letter) & misses).sum(axis=0, dtype=np.uint8)
        for place in np.flatnonzero(guess == letter).tolist():
            present = misses[place] & (unclaimed > 0)
            unclaimed -= present
            codes += (np.uint8(2) * ~misses[place] + present) * np.uint32(3**place)
    return codes


def _bits(codes: Codes) -> NDArray[np.float64]:
    """The entropy of each row."""
    rows, width = codes.shape
    ordered = np.sort(codes.astype(np.uint32, order="C"), axis=1)
    opens_group = np.ones(codes.shape, bool)
    opens_group[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(opens_group)
    shares = np.diff(starts, append=codes.size) / width
    return np.bincount(starts // width, -shares * np.log2(shares), rows).astype(np.float64)
