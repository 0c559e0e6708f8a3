"""A debugging session in a worker: the page's messages in, and what it must draw out."""

from base64 import b64encode
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from random import Random

from palpite.cesar.assembler import AssemblyFailed, Diagnostic
from palpite.cesar.core.layout import MEMORY_SIZE, PC, WORD
from palpite.cesar.debugger.operands import next_operands
from palpite.cesar.debugger.program import File, ListedProgram, build, open_file, rows_from
from palpite.cesar.debugger.session import RunOptions, Session
from palpite.cesar.disassembler import decode
from palpite.cesar.mistakes import Mistake
from palpite.cesar.run_warnings import RunWarning
from palpite.cesar.scheduler import HostedMachine, Packet
from palpite.errors import PalpiteError, TooLarge
from palpite.i18n import _

Built = ListedProgram | PalpiteError

COMMANDS = {
    "run": Session.run,
    "pause": Session.stop,
    "reset": Session.reset,
    "step": Session.step,
    "over": Session.step_over,
    "out": Session.step_out,
    "back": Session.step_back,
    "rewind": Session.run_back,
}

_POLL = 0.01
_REDRAW = 0.035  # The least time between the states of a running machine.
_MAX_WAITING = 2000
_REQUESTS_PER_SLICE = 20
_PAGE = 64
_ROWS_AHEAD = 24


class HostedDebugger(HostedMachine):
    def __init__(self, now: float) -> None:
        self._session = Session(ListedProgram(), RunOptions(), Random())
        self._requests: deque[Packet] = deque()
        self._building: Future[Built] | None = None
        self._code_lines: list[tuple[int, int]] = []  # With their addresses.
        self._starts: set[int] = set()
        self._revision = 0  # The page's number for the files that it sent last.
        self._sound = False  # Whether those files built.
        self._news: list[Packet] = []
        self._drawn_at = now

    def handle(self, packet: Packet) -> None:
        if (kind := packet["type"]) in ("load", "read", "points"):  # Large, and the last counts.
            self._requests = deque(request for request in self._requests if request["type"] != kind)
        if len(self._requests) >= _MAX_WAITING:
            raise TooLarge(
                "too_many_orders", _("The machine got more requests than it can follow.")
            )
        self._requests.append(packet)

    def advance(self, now: float) -> float | None:
        if self._building:
            if not self._building.done():
                return now + _POLL
            self._install(self._building.result())
            self._building = None
            self._drawn_at = now - _REDRAW
        obeyed = bool(self._requests)
        for _turn in range(min(len(self._requests), _REQUESTS_PER_SLICE)):
            self._obey(self._requests.popleft())
            if self._building:
                return now + _POLL
        if self._requests:
            return now
        again = self._session.advance(now)
        if obeyed or again is None or now >= self._drawn_at + _REDRAW:
            self._news.append(self._state())
            self._drawn_at = now
        return again

    def news(self) -> Iterator[Packet]:
        news, self._news = self._news, []
        return iter(news)

    def start_building(self, files: list[File], for_scenario: bool) -> Future[Built]:
        """Here and now. Only a server has scenarios, and it builds in a thread."""
        building: Future[Built] = Future()
        try:
            building.set_result(build(files[0], files[1:]))
        except PalpiteError as refusal:
            building.set_result(refusal)
        return building

    def close(self) -> None:
        if self._building:
            self._building.cancel()

    def _obey(self, request: Packet) -> None:
        session = self._session
        match request["type"]:
            case "load":
                self._load(request)
            case "read":
                self._news.append(_opened(File(request["name"], request["data"])))
            case "command" if self._sound:
                COMMANDS[request["name"]](session)
            case "keys":
                session.type(request["keys"])
            case "drop_keys":
                session.timeline.keys.clear()
            case "options":
                mistakes = frozenset(map(Mistake, request["mistakes"]))
                session.configure(RunOptions(request["speed"], request["official"], mistakes))
            case "points":
                session.breakpoints = {*request["addresses"], *self._addresses(request["lines"])}
                session.watched = set(request["watched"])
            case "edit":
                session.timeline.edit(request["registers"], request["memory"])

    def _addresses(self, lines: list[int]) -> Iterator[int]:
        """A breakpoint on a line with no instruction belongs to the next that has one."""
        for line in lines:
            if (place := bisect_left(self._code_lines, (line, 0))) < len(self._code_lines):
                yield self._code_lines[place][1]

    def _load(self, request: Packet) -> None:
        files = [File(**file) for file in (request["main"], *request["overlays"])]
        self._revision = request["revision"]
        self._building = self.start_building(files, request.get("for_scenario", False))

    def _install(self, built: Built) -> None:
        session = self._session
        self._sound = isinstance(built, ListedProgram)
        if isinstance(built, ListedProgram):
            session.load(built, built.scenario_start)
            self._code_lines = [(r.line, r.address) for r in built.rows if r.line and r.is_code]
            self._starts = {row.address for row in built.rows if row.is_code or row.line}
            self._news.append(_described(built))
        else:
            session.stop()
        self._news.append(
            {"type": "built", "revision": self._revision, "problems": _problems(built)}
        )

    def _state(self) -> Packet:
        session = self._session
        machine, timeline, program = session.machine, session.timeline, session.program
        memory, pc = bytes(machine.memory), machine.registers[PC]
        current = (pc - 1) & WORD if machine.halted else pc  # What follows a HLT will not run.
        return {
            "type": "state",
            "running": session.running,
            "halted": machine.halted,
            "pause": session.pause and session.pause._asdict(),
            "registers": list(machine.registers),
            "current": current,
            "operands": [] if machine.halted else [*next_operands(machine, program.names)],
            "stackSize": timeline.stack_size,
            "flags": machine.flags,
            "instructions": machine.instructions,
            "accesses": machine.accesses,
            "display": machine.display,
            "interruptDue": bool(machine.pending),
            "untilTick": timeline.until_tick,
            "canGoBack": timeline.depth > 0,
            "queued": "".join(chr(key.code) for key in islice(timeline.keys, 40)),
            "lostKeys": session.lost_keys,
            # Against the program as loaded, not the last state, which the page may never get.
            "changes": [
                (start, b64encode(page).decode())
                for start in range(0, MEMORY_SIZE, _PAGE)
                if not program.memory.startswith(page := memory[start : start + _PAGE], start)
            ],
            "unlisted": self._unlisted(current),
        }

    def _unlisted(self, address: int) -> list[tuple[object, ...]]:
        """The code from `address` on, unless the listing has that instruction as it is now."""
        memory, program = self._session.machine.memory, self._session.program
        instruction = memory[address : decode(memory, address).end]
        if address in self._starts and program.memory.startswith(instruction, address):
            return []
        ahead = islice(rows_from(memory, address, program.names), _ROWS_AHEAD)
        return [tuple(row) for row in ahead]


