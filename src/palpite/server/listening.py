"""Listening for the application, in one process or several."""

import errno
import logging
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from palpite.errors import Unavailable, system_cause
from palpite.i18n import _
from palpite.server import connections
from palpite.server.log import start_logging
from palpite.settings import DEFAULT_PORT, Settings
from palpite.web.workers import exit_with_parent

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_PORTS_TO_TRY = 20
_WORKER_SILENCE_SECONDS = 120  # A worker is killed after it, and its imports count as silence.
_MAX_HEAD = 64_000  # Other programs on `localhost` add their cookies to ours.
_MAX_MESSAGE = 8_000_000  # A Cesar source at its limit, as JSON.


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on `port`; without one, on the first free port from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), backlog=1024)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = _("another program is using it") if busy else system_cause(error)
        else:
            # asyncio leaves this off on a socket that it is handed, which delays each reply 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    message = _(
        "Could not listen on port {port}: {cause}. Choose another with --port.",
        port=ports[0],
        cause=cause,
    )
    raise Unavailable("port_unavailable", message)


def listen_as_set(settings: Settings, port: int | None) -> socket.socket:
    return listen(EVERYWHERE if settings.lan else LOOPBACK, port)


def run(app: FastAPI, listener: socket.socket, open_app: Callable[[Settings], FastAPI]) -> None:
    """Serve `app` until told to stop. With several workers, each gets its own from `open_app`."""
    settings: Settings = app.state.settings
    start_logging(logging.StreamHandler())
    if settings.workers == 1:
        uvicorn.Server(configure(app, settings)).run(sockets=[listener])
    else:
        app.state.services.close()
        in_worker = partial(_open_in_worker, open_app, settings)
        Multiprocess(configure(in_worker, settings, factory=True), [listener]).run()


def _open_in_worker(open_app: Callable[[Settings], FastAPI], settings: Settings) -> FastAPI:
    exit_with_parent()
    start_logging(logging.StreamHandler())
    return open_app(settings)


def configure(app: Any, settings: Settings, **more: Any) -> uvicorn.Config:
    connections.allow_many()
    if sys.platform == "win32":
        from palpite.server.windows_event_loop import new_loop

        more["loop"] = new_loop
    else:
        more["loop"] = "asyncio"  # Or Uvicorn would take any other that is installed.
    return uvicorn.Config(
        app,
        workers=settings.workers,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        http=connections.TimeoutProtocol,
        h11_max_incomplete_event_size=_MAX_HEAD,
        log_config=None,  # Uvicorn then writes to our log.
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=_MAX_MESSAGE,
        timeout_keep_alive=int(connections.PATIENCE_SECONDS),  # A student thinks between moves.
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=_WORKER_SILENCE_SECONDS,
        **more,
    )
