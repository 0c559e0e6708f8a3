"""200 students play 20 words each at once, while their teacher watches the board.

    python -m benchmarks.classroom

Nobody pauses to think. It fails unless every cell of the report, and every stored guess, is what
the server acknowledged.
"""

import asyncio
import csv
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.client import Player, p99
from palpite.words import glossary
from palpite.words.letters import letters_of, show
from tests.support import Server

STUDENTS = 200
WORDS = {entry.hint: show(entry.word) for entry in glossary.entries("pt", "animals")[:20]}


async def study(student: Player, code: str, name: str) -> tuple[dict[str, str], dict[str, list]]:
    """Each word's outcome, and each game's guesses, as they were acknowledged."""
    rng, outcomes, guesses = Random(name), {}, {}
    await student.post(f"/rooms/{code}/players", name=name)
    while view := await student.post(f"/rooms/{code}/next"):
        word, guesses[view["id"]] = WORDS[view["hint"]], []
        moves = [{"letter": letter} for letter in rng.sample(sorted(set(letters_of(word))), 2)]
        for move in [*moves, {"word": word if rng.random() < 0.7 else "ERRADA"}]:
            view = await student.post(f"/games/{view['id']}/moves", turn=view["turn"], **move)
            guesses[view["id"]] += move.values()
        outcomes[word] = {"won": "solved", "lost": "missed"}[view["status"]]
    return outcomes, guesses


async def watch(teacher: Player, code: str, token: str) -> None:
    while True:
        await teacher.request("GET", f"/sala/{code}/professor", header=token)
        await asyncio.sleep(1)


async def run(port: int) -> bool:
    teacher, watcher = Player(port), Player(port)
    pasted = "\n".join(f"{word}\t{hint}" for hint, word in WORDS.items())
    room = await teacher.post("/rooms", kind="forca", words=pasted)
    code, token = room["code"], f"authorization: Bearer {room['teacher_token']}"
    students = {f"Student {number}": Player(port) for number in range(STUDENTS)}
    watching, started = asyncio.create_task(watch(watcher, code, token)), time.perf_counter()
    played = await asyncio.gather(*(study(player, code, name) for name, player in students.items()))
    seconds = time.perf_counter() - started
    watching.cancel()

    latencies = [latency for student in students.values() for latency in student.latencies]
    print(f"{len(latencies)} requests in {seconds:.1f} s, {len(latencies) / seconds:.0f} a second")
    print(f"median {statistics.median(latencies) * 1000:.0f} ms, p99 {p99(latencies):.0f} ms")
    print(f"the teacher's board: at worst {max(watcher.latencies) * 1000:.0f} ms")

    report = await teacher.request("GET", f"/api/v1/rooms/{code}/results.csv", header=token)
    rows = csv.DictReader(report.decode("utf-8-sig").splitlines(), delimiter=";")
    reported = {row["Student"]: {word: row[word] for word in WORDS.values()} for row in rows}
    wrong = 0
    for (name, student), (outcomes, guesses) in zip(students.items(), played, strict=True):
        games = (await student.request("GET", "/api/v1/me/export"))["games"]
        stored = {game["view"]["id"]: [g["text"] for g in game["guesses"]] for game in games}
        wrong += reported.get(name) != outcomes or stored != guesses
    print(f"{STUDENTS - wrong} of {STUDENTS} students' reports and guesses agree")
    return not wrong


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        sys.exit(not asyncio.run(run(server.port)))
