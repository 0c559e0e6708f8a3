"""Keeping connections that say nothing from using up the files that a process may have open."""

import asyncio
import sys

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

PATIENCE_SECONDS = 15.0
_OPEN_FILES = 10_240  # The most that macOS allows. The usual 1,024 is too few for 400 phones.


def allow_many() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class TimeoutProtocol(H11Protocol):
    """Uvicorn closes a connection only if it idles after an answer. This closes any that stalls.

    No option does that, so this relies on Uvicorn's own class, and its version is bounded.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._body_bytes = 0
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # An upload may be slow. Headers that trickle in are no progress.
        if self.conn.their_state is h11.SEND_BODY:
            self._body_bytes += len(data)
        super().data_received(data)

    def _progress(self) -> tuple[object, ...]:
        return self.cycle, self._body_bytes, self.transport.get_write_buffer_size()

    def _is_our_turn(self) -> bool:
        return bool(self.cycle) and not self.cycle.more_body and not self.cycle.response_started

    def _check_later(self) -> None:
        self._next_check = self.loop.call_later(PATIENCE_SECONDS, self._check, self._progress())

    def _check(self, earlier: tuple[object, ...]) -> None:
        if self not in self.connections:  # It became a WebSocket, which has its own pings.
            return
        if self._is_our_turn() or self._progress() != earlier:
            self._check_later()
        else:
            self.transport.abort()
