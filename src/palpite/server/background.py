"""A server on a thread of its own, so that a window can watch and steer it."""

import asyncio
import socket
import time
from threading import Thread

import uvicorn
from fastapi import FastAPI
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from palpite.server import listening
from palpite.web.addresses import is_at_the_machine, owners_link

# A phone sends nothing while its student thinks.
_CONNECTED_FOR_SECONDS = 5 * 60


class BackgroundServer:
    def __init__(self, app: FastAPI, listener: socket.socket) -> None:
        """Returns once it answers, or has failed."""
        self.port: int = listener.getsockname()[1]
        self.address = f"http://{listening.LOOPBACK}:{self.port}/"
        self.owners_link = owners_link(self.address, app.state.settings.owners_key)
        self._app = app
        self._last_seen: dict[str, float] = {}
        app.add_middleware(_Attendance, last_seen=self._last_seen)
        self._server = _Server(listening.configure(app, app.state.settings))
        self._thread = Thread(target=self._server.run, args=[[listener]])
        self._thread.start()
        while self.is_running() and not self._server.started:
            time.sleep(0.01)

    def is_running(self) -> bool:
        return self._thread.is_alive()

    def connected_devices(self) -> int:
        since = time.monotonic() - _CONNECTED_FOR_SECONDS
        return sum(moment > since for moment in self._last_seen.copy().values())

    def address_for_phones(self) -> str | None:
        addresses = self._app.state.lan.addresses()
        return f"http://{addresses[0]}:{self.port}/" if addresses else None

    def open_to_phones(self) -> None:
        async def on_the_loop() -> None:
            self._app.state.lan.open(self._app, self.port)

        asyncio.run_coroutine_threadsafe(on_the_loop(), self._server.loop).result()

    def stop(self) -> None:
        self._server.should_exit = True
        self._thread.join()


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.loop = asyncio.get_running_loop()
        await super().startup(sockets)


class _Attendance:
    """Notes when each other device last asked for something."""

    def __init__(self, app: ASGIApp, last_seen: dict[str, float]) -> None:
        self._app = app
        self._last_seen = last_seen

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("client") and not is_at_the_machine(HTTPConnection(scope)):
            self._last_seen[scope["client"][0]] = time.monotonic()
        await self._app(scope, receive, send)
