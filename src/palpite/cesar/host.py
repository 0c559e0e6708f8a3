"""A worker process that keeps many visitors' machines running, a slice at a time."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Protocol

from palpite.background import become_worker
from palpite.cesar import forca
from palpite.cesar.live import Live
from palpite.cesar.machine import Machine

Message = Mapping[str, Any]


class Guest(Protocol):
    """One visitor's machine."""

    def handle(self, message: Message) -> None: ...

    def advance(self, now: float) -> float | None:
        """Do a bounded slice of work, and say when to be called again."""

    def news(self) -> Iterator[Message]:
        """What the visitor has yet to be told. Each has a `type`, and outdates others of it."""


Opener = Callable[[float], Guest]


class ForcaGuest:
    def __init__(self, now: float) -> None:
        self._machine = Machine(forca.memory())
        self._live = Live(self._machine, now)
        self._shown = ""

    def handle(self, message: Message) -> None:
        self._live.type(message["keys"])

    def advance(self, now: float) -> float | None:
        return self._live.advance(now)

    def news(self) -> Iterator[Message]:
        if self._machine.display != self._shown:
            self._shown = self._machine.display
            yield {"type": "display", "text": self._shown}


def serve(server: Connection) -> None:
    """Take `(guest number, opener or message or None to close)` until the server goes away."""
    become_worker()
    guests: dict[int, Guest] = {}
    due: dict[int, float] = {}
    with suppress(EOFError, ConnectionError):
        while True:
            wait = max(min(due.values()) - time.monotonic(), 0) if due else None
            if server.poll(wait):
                number, order = server.recv()
                _take(number, order, guests, due)
            if due and due[number := min(due, key=due.__getitem__)] <= time.monotonic():
                again = guests[number].advance(time.monotonic())
                del due[number]
                if again is not None:
                    due[number] = max(again, time.monotonic())  # To the back of the queue.
                for message in guests[number].news():
                    server.send((number, message))


def _take(
    number: int, order: Opener | Message | None, guests: dict[int, Guest], due: dict[int, float]
) -> None:
    if order is None:
        guests.pop(number, None)
        due.pop(number, None)
        return
    if callable(order):
        guests[number] = order(time.monotonic())
    else:
        guests[number].handle(order)
    due[number] = min(due.get(number, float("inf")), time.monotonic())
