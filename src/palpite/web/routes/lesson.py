"""The few threads that a lesson's quick routes share.

Python runs one thread at a time. With a thread for each phone of a school, most of the processor
would go on switching between them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from typing import ParamSpec, TypeVar

from fastapi.concurrency import run_in_threadpool

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = ThreadPoolExecutor(3)
_LONGEST_WAIT_SECONDS = 2.0  # With the database's own patience, it is less than a page's.


def in_turn(route: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    """If the threads are stuck, as on a locked database, a request soon gets one of its own."""

    @wraps(route)
    async def take_a_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        context = copy_context()  # It has the visitor's language.
        turn = _THREADS.submit(lambda: context.run(route, *args, **kwargs))
        outcome = asyncio.wrap_future(turn)
        await asyncio.wait([outcome], timeout=_LONGEST_WAIT_SECONDS)
        if turn.cancel():  # Only one that has not begun can be cancelled.
            return await run_in_threadpool(route, *args, **kwargs)
        return await outcome

    return take_a_turn
