"""A whole school's lesson: 10 rooms of 40 students, on SQLite and on PostgreSQL.

    python -m benchmarks.school_day [sqlite] [postgresql]

The students join within 10 s, and then move every 2 to 4 s. Each room's board and projector ask
for themselves as often as their pages say. Processor times are the server's own, without
PostgreSQL's. It fails unless every student's report has what the server acknowledged.
"""

import asyncio
import csv
import re
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterable
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.client import Player, p99
from palpite.words import glossary
from palpite.words.letters import letters_of, show
from tests.postgres import Postgres
from tests.support import Server

ROOMS, STUDENTS = 10, 40
JOINING_SECONDS, STARTING_SECONDS, LESSON_SECONDS = 10, 3, 45
WORDS = {entry.hint: show(entry.word) for entry in glossary.entries("pt", "animals")[:20]}
OUTCOMES = {"won": "solved", "lost": "missed", "playing": "unfinished"}
# The server treats its own computer differently, so requests name it as phones do.
SCHOOL = "school.example"
COMPRESSED = "accept-encoding: gzip"


class Room:
    def __init__(self, port: int) -> None:
        self.teacher = Player(port, COMPRESSED, host=SCHOOL)
        self.students = [Student(self, f"Student {number}") for number in range(STUDENTS)]

    async def open(self) -> None:
        pasted = "\n".join(f"{word}\t{hint}" for hint, word in WORDS.items())
        made = await self.teacher.post("/rooms", kind="forca", words=pasted)
        self.code, self.token = made["code"], f"authorization: Bearer {made['teacher_token']}"

    async def watch(self, page: str, delay: float) -> None:
        screen, tag = Player(self.teacher.port, COMPRESSED, self.token, host=SCHOOL), ""
        path = f"/sala/{self.code}/{page}"
        await asyncio.sleep(delay)
        while True:
            if html := await screen.request("GET", path, header=f"if-none-match: {tag}"):
                tag = re.search(r"etag: (.*)\r", screen.head)[1]
                pause = int(re.search(rb'data-live="(\d+)"', html)[1]) / 1000
            await asyncio.sleep(pause)

    async def is_reported_right(self) -> bool:
        path = f"/api/v1/rooms/{self.code}/results.csv"
        report = await self.teacher.request("GET", path, header=self.token)
        rows = csv.DictReader(report.decode("utf-8-sig").splitlines(), delimiter=";")
        reported = {
            row["Student"]: {word: row[word] for word in WORDS.values() if row[word]}
            for row in rows
        }
        return reported == {student.name: student.outcomes for student in self.students}


class Student:
    def __init__(self, room: Room, name: str) -> None:
        self.room, self.name, self.outcomes = room, name, {}
        self.phone = Player(room.teacher.port, COMPRESSED, host=SCHOOL)

    async def join(self, delay: float, with_pages: bool) -> float:
        """The seconds from their first request to their first word."""
        await asyncio.sleep(delay)
        started = time.perf_counter()
        if with_pages:
            await self._load(f"/sala/{self.room.code}")
        await self.phone.post(f"/rooms/{self.room.code}/players", name=self.name, namesake="ask")
        if with_pages:
            await self._load("/forca")
        await self._take_a_word()
        return time.perf_counter() - started

    async def play(self, rng: Random) -> list[float]:
        """The seconds that each move took, or the next word after the last move of a game."""
        self.phone.latencies.clear()
        await asyncio.sleep(rng.uniform(0, STARTING_SECONDS))
        end = time.monotonic() + LESSON_SECONDS
        while time.monotonic() < end:
            await (self._guess(rng) if self.view["status"] == "playing" else self._take_a_word())
            await asyncio.sleep(rng.uniform(2, 4))
        return self.phone.latencies

    async def _load(self, page: str) -> None:
        """With its styles and scripts, as on a phone that has never been here."""
        html = (await self.phone.request("GET", page)).decode()
        for file in re.findall(r'"(/static/[^"]+\.(?:css|js))"', html):
            await self.phone.request("GET", file)

    async def _take_a_word(self) -> None:
        self.view = await self.phone.post(f"/rooms/{self.room.code}/next")
        self.word = WORDS[self.view["hint"]]
        self.untried = sorted({*letters_of(self.word), *"AEIOSR"})
        self.outcomes[self.word] = OUTCOMES["playing"]

    async def _guess(self, rng: Random) -> None:
        letter = self.untried.pop(rng.randrange(len(self.untried)))
        path, turn = f"/games/{self.view['id']}/moves", self.view["turn"]
        self.view = await self.phone.post(path, turn=turn, letter=letter)
        self.outcomes[self.word] = OUTCOMES[self.view["status"]]


