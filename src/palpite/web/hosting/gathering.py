"""Letting a busy lesson's requests in by groups.

A processor forgets the server's code within milliseconds of rest, so a request that comes alone
costs about three times as much as one that follows another. A group's moves also share one commit.
A request waits as the bytes that came, so that even reading it is done in its group.
"""

import re
from typing import Any
from weakref import WeakKeyDictionary

from palpite.web.hosting.connections import ImpatientProtocol

BEAT_SECONDS = 0.06
_COUNTED_SECONDS = 0.25
_CROWD = 10  # Connections in that time. A single class seldom makes so many, so it does not wait.
_WELL_FILLED = 16  # A group of so many gains little from more.
# Not the live pages: in a group they would hold up its moves, and they are too few to gain.
_OF_A_STUDENT = re.compile(rb"POST /\S+/(moves|next|players) HTTP/")


class Door:
    """Where one server's students wait for the next beat, while they are a crowd."""

    def __init__(self) -> None:
        self._waiting: list[GatheringProtocol] = []
        self._counted: set[int] = set()
        self._counted_since = 0.0
        self._is_crowded = False

    def holds(self, connection: "GatheringProtocol") -> bool:
        now = connection.loop.time()
        self._count(connection, now)
        if not self._is_crowded or len(self._waiting) == _WELL_FILLED:
            return False
        if not self._waiting:
            connection.loop.call_later(BEAT_SECONDS - now % BEAT_SECONDS, self._open)
        self._waiting.append(connection)
        return True

    def _count(self, connection: "GatheringProtocol", now: float) -> None:
        counts_ended = int((now - self._counted_since) / _COUNTED_SECONDS)
        if counts_ended:
            self._is_crowded = counts_ended == 1 and len(self._counted) >= _CROWD
            self._counted, self._counted_since = set(), now
        self._counted.add(id(connection))

    def _open(self) -> None:
        group, self._waiting = self._waiting, []
        for connection in group:
            connection.loop.call_soon(connection.let_in)  # Apart, so that none can fail another.


_doors: WeakKeyDictionary[object, Door] = WeakKeyDictionary()


class GatheringProtocol(ImpatientProtocol):
    def __init__(self, **usual: Any) -> None:
        super().__init__(**usual)
        self._door, self._held = _doors.setdefault(self.server_state, Door()), b""

    def data_received(self, data: bytes) -> None:
        if self._held or (_OF_A_STUDENT.match(data) and self._door.holds(self)):
            self._held += data  # A body may come after its head.
            super().data_received(b"")  # Or Uvicorn would go on counting the connection as idle.
        else:
            super().data_received(data)

    def let_in(self) -> None:
        data, self._held = self._held, b""
        if not self.transport.is_closing():
            super().data_received(data)

    def _is_our_turn(self) -> bool:
        return bool(self._held) or super()._is_our_turn()
