"""Keeping machines running, a slice at a time. It needs no thread, so it runs in a browser too."""

import json
import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from palpite.errors import PalpiteError, Unavailable
from palpite.i18n import _

Packet = Mapping[str, Any]
"""What a page and its machine send each other."""

_BURST = 0.5  # Seconds of rest that a machine may owe, so that a short effort is never held back.


class HostedMachine(Protocol):
    """One visitor's machine."""

    def handle(self, packet: Packet) -> None: ...

    def advance(self, now: float) -> float | None:
        """Do a bounded slice of work, and say when to be called again."""

    def news(self) -> Iterator[Packet]:
        """What the visitor has yet to be told. Each has a `type`, and outdates others of it."""

    def background_seconds(self) -> float:
        """All the processor time that it has used in other threads."""
        return 0.0

    def close(self) -> None:
        """Give up any work that has yet to start."""


Opener = Callable[[float], HostedMachine]


class Opening(NamedTuple):
    opener: Opener
    share: float | None  # The most of a processor that the machine may use.


Delivery = Opening | Packet | None  # None closes the machine.


@dataclass
class _Slot:
    machine: HostedMachine
    share: float | None
    rested_at: float = 0.0  # When the work done so far will be within its share.
    background_seconds: float = 0.0


class Scheduler:
    """Takes its machines in turn. One that fails is told so and dropped, and the others go on."""

    def __init__(
        self,
        send: Callable[[int, Packet], None],
        clock: Callable[[], float] = time.monotonic,
        *,
        meter: Callable[[], float],
    ) -> None:
        self._send, self._clock, self._meter = send, clock, meter
        self._slots: dict[int, _Slot] = {}
        self._due: dict[int, float] = {}

    @property
    def wait(self) -> float | None:
        """How long until `work` has something to do."""
        return max(min(self._due.values()) - self._clock(), 0) if self._due else None

    def take(self, number: int, delivery: Delivery) -> None:
        with self._isolating(number):
            if isinstance(delivery, Opening):
                self._slots[number] = _Slot(delivery.opener(self._clock()), delivery.share)
            elif delivery is None or number not in self._slots:
                self._drop(number)
                return
            else:
                self._slots[number].machine.handle(delivery)
            self._schedule(number, min(self._due.get(number, float("inf")), self._clock()))

    def work(self) -> None:
        """Gives a slice to the machine that has waited longest, if any is due."""
        if self.wait != 0:
            return
        number = min(self._due, key=lambda number: self._due[number])
        del self._due[number]
        slot, started, used = self._slots[number], self._clock(), self._meter()
        with self._isolating(number):
            again = slot.machine.advance(started)
            for packet in slot.machine.news():
                self._send(number, packet)
            if slot.share:
                background = slot.machine.background_seconds()
                spent = self._meter() - used + background - slot.background_seconds
                slot.background_seconds = background
                slot.rested_at = max(slot.rested_at, started) + spent / slot.share
            if again is not None:
                self._schedule(number, max(again, self._clock()))  # To the back of the queue.

    def _schedule(self, number: int, when: float) -> None:
        self._due[number] = max(when, self._slots[number].rested_at - _BURST)

    def _drop(self, number: int) -> None:
        self._due.pop(number, None)
        if slot := self._slots.pop(number, None):
            slot.machine.close()

    @contextmanager
    def _isolating(self, number: int) -> Iterator[None]:
        try:
            yield
        except ConnectionError:
            raise
        except Exception as error:
            if not isinstance(error, PalpiteError):
                logging.getLogger(__name__).exception("A machine failed")
                error = Unavailable("machine_failed", _("The machine had a problem and stopped."))
            self._drop(number)
            self._send(number, last_news(error))


def last_news(error: PalpiteError) -> Packet:
    """A machine's last news."""
    return {"type": "error", "code": error.code, "message": error.message}


def to_text(packet: Packet) -> str:
    """As JSON, with its messages in the current language."""
    return json.dumps(packet, default=str, separators=(",", ":"))
