"""An event loop for Windows that outlives a phone's dropped connection.

Python's own Proactor loop closes the listening socket after any failed accept. Its Selector loop
does not, but takes only 512 sockets, which 400 phones exceed.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

_PAUSE_SECONDS = 0.005  # So that a fault that lasts does not take the whole processor.
# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT and WSAENOTCONN.
_CONNECTION_DROPPED = (59, 64, 121, 10057)


class _PatientProactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_the_next_sound_one(listener))

    async def _accept_the_next_sound_one(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:  # The server closed it.
                    raise
                await asyncio.sleep(_PAUSE_SECONDS)


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_PatientProactor())
    loop.set_exception_handler(_log_unless_dropped)
    return loop


def _log_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception")
    dropped = getattr(error, "winerror", None) in _CONNECTION_DROPPED
    if not (dropped or isinstance(error, ConnectionError)):
        loop.default_exception_handler(context)
