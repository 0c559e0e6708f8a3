"""Opening a server that began on loopback to the local network, without a restart."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from fastapi import FastAPI

from palpite.errors import Conflict, Unavailable
from palpite.i18n import _
from palpite.server import listening, network
from palpite.settings import Settings


class _SideServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the main server's, which then closes this one.


class LanListener:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._everywhere = settings.lan
        self._sides: dict[str, tuple[_SideServer, asyncio.Task[None]]] = {}

    def addresses(self) -> list[str]:
        """Those at which other devices can reach the server now, the likeliest first."""
        if not (self._everywhere or self._sides):
            return []
        return [a for a in network.lan_addresses() if self._everywhere or a in self._sides]

    def open(self, app: FastAPI, port: int) -> None:
        """Listen on each of the machine's addresses, any that it has gained since last time too."""
        if self._settings.workers > 1:
            raise Conflict("several_workers", _("A server with several workers opens with --lan."))
        for address in set(network.lan_addresses()) - set(self.addresses()):
            with suppress(Unavailable):  # One adapter's fault should not shut the others.
                listener = listening.listen(address, port)
                side = _SideServer(listening.configure(app, self._settings, lifespan="off"))
                self._sides[address] = side, asyncio.create_task(side.serve([listener]))
        if not self.addresses():
            raise Conflict(
                "no_network", _("This computer is on no network, so no phone can reach it.")
            )

    async def aclose(self) -> None:
        for side, serving in self._sides.values():
            side.should_exit = True
            await serving