def _opened(file: File) -> Packet:
    try:
        source, is_utf8, image = open_file(file)
    except PalpiteError as refusal:
        return {"type": "file", "refusal": refusal.message}
    content = {"source": source, "isUtf8": is_utf8, "image": b64encode(image).decode()}
    return {"type": "file", "file": {"name": file.name, **content}}


def _described(program: ListedProgram) -> Packet:
    return {
        "type": "program",
        "memory": b64encode(program.memory).decode(),
        "rows": [tuple(row) for row in program.rows],
        "labels": list(program.names.items()),
        "symbols": list(program.symbols.items()),
        "variables": [tuple(variable) for variable in program.variables],
    }


def _problems(built: Built) -> list[Packet]:
    if isinstance(built, ListedProgram):
        return [
            *({"line": 0, "severity": "warning", "message": remark} for remark in built.remarks),
            *(_erasure(built, found) for found in built.erasures),
            *map(_problem, built.warnings),
        ]
    if isinstance(built, AssemblyFailed):
        return [*map(_problem, built.diagnostics)]
    return [{"line": 0, "severity": "error", "message": built.message}]


def _erasure(program: ListedProgram, found: RunWarning) -> Packet:
    """The page shows only the main source's lines."""
    line = found.line.number if found.line and found.line.file == program.name else 0
    return {"line": line, "severity": "warning", "message": found.message}


def _problem(diagnostic: Diagnostic) -> Packet:
    fields = ("line", "column", "length", "severity", "message", "suggestion")
    return {name: getattr(diagnostic, name) for name in fields}
