"""What a school waits for: the server's start, and a lesson of 10 rooms of 40 students.

    python -m benchmarks.lesson [start] [sqlite] [postgresql] [--joining SECONDS] [--workers N]

The students join within 10 s, and then move every 2 to 4 s. Each room's board and projector ask
for themselves as often as their pages say. It fails unless every student's report has what the
server acknowledged. `--workers` is for PostgreSQL.
"""

import argparse
import asyncio
import csv
import re
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.measuring import Player, p99
from palpite.words import glossary
from palpite.words.letters import letters_of, show
from tests.postgres import Postgres
from tests.support import PALPITE, Server

ROOMS, STUDENTS = 10, 40
STARTING_SECONDS, LESSON_SECONDS = 3, 45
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

    async def watch(self, page: str, delay: float, waits: list[float]) -> None:
        screen, tag = Player(self.teacher.port, COMPRESSED, self.token, host=SCHOOL), ""
        path, screen.latencies = f"/sala/{self.code}/{page}", waits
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

    async def join(self, delay: float) -> float:
        """The seconds from their first request to their first word."""
        await asyncio.sleep(delay)
        started = time.perf_counter()
        await self._load(f"/sala/{self.room.code}")
        await self.phone.post(f"/rooms/{self.room.code}/players", name=self.name, namesake="ask")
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


def report_waits(name: str, waits: list[float], target: str = "") -> None:
    times = f"median {median(waits) * 1000:5.1f} ms, p99 {p99(waits):4.0f} ms"
    print(f"  {name:<24}{len(waits):5} times: {times}  {target}")


def cpu_seconds(process: psutil.Process) -> float:
    times = [each.cpu_times() for each in [process, *process.children(recursive=True)]]
    return sum(each.user + each.system for each in times)


async def baseline(port: int, rng: Random) -> list[float]:
    """The seconds that a fixed answer takes, at the pace of the lesson."""

    async def ask_for_nothing(phone: Player) -> list[float]:
        for _ in range(2):
            await asyncio.sleep(rng.uniform(0, 5))
            await phone.request("GET", "/manifest.webmanifest")
        return phone.latencies

    asked = await asyncio.gather(*(ask_for_nothing(Player(port)) for _ in range(ROOMS * STUDENTS)))
    return [wait for waits in asked for wait in waits]


async def lesson(port: int, process: psutil.Process, joining_seconds: float, rng: Random) -> bool:
    report_waits("A fixed answer", await baseline(port, rng), "(the baseline)")
    rooms, polls = [Room(port) for _ in range(ROOMS)], []
    for room in rooms:
        await room.open()
    screens = [
        asyncio.create_task(room.watch(page, rng.random(), polls))
        for room in rooms
        for page in ("professor", "projetor")
    ]
    students = [student for room in rooms for student in room.students]
    before = cpu_seconds(process)
    joins = await asyncio.gather(*(s.join(rng.uniform(0, joining_seconds)) for s in students))
    report_waits("The first word", joins, "(target: p99 500)")
    seconds = cpu_seconds(process) - before
    print(f"  The server's CPU time until then: {seconds / len(students) * 1000:.0f} ms a student")
    played = await asyncio.gather(*(student.play(rng) for student in students))
    moves = [wait for waits in played for wait in waits]
    report_waits("A move", moves, "(targets: 10 and 50)")
    report_waits("A live page's refresh", polls)
    screens_kept_up = all(screen.cancel() for screen in screens)  # One that failed is done.
    right = [await room.is_reported_right() for room in rooms]
    print(f"  {sum(right)} of {ROOMS} reports agree with what was acknowledged")
    is_quick = p99(joins) < 500 and median(moves) < 0.010 and p99(moves) < 50
    return is_quick and screens_kept_up and all(right)


def lesson_on(name: str, database: Path | str, joining_seconds: float, workers: int = 1) -> bool:
    print(name)
    with Server(database, "--allow-host", SCHOOL, "--workers", workers) as server:
        process = psutil.Process(server.process.pid)
        is_met = asyncio.run(lesson(server.port, process, joining_seconds, Random(1)))
        own, *others = (each.memory_info().rss / 1e6 for each in [process, *process.children()])
        print(f"  Memory: {own:.0f} MB, and {sum(others):.0f} MB in workers")
    return is_met


def start_up() -> bool:
    def until_the_first_answer() -> None:
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
            asyncio.run(Player(server.port).request("GET", "/health"))

    def seconds_to(action) -> float:
        return median(timeit.repeat(action, number=1, repeat=5))

    bare = seconds_to(lambda: subprocess.check_output([sys.executable, "-c", ""]))
    helps = seconds_to(lambda: subprocess.check_output([PALPITE, "--help"]))
    ready = seconds_to(until_the_first_answer)
    print(f"Bare Python {bare:.2f} s, palpite --help {helps:.2f} s, server ready {ready:.2f} s")
    return helps <= 0.25 and ready <= 1.5


def main(parts: list[str], joining_seconds: float, workers: int) -> bool:
    met = [start_up()] if "start" in parts else []
    if "sqlite" in parts:
        with tempfile.TemporaryDirectory() as folder:
            met.append(lesson_on("SQLite", Path(folder), joining_seconds))
    if "postgresql" in parts:
        with Postgres() as postgres:
            met.append(lesson_on("PostgreSQL", postgres.new_database(), joining_seconds, workers))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["start", "sqlite", "postgresql"])
    parser.add_argument("--joining", type=float, default=10)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    sys.exit(not main(arguments.parts, arguments.joining, arguments.workers))
