"""Forca no Cesar in a worker process: the page's keys in, and the display out."""

from collections.abc import Iterator

from palpite.cesar import forca
from palpite.cesar.live import Live
from palpite.cesar.machine import Machine
from palpite.runtime.scheduler import HostedMachine, Packet


class HostedForca(HostedMachine):
    def __init__(self, now: float) -> None:
        self._machine = Machine(forca.memory())
        self._live = Live(self._machine, now)
        self._shown = ""

    def handle(self, packet: Packet) -> None:
        self._live.type(packet["keys"])

    def advance(self, now: float) -> float | None:
        return self._live.advance(now)

    def news(self) -> Iterator[Packet]:
        if self._machine.display != self._shown:
            self._shown = self._machine.display
            yield {"type": "display", "text": self._shown}
