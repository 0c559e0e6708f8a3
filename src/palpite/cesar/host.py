"""A worker process that keeps many visitors' machines running, a slice at a time."""

import logging
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Protocol

from palpite.cesar import forca
from palpite.cesar.live import Live
from palpite.cesar.machine import Machine
from palpite.errors import PalpiteError, Unavailable
from palpite.i18n import _
from palpite.runtime.background import become_worker

Message = Mapping[str, Any]

_BURST = 0.5  # Seconds of rest that a guest may owe, so that a short effort is never held back.


class Guest(Protocol):
    """One visitor's machine."""

    def handle(self, message: Message) -> None: ...

    def advance(self, now: float) -> float | None:
        """Do a bounded slice of work, and say when to be called again."""

    def news(self) -> Iterator[Message]:
        """What the visitor has yet to be told. Each has a `type`, and outdates others of it."""

    def background_seconds(self) -> float:
        """All the processor time that it has used in other threads."""
        return 0.0

    def close(self) -> None:
        """Give up any work that has yet to start."""


Opener = Callable[[float], Guest]


class Arrival(NamedTuple):
    opener: Opener
    share: float | None  # The most of a processor that the guest may use.


Order = Arrival | Message | None  # None closes the guest.


class ForcaGuest(Guest):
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


@dataclass
class _Seat:
    guest: Guest
    share: float | None
    rested_at: float = 0.0  # When the work done so far will be within its share.
    background_seconds: float = 0.0


class Host:
    """Takes its guests in turn. One that fails is told so and dropped, and the others go on."""

    def __init__(
        self,
        send: Callable[[int, Message], None],
        clock: Callable[[], float] = time.monotonic,
        meter: Callable[[], float] = time.thread_time,
    ) -> None:
        self._send, self._clock, self._meter = send, clock, meter
        self._seats: dict[int, _Seat] = {}
        self._due: dict[int, float] = {}

    @property
    def wait(self) -> float | None:
        """How long until `work` has something to do."""
        return max(min(self._due.values()) - self._clock(), 0) if self._due else None

    def take(self, number: int, order: Order) -> None:
        with self._isolating(number):
            if isinstance(order, Arrival):
                self._seats[number] = _Seat(order.opener(self._clock()), order.share)
            elif order is None or number not in self._seats:
                self._drop(number)
                return
            else:
                self._seats[number].guest.handle(order)
            self._schedule(number, min(self._due.get(number, float("inf")), self._clock()))

    def work(self) -> None:
        """Gives a slice to the guest that has waited longest, if any is due."""
        if self.wait != 0:
            return
        number = min(self._due, key=self._due.__getitem__)
        del self._due[number]
        seat, started, used = self._seats[number], self._clock(), self._meter()
        with self._isolating(number):
            again = seat.guest.advance(started)
            for message in seat.guest.news():
                self._send(number, message)
            if seat.share:
                background = seat.guest.background_seconds()
                spent = self._meter() - used + background - seat.background_seconds
                seat.background_seconds = background
                seat.rested_at = max(seat.rested_at, started) + spent / seat.share
            if again is not None:
                self._schedule(number, max(again, self._clock()))  # To the back of the queue.

    def _schedule(self, number: int, when: float) -> None:
        self._due[number] = max(when, self._seats[number].rested_at - _BURST)

    def _drop(self, number: int) -> None:
        self._due.pop(number, None)
        if seat := self._seats.pop(number, None):
            seat.guest.close()

    @contextmanager
    def _isolating(self, number: int) -> Iterator[None]:
        try:
            yield
        except ConnectionError:
            raise
        except Exception as error:
            if not isinstance(error, PalpiteError):
                logging.getLogger(__name__).exception("A Cesar machine failed")
                error = Unavailable("machine_failed", _("The machine had a problem and stopped."))
            self._drop(number)
            self._send(number, farewell(error))


def farewell(error: PalpiteError) -> Message:
    """A guest's last news."""
    return {"type": "error", "code": error.code, "message": error.message}


def serve(server: Connection) -> None:
    """Take `(guest number, order)` until the server goes away."""
    become_worker()
    sys.setswitchinterval(0.001)  # What each use of the pipe waits for a thread that assembles.
    host = Host(lambda *news: server.send(news))
    with suppress(EOFError, ConnectionError):
        while True:
            if server.poll(host.wait):
                host.take(*server.recv())
            host.work()
