"""A pool of low-priority worker processes, for work that would stall other players' moves."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Lock, Thread
from typing import ParamSpec, TypeVar

from palpite.errors import Unavailable
from palpite.i18n import _

_PROCESSES = min(max(os.cpu_count() or 1, 2), 4)  # Two at least: one long job must not block all.
_MAX_WAITING = 50  # A whole class may ask at once. Past that, a refusal beats a long wait.

P = ParamSpec("P")
T = TypeVar("T")

_WINDOWS_BELOW_NORMAL = 0x4000


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._starting = Lock()
        self._waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Processes start when first needed, and again if one dies."""
        busy = Unavailable("busy", _("The server is busy. Try again in a moment."))
        if self._waiting >= _MAX_WAITING:
            raise busy
        pool = self._open_pool()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
        except BrokenExecutor as error:
            if self._pool is pool:  # Another job that it failed may have replaced it already.
                self._pool = None
            raise busy from error
        finally:
            self._waiting -= 1

    def warm_up(self, job: Callable[[], object]) -> None:
        """If no process has started yet, start one on `job`, without waiting for it."""
        if self._pool is None:
            self._open_pool().submit(job)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None

    def _open_pool(self) -> ProcessPoolExecutor:
        with self._starting:
            self._pool = self._pool or ProcessPoolExecutor(
                _PROCESSES, multiprocessing.get_context("spawn"), become_worker
            )
            return self._pool


def become_worker() -> None:
    """Yield the processor to the server, and leave Ctrl-C to it: it will close us."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(19)


def exit_with_parent() -> None:
    """A server that is killed outright cannot close its workers."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=wait_and_exit, daemon=True).start()
