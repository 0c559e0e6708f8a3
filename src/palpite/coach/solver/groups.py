"""How many groups each guess splits some answers into: most of the search's time goes here."""

import numpy as np

from palpite.coach.feedback import Codes

_CELLS_AT_ONCE = 1 << 19  # Keeps the temporaries small and in the processor's cache.
_MOST_BYTES_TO_COMPARE = 72  # In a column. Comparing is quadratic, but has the lower constant.


def count_groups(codes: Codes) -> Codes:
    """How many different codes each column has. A row is an answer, and a column a guess."""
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
