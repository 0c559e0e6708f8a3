"""The quick routes that a whole school takes at once."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Any, TypeVar

from fastapi import Request

from palpite.web.routes.dependencies import services_of

T = TypeVar("T")


def in_turn(route: Callable[..., T]) -> Callable[..., Awaitable[T]]:
    """For a route that takes `request`. FastAPI would give each call a thread."""

    @wraps(route)
    async def take_a_turn(request: Request, **others: Any) -> T:
        return await services_of(request).turns.take(partial(route, request=request, **others))

    return take_a_turn