async def measured(server: Server, work: Iterable[Awaitable]) -> tuple[list, float, float]:
    """The results, the server's seconds of processor, and the seconds that passed."""
    process = psutil.Process(server.process.pid)
    before, started = sum(process.cpu_times()[:2]), time.perf_counter()
    results = await asyncio.gather(*work)
    return results, sum(process.cpu_times()[:2]) - before, time.perf_counter() - started


async def open_rooms(server: Server) -> list[Room]:
    rooms = [Room(server.port) for _ in range(ROOMS)]
    for room in rooms:
        await room.open()
    return rooms


def arrivals(rooms: list[Room], rng: Random, with_pages: bool) -> list[Awaitable]:
    students = [student for room in rooms for student in room.students]
    return [student.join(rng.uniform(0, JOINING_SECONDS), with_pages) for student in students]


async def baseline(server: Server, rng: Random) -> bool:
    """What any request costs a server that has to wake for it, at the pace of the lesson."""

    async def ask_for_nothing(phone: Player) -> None:
        for _ in range(3):
            await asyncio.sleep(rng.uniform(0, 6))
            await phone.request("GET", "/manifest.webmanifest")

    phones = [Player(server.port) for _ in range(ROOMS * STUDENTS)]
    _, busy, _ = await measured(server, map(ask_for_nothing, phones))
    each = busy / (3 * len(phones))
    share = each * len(phones) / 3
    print(f"  A fixed answer, the baseline: {each * 1000:.1f} ms, or {share:.0%} of a core")
    return True


async def seating(server: Server, rng: Random) -> bool:
    """Only the two requests that seat a student and deal a word, with no page open."""
    waits, busy, _ = await measured(server, arrivals(await open_rooms(server), rng, False))
    each = busy / len(waits) * 1000
    print(f"  A seat and a first word: {each:.1f} ms of processor (target 8)")
    return each <= 8


async def lesson(server: Server, rng: Random) -> bool:
    rooms = await open_rooms(server)
    screens = [
        asyncio.create_task(room.watch(page, rng.random()))
        for room in rooms
        for page in ("professor", "projetor")
    ]
    waits, busy, seconds = await measured(server, arrivals(rooms, rng, True))
    print(
        f"  From the door to the first word, pages included: median {median(waits) * 1000:.0f} ms, "
        f"p99 {p99(waits):.0f} ms (target 1000); {busy / seconds:.0%} of a core"
    )
    students = [student for room in rooms for student in room.students]
    playing = asyncio.gather(*(student.play(rng) for student in students))
    await asyncio.sleep(STARTING_SECONDS)  # The share counts only while all of them are playing.
    _, busy, seconds = await measured(server, [asyncio.sleep(LESSON_SECONDS - STARTING_SECONDS)])
    share = busy / seconds
    moves = [latency for latencies in await playing for latency in latencies]
    print(
        f"  {len(moves)} moves: median {median(moves) * 1000:.0f} ms, "
        f"p99 {p99(moves):.0f} ms (target 100); {share:.0%} of a core (target 25%)"
    )
    screens_kept_up = all(screen.cancel() for screen in screens)  # One that failed is done.
    right = [await room.is_reported_right() for room in rooms]
    print(f"  {sum(right)} of {ROOMS} reports agree with what was acknowledged")
    is_quick = p99(waits) < 1000 and p99(moves) <= 100 and share <= 0.25
    return is_quick and screens_kept_up and all(right)


def school_day(name: str, database: Path | str) -> bool:
    print(name)
    with Server(database, "--allow-host", SCHOOL) as server:
        met = [asyncio.run(part(server, Random(1))) for part in (baseline, seating, lesson)]
    return all(met)


def main(engines: list[str]) -> bool:
    met = []
    if "sqlite" in engines:
        with tempfile.TemporaryDirectory() as folder:
            met.append(school_day("SQLite", Path(folder)))
    if "postgresql" in engines:
        with Postgres() as postgres:
            met.append(school_day("PostgreSQL", postgres.new_database()))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:] or ["sqlite", "postgresql"]))
