"""Listening for the application."""

import errno
import socket

import uvicorn
from fastapi import FastAPI
from uvicorn.config import LifespanType

from palpite.errors import Unavailable
from palpite.i18n import _
from palpite.settings import DEFAULT_PORT
from palpite.web.guards import MAX_BODY

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_PORTS_TO_TRY = 20


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on `port`; without one, on the first free port from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), backlog=1024)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = _("another program is using it") if busy else error.strerror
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


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until the process is told to stop."""
    uvicorn.Server(configure(app)).run(sockets=[listener])


def configure(app: FastAPI, lifespan: LifespanType = "on") -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan=lifespan,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws_max_size=MAX_BODY,
        timeout_graceful_shutdown=3,
    )
