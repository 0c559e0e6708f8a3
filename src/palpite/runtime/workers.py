"""A few low-priority processes for work that would stall other players' moves."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import BoundedSemaphore, Lock
from typing import ParamSpec, TypeVar

from palpite.errors import Unavailable
from palpite.i18n import _
from palpite.runtime import cores
from palpite.runtime.background import become_worker

_PROCESSES = min(max(os.cpu_count() or 1, 2), 4)  # Two at least: one long job must not block all.
_MAX_WAITING = 16  # Each holds one of the server's threads.

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._starting = Lock()
        self._places = BoundedSemaphore(_MAX_WAITING)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Wait for `job`'s result. Processes start when first needed, and again if one dies."""
        busy = Unavailable("busy", _("The server is busy. Try again in a moment."))
        if not self._places.acquire(blocking=False):
            raise busy
        try:
            return self._submit(job, *args, **kwargs).result()
        except BrokenExecutor as error:
            self.close()
            raise busy from error
        finally:
            self._places.release()

    def warm_up(self, job: Callable[[], object]) -> None:
        """If no process has started yet, start one on `job`, without waiting for it."""
        if self._pool is None:
            self._submit(job)

    def close(self) -> None:
        with self._starting:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def _submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with self._starting, cores.all_allowed():
            self._pool = self._pool or ProcessPoolExecutor(
                _PROCESSES, multiprocessing.get_context("spawn"), become_worker
            )
            return self._pool.submit(job, *args, **kwargs)
