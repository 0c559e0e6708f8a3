"""Keeping connections that say nothing from using up the files that a process may have open."""

import asyncio
import logging
import sys

from palpite.i18n import _
from palpite.web.hosting.parsing import CarefulProtocol

PATIENCE_SECONDS = 15.0
_OPEN_FILES = 10_240  # The most that macOS allows. The usual 1,024 is too few for 400 phones.
_LAST_FILES = 20

log = logging.getLogger(__name__)


def allow_many() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _warn_if_nearly_full(transport: asyncio.Transport) -> None:
    """Out of files, uvloop hangs up without a word. A new file gets the lowest number free."""
    if sys.platform != "win32":
        import resource

        limit, _most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < limit - transport.get_extra_info("socket").fileno() <= _LAST_FILES:
            message = _(
                "The server is near its limit of {limit} open files. Past it, nobody can connect.",
                limit=limit,
            )
            log.warning("%s", message)


class ImpatientProtocol(CarefulProtocol):
    """Uvicorn closes a connection only if it idles after an answer. This closes any that stalls."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        _warn_if_nearly_full(transport)
        self._pieces_of_body = 0
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def on_body(self, body: bytes) -> None:
        self._pieces_of_body += 1  # An upload may be slow. Headers that trickle in are no progress.
        super().on_body(body)

    def _progress(self) -> tuple[object, ...]:
        return self.cycle, self._pieces_of_body, self.transport.get_write_buffer_size()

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
