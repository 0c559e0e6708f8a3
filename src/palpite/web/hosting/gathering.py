"""Letting a busy lesson's requests in by groups.

A processor forgets the server's code within milliseconds of rest, so a request that comes alone
costs much more than one that follows another. A group's moves also share one commit.
A request waits as the bytes that came, so that even reading it is done in its group.
"""

import re
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from palpite.web.hosting.connections import ImpatientProtocol


class Beat(NamedTuple):
    """In seconds."""

    every: float
    offset: float


QUICK = Beat(every=0.07, offset=0)
# For what is too rare to fill a quick beat, and less urgent. It falls between two groups of moves.
SLOW = Beat(every=0.28, offset=0.025)
_BEATS = {
    re.compile(rb"POST /\S+/(moves|next) HTTP/"): QUICK,
    re.compile(rb"POST /\S+/players HTTP/"): SLOW,
    re.compile(rb"GET /sala/\S+/(professor|projetor)\b"): SLOW,
}
_COUNTED_SECONDS = 0.5
_CROWD = 14  # Connections in that time. A single class seldom makes so many, so it does not wait.
_WELL_FILLED = 16  # A group of so many gains little from more.


class Door:
    """Where one server's requests wait for their next beat, while they are a crowd."""

    def __init__(self) -> None:
        self._groups: dict[Beat, list[GatheringProtocol]] = {}
        self._counted: set[int] = set()
        self._counted_since = 0.0
        self._is_crowded = False

    def holds(self, connection: "GatheringProtocol", beat: Beat) -> bool:
        now = connection.loop.time()
        self._count(connection, now)
        group = self._groups.setdefault(beat, [])
        if not self._is_crowded or len(group) == _WELL_FILLED:
            return False
        if not group:
            since_last = (now - beat.offset) % beat.every
            connection.loop.call_later(beat.every - since_last, self._open, beat)
        group.append(connection)
        return True

    def _count(self, connection: "GatheringProtocol", now: float) -> None:
        counts_ended = int((now - self._counted_since) / _COUNTED_SECONDS)
        if counts_ended:
            self._is_crowded = counts_ended == 1 and len(self._counted) >= _CROWD
            self._counted, self._counted_since = set(), now
        self._counted.add(id(connection))

    def _open(self, beat: Beat) -> None:
        for connection in self._groups.pop(beat):
            connection.loop.call_soon(connection.let_in)  # Apart, so that none can fail another.


_doors: WeakKeyDictionary[object, Door] = WeakKeyDictionary()


class GatheringProtocol(ImpatientProtocol):
    def __init__(self, **usual: Any) -> None:
        super().__init__(**usual)
        self._door, self._held = _doors.setdefault(self.server_state, Door()), b""

    def data_received(self, data: bytes) -> None:
        if self._held or self._must_wait(data):
            self._held += data  # A body may come after its head.
            super().data_received(b"")  # Or Uvicorn would go on counting the connection as idle.
        else:
            super().data_received(data)

    def let_in(self) -> None:
        data, self._held = self._held, b""
        if not self.transport.is_closing():
            super().data_received(data)

    def _must_wait(self, data: bytes) -> bool:
        for request, beat in _BEATS.items():
            if request.match(data):
                return self._door.holds(self, beat)
        return False

    def _is_our_turn(self) -> bool:
        return bool(self._held) or super()._is_our_turn()
