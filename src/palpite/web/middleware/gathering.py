"""Letting a busy lesson's requests in by groups.

A processor forgets the server's code within milliseconds of rest, so a request that comes alone
costs about three times as much as one that follows another. A group's moves also share one commit.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

BEAT_SECONDS = 0.06
_CROWDED_FOR_SECONDS = 0.2
_WELL_FILLED = 16  # A group of so many gains little from more.


class Gathering:
    """A lone player never waits. While requests overlap, each waits for the next beat."""

    def __init__(self, app: ASGIApp, endings: tuple[str, ...]) -> None:
        """It acts on the paths that have one of these `endings`."""
        self.app, self._endings = app, endings
        self._present = 0
        self._crowded_until = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith(self._endings):
            await self.app(scope, receive, send)
            return
        now = asyncio.get_running_loop().time()
        if self._present:
            self._crowded_until = now + _CROWDED_FOR_SECONDS
        self._present += 1
        try:
            if now < self._crowded_until and self._present <= _WELL_FILLED:
                await asyncio.sleep(BEAT_SECONDS - now % BEAT_SECONDS)
            await self.app(scope, receive, send)
        finally:
            self._present -= 1
