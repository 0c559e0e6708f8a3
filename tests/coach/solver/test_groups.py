import numpy as np
import pytest

from palpite.coach.solver.groups import count_groups


@pytest.mark.parametrize(("dtype", "limit"), [(np.uint8, 3**5), (np.uint32, 3**11)])
@pytest.mark.parametrize("rows", [1, 2, 18, 72, 73, 255, 600])
def test_each_column_counts_its_different_codes(rows, dtype, limit):
    codes = np.random.default_rng(rows).integers(limit, size=(rows, 1000), dtype=dtype)
    assert count_groups(codes).tolist() == [len(set(column)) for column in codes.T.tolist()]
