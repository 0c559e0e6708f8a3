"""The server's side of the worker processes that run visitors' machines."""

import asyncio
import multiprocessing
import os
import sys
import time
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection
from threading import Thread

from palpite.cesar.scheduler import Delivery, Opener, Opening, Packet, Scheduler
from palpite.errors import Unavailable
from palpite.i18n import _
from palpite.web.workers import become_worker

# The caps of a shared server.
MAX_MACHINES = 200
SHARE = 0.25  # Of a processor, for each machine.
IDLE_MINUTES = 30

_MAX_WORKERS = min(max((os.cpu_count() or 1) - 1, 1), 4)  # A core is left to the word games.


class RemoteMachine:
    """One visitor's machine. Only its latest news of each type is kept for a slow visitor."""

    def __init__(self, worker: "_Worker", number: int) -> None:
        self._worker, self._number = worker, number
        self._unread: dict[str, Packet] = {}
        self._changed = asyncio.Event()

    async def tell(self, packet: Packet) -> None:
        await asyncio.wrap_future(self._worker.send(self._number, packet))

    async def news(self) -> AsyncIterator[Packet]:
        """Ends if the worker dies."""
        while self._worker.alive:
            await self._changed.wait()
            self._changed.clear()
            while self._unread:
                oldest = next(iter(self._unread))
                yield self._unread.pop(oldest)

    def deliver(self, packet: Packet | None) -> None:
        if packet:
            self._unread.pop(packet["type"], None)  # News stays in the order it came.
            self._unread[packet["type"]] = packet
        self._changed.set()


class _Worker:
    def __init__(self) -> None:
        # A fork would copy the server's threads' locks, and Windows has none.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=[theirs], daemon=True)
        self.process.start()
        theirs.close()
        self.machines: dict[int, RemoteMachine] = {}
        self.alive = True
        self._sender = ThreadPoolExecutor(1)  # A full pipe must not block the event loop.
        Thread(target=self._listen, args=[asyncio.get_running_loop()], daemon=True).start()

    def send(self, number: int, delivery: Delivery) -> Future[None]:
        return self._sender.submit(self._write, number, delivery)

    def _write(self, *item: object) -> None:
        with suppress(OSError):  # `_listen` reports a dead worker.
            self._pipe.send(item)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            try:
                while True:
                    loop.call_soon_threadsafe(self._deliver, *self._pipe.recv())
            except (EOFError, OSError):
                loop.call_soon_threadsafe(self._mark_dead)

    def _deliver(self, number: int, packet: Packet) -> None:
        if machine := self.machines.get(number):
            machine.deliver(packet)

    def _mark_dead(self) -> None:
        self.alive = False
        for machine in self.machines.values():
            machine.deliver(None)


class Machines:
    """Workers start when first needed, so a server that only plays words has none."""

    def __init__(self) -> None:
        self.workers: list[_Worker] = []
        self._numbers = count()

    def __len__(self) -> int:
        return sum(len(worker.machines) for worker in self.workers)

    @asynccontextmanager
    async def open(self, opener: Opener, capped: bool) -> AsyncIterator[RemoteMachine]:
        if capped and len(self) >= MAX_MACHINES:
            message = _("All {limit} machines are in use. Try again soon.", limit=MAX_MACHINES)
            raise Unavailable("too_many_machines", message)
        worker, number = self._least_busy(), next(self._numbers)
        worker.machines[number] = RemoteMachine(worker, number)
        worker.send(number, Opening(opener, SHARE if capped else None))
        try:
            yield worker.machines[number]
        finally:
            del worker.machines[number]
            worker.send(number, None)

    def close(self) -> None:
        for worker in self.workers:
            worker.process.terminate()
            worker.process.join()

    def _least_busy(self) -> _Worker:
        self.workers = [worker for worker in self.workers if worker.alive]
        if len(self.workers) < _MAX_WORKERS and all(worker.machines for worker in self.workers):
            self.workers.append(_Worker())
        return min(self.workers, key=lambda worker: len(worker.machines))


def _serve(server: Connection) -> None:
    """Take `(machine number, delivery)` until the server goes away."""
    become_worker()
    sys.setswitchinterval(0.001)  # What each use of the pipe waits for a thread that assembles.
    scheduler = Scheduler(lambda *news: server.send(news), meter=time.thread_time)
    with suppress(EOFError, ConnectionError):
        while True:
            if server.poll(scheduler.wait):
                scheduler.take(*server.recv())
            scheduler.work()
