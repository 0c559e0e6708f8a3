"""Forca no Cesar in a worker process: the page's keys in, and the display out."""

from collections.abc import Iterator
from zlib import crc32

from palpite.cesar import forca
from palpite.cesar.live import Live
from palpite.cesar.machine import Machine
from palpite.cesar.scheduler import HostedMachine, Packet

_PAGE = 256  # Memory is compared in pieces, since few of them change.


class HostedForca(HostedMachine):
    """The page keeps what it is told is `saved`, and gives it back to `resume` on a new machine."""

    def __init__(self, now: float) -> None:
        self._now = now
        self._shown, self._is_saved = "", False
        self._has_heard = False  # Until then, the page may hold a game that it has yet to send.
        self._start(Machine(forca.memory()))

    def handle(self, packet: Packet) -> None:
        if saved := packet.get("resume"):
            self._start(_restored(saved))
        self._live.type(packet.get("keys", ""))
        self._has_heard, self._is_saved = True, False

    def advance(self, now: float) -> float | None:
        self._now = now
        return self._live.advance(now)

    def news(self) -> Iterator[Packet]:
        has_changed = self._machine.display != self._shown
        # The state goes first, so that the page has kept whatever it shows.
        if self._has_heard and (has_changed or not self._is_saved):
            self._is_saved = self._live.is_waiting
            yield {"type": "saved", "state": _saved(self._machine)}
        if has_changed:
            self._shown = self._machine.display
            yield {"type": "display", "text": self._shown}

    def _start(self, machine: Machine) -> None:
        self._machine, self._live = machine, Live(machine, self._now)


def _saved(machine: Machine) -> Packet:
    memory, program = machine.memory, forca.memory()
    changes = [
        (address, memory[address])
        for start in range(0, len(program), _PAGE)
        if not program.startswith(memory[start : start + _PAGE], start)
        for address in range(start, start + _PAGE)
        if memory[address] != program[address]
    ]
    return {
        "program": crc32(program),
        "registers": list(machine.registers),
        "flags": machine.flags,
        "changes": changes,
    }


def _restored(saved: Packet) -> Machine:
    """The state of another version of the program would mean nothing in this one."""
    machine = Machine(forca.memory())
    if saved["program"] == crc32(forca.memory()):
        machine.registers[:], machine.flags = saved["registers"], saved["flags"]
        for address, byte in saved["changes"]:
            machine.memory[address] = byte
    return machine
