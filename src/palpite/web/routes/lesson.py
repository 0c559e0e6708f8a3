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

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = ThreadPoolExecutor(3)


def in_turn(route: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    """Not for a route that may wait for a worker process, since it would hold up a whole school."""

    @wraps(route)
    async def take_a_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        context = copy_context()  # It has the visitor's language.
        turn = _THREADS.submit(lambda: context.run(route, *args, **kwargs))
        return await asyncio.wrap_future(turn)

    return take_a_turn
