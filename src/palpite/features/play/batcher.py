"""Running many callers' jobs as one batch, so that they share a transaction and its disk sync."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from palpite.errors import Unavailable

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_BATCH = 200


class Batcher(Generic[Job, Result]):
    """A lone job runs at once. Those that come together, or during a batch, make the next one."""

    def __init__(self, run: Callable[[Sequence[Job]], Sequence[Result | Exception]]) -> None:
        self._run = run
        self._waiting: deque[tuple[Job, asyncio.Future[Result]]] = deque()
        self._thread = ThreadPoolExecutor(1)
        self._draining: asyncio.Task[None] | None = None

    async def submit(self, job: Job) -> Result:
        """A caller that goes away does not take its job back."""
        future: asyncio.Future[Result] = asyncio.Future()
        self._waiting.append((job, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            size = min(len(self._waiting), _MAX_BATCH)
            await self._run_batch([self._waiting.popleft() for _job in range(size)])

    async def _run_batch(self, batch: list[tuple[Job, asyncio.Future[Result]]]) -> None:
        jobs = [job for job, _future in batch]
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._run, jobs))
        except Exception as error:
            if isinstance(error, Unavailable):  # Those behind would wait as long again to hear it.
                batch += self._waiting
                self._waiting.clear()
            results = [error] * len(batch)
        for (_job, future), result in zip(batch, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
