"""Doing many callers' small jobs as one, so that they share a transaction and its disk sync."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic, sleep
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_BATCH = 200
_GATHERING_SECONDS = 0.025
_WELL_FILLED = 16  # A batch of so many jobs gains little from more.


class Batcher(Generic[Job, Result]):
    """A lone job runs at once. While jobs come close together, batches are spaced out to fill."""

    def __init__(self, run: Callable[[Sequence[Job]], Sequence[Result | Exception]]) -> None:
        self._run = run
        self._waiting: deque[tuple[Job, Future[Result]]] = deque()
        self._thread = ThreadPoolExecutor(1)
        self._next_start = 0.0

    def submit(self, job: Job) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()  # A caller that goes away cannot take it back.
        self._waiting.append((job, future))
        self._thread.submit(self._drain)
        return future

    def _drain(self) -> None:
        if not self._waiting:
            return
        sleep(max(self._next_start - monotonic(), 0))
        started = monotonic()
        batch = [self._waiting.popleft() for _job in range(min(len(self._waiting), _MAX_BATCH))]
        try:
            results = self._run([job for job, _future in batch])
        except Exception as error:
            results = [error] * len(batch)
        if 1 < len(batch) + len(self._waiting) < _WELL_FILLED:
            self._next_start = started + _GATHERING_SECONDS
        for (_job, future), result in zip(batch, results, strict=True):
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
