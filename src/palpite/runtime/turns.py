"""Giving many callers' quick jobs turns on a few threads.

Python runs one thread at a time. With a thread for each phone of a school, most of the processor
would go on switching between them.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_STUCK_AFTER_SECONDS = 1.0  # Twice this, with the database's own patience, is less than a page's.
_MOST_SPARE_THREADS = 40


class Turns:
    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._spare = ThreadPoolExecutor(_MOST_SPARE_THREADS)
        self._begun = 0

    async def take(self, job: Callable[[], T]) -> T:
        """If the queue is stuck, as on a locked database, the job gets a thread of its own.

        In a queue that is only long it waits, since more threads would slow everybody.
        """
        context = copy_context()  # It has the caller's language.

        def begin() -> T:
            self._begun += 1
            return context.run(job)

        turn = self._threads.submit(begin)
        outcome = asyncio.wrap_future(turn)
        while not outcome.done():
            begun_before = self._begun
            await asyncio.wait([outcome], timeout=_STUCK_AFTER_SECONDS)
            # Only a job that has not begun can be cancelled.
            if self._begun == begun_before and turn.cancel():
                return await asyncio.wrap_future(self._spare.submit(context.run, job))
        return await outcome
