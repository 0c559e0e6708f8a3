"""Keeping the server's threads on one core, while its workers use them all. Only on Linux.

Python runs one thread at a time, so a second core adds little. It mostly makes each change of
thread fetch the same data into another core's cache.
"""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def keep_to_one() -> None:
    """For this thread and all that it starts. Any core, so that several servers spread out."""
    if _ALLOWED:
        _run_on({random.choice(list(_ALLOWED))})


@contextmanager
def all_allowed() -> Iterator[None]:
    """Start a process in this block, or it would inherit the server's one core."""
    before = _in_use()
    _run_on(_ALLOWED)
    try:
        yield
    finally:
        _run_on(before)


def _in_use() -> set[int]:
    if sys.platform == "linux":
        return os.sched_getaffinity(0)
    return set()


def _run_on(cores: set[int]) -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # A container may forbid it, which only costs speed.
            os.sched_setaffinity(0, cores)


_ALLOWED = _in_use()
