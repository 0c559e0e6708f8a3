"""The heaviest work that the server allows, and what it costs the other players.

    python -m benchmarks.heavy_work

That is the largest room, the longest list, and 20 Cesar programs in endless loops.
The room has 1,000 students who each played 500 words: one student's games are played for real, and
then copied to the other seats inside the database. Meanwhile 40 other players each make two moves
a second, first with nothing else going on, as the baseline, and then beside each heavy request.
"""

import asyncio
import json
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from string import ascii_lowercase

import httpx2
import psutil
from websockets.asyncio.client import connect

from benchmarks.measuring import Player, p99
from palpite.cesar.debugger.session import TOP_SPEED
from palpite.features.classrooms.seating import MAX_PLAYERS
from palpite.features.classrooms.teacher import MAX_WORDS
from palpite.wordlists.limits import MAX_ENTRIES
from tests import patient
from tests.support import Server

WORDS = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), MAX_WORDS)]
NEIGHBOURS, SECONDS_EACH = 40, 10
MOST_MILLISECONDS, MOST_MEGABYTES = 50, 300
PROGRAMS = 20
LOOP = b"L: INC R0\nADC R1\nMOV R0, h1000\nBR L"  # It never repeats a state, so none is skipped.
# For each table, the columns that name a seat or a game, which each copy must change.
IDS = {
    "seats": ["id", "name", "device_id"],
    "games": ["id", "player_id"],
    "events": ["game_id"],
    "room_games": ["seat_id", "game_id"],
    "whereabouts": ["seat_id", "game_id"],
}


def play_one_student(client: patient.Client) -> str:
    entries = [{"word": word, "hint": str(place)} for place, word in enumerate(WORDS)]
    code = client.post("/api/v1/rooms", json={"kind": "forca", "entries": entries}).json()["code"]
    client.post(f"/api/v1/rooms/{code}/players", json={"name": "Student "})
    for number in range(MAX_WORDS):
        view = client.post(f"/api/v1/rooms/{code}/next").json()
        word = WORDS[int(view["hint"])] if number % 4 else "wrong"
        client.post(f"/api/v1/games/{view['id']}/moves", json={"turn": 0, "word": word})
    return code


def copy_the_student(database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("CREATE TEMPORARY TABLE copies (n)")
        connection.executemany(
            "INSERT INTO copies VALUES (?)", [[n] for n in range(1, MAX_PLAYERS)]
        )
        # Or the day's backup would fall on one of the measures.
        connection.execute("INSERT INTO days_of_use VALUES (1000, datetime())")
        for table, ids in IDS.items():
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f'"{name}" || n' if name in ids else f'"{name}"' for name in columns)
            connection.execute(f"INSERT INTO {table} SELECT {values} FROM {table}, copies")


def longest_list(count: int = MAX_ENTRIES) -> dict[str, object]:
    words = ("".join(letters) for letters in product(ascii_lowercase, repeat=5))
    return {"entries": [{"word": word, "hint": "uma dica"} for word in islice(words, count)]}


def lose_a_game(client: patient.Client, list_id: str) -> str:
    view = client.post("/api/v1/games", json={"kind": "forca", "list_id": list_id}).json()
    moves = f"/api/v1/games/{view['id']}/moves"
    for turn, letter in enumerate("qxz"):
        client.post(moves, json={"turn": turn, "letter": letter}).raise_for_status()
    client.post(moves, json={"turn": 3, "word": "zzzzz"}).raise_for_status()
    return view["id"]


async def keep_moving(player: Player, rng: Random) -> None:
    while True:
        game = await player.post("/games", kind="forca", secret=ascii_lowercase)
        for turn, letter in enumerate(ascii_lowercase):
            await asyncio.sleep(rng.uniform(0, 1))
            await player.post(f"/games/{game['id']}/moves", turn=turn, letter=letter)


def repeat(request: Callable[[], httpx2.Response | None]) -> float:
    """Its median seconds, with a second's pause after each, as a live page makes."""
    times, end = [], time.monotonic() + SECONDS_EACH
    while time.monotonic() < end:
        started = time.perf_counter()
        response = request()
        assert response is None or response.status_code in (200, 422), response.text
        times.append(time.perf_counter() - started)
        time.sleep(1)
    return statistics.median(times)


async def loop_for_ever(port: int, counts: list[int], place: int) -> None:
    main = {"name": "loop.ced", "data": b64encode(LOOP).decode()}
    async with connect(f"ws://127.0.0.1:{port}/cesar/debug/machine", proxy=None) as socket:
        for order in (
            {"type": "options", "speed": TOP_SPEED, "official": False, "mistakes": []},
            {"type": "load", "revision": 1, "main": main, "overlays": []},
            {"type": "command", "name": "run"},
        ):
            await socket.send(json.dumps(order))
        async for news in socket:
            counts[place] = json.loads(news).get("instructions", 0)


async def beside_others(port: int, requests: dict[str, Callable]) -> bool:
    players, rng = [Player(port) for _ in range(NEIGHBOURS)], Random(1)
    tasks = [asyncio.create_task(keep_moving(player, rng)) for player in players]
    await asyncio.sleep(2)

    async def others_p99(name: str, request: Callable = lambda: None) -> float:
        for player in players:
            player.latencies.clear()
        seconds = await asyncio.to_thread(repeat, request)
        slowest = p99([latency for player in players for latency in player.latencies])
        print(f"{name:<36}{seconds:6.2f} s   others' moves: p99 {slowest:3.0f} ms")
        return slowest

    p99s = [await others_p99("Nothing, the baseline")]
    p99s += [await others_p99(name, request) for name, request in requests.items()]

    counts = [0] * PROGRAMS
    tasks += [asyncio.create_task(loop_for_ever(port, counts, n)) for n in range(PROGRAMS)]
    async with asyncio.timeout(60):
        while not all(counts):
            await asyncio.sleep(0.1)
    before = sum(counts)
    p99s.append(await others_p99(f"{PROGRAMS} Cesar programs in loops"))
    print(
        f"  each at {(sum(counts) - before) / SECONDS_EACH / PROGRAMS:,.0f} instructions a second"
    )
    none_failed = all(task.cancel() for task in tasks)  # One that failed is done.
    return none_failed and max(p99s) < MOST_MILLISECONDS


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def main() -> bool:
    with (
        tempfile.TemporaryDirectory() as folder,
        # With a name, the server is shared, and limits each Cesar machine. It stays on loopback.
        Server(Path(folder), "--allow-host", "shared.example") as server,
        patient.Client(base_url=server.url) as client,
    ):
        code = play_one_student(client)
        list_id = client.post("/api/v1/lists", json=longest_list()).json()["id"]
        server.kill()  # So that its memory is that of serving them, and not of making them.
        copy_the_student(Path(folder) / "palpite.sqlite3")
        server.start()
        pages = {
            "The board": f"/sala/{code}/professor",
            "The projector": f"/sala/{code}/projetor",
            "The report's first page": f"/sala/{code}/relatorio",
            "The CSV": f"/api/v1/rooms/{code}/results.csv",
            "The workbook": f"/api/v1/rooms/{code}/results.xlsx",
            "Opening the list": f"/api/v1/lists/{list_id}",
            "Its owner's export": "/api/v1/me/export",
        }
        requests = {name: partial(client.get, path) for name, path in pages.items()}
        for name, count in (("Saving it", MAX_ENTRIES), ("Refusing a longer one", MAX_ENTRIES + 1)):
            # Written out now, or the other players would wait for this program to do it.
            body = json.dumps(longest_list(count) | {"unless_there": True}).encode()
            requests[name] = partial(client.post, "/api/v1/lists", content=body)
        for name, length in (("A deal from the list", 5), ("A deal that no word fits", 9)):
            wanted = {"kind": "forca", "list_id": list_id, "length": length}
            requests[name] = partial(client.post, "/api/v1/games", json=wanted)
        lost = lose_a_game(client, list_id)
        requests["A review of a game from it"] = partial(client.get, f"/api/v1/games/{lost}/review")
        others_kept_up = asyncio.run(beside_others(server.port, requests))
        process = psutil.Process(server.process.pid)
        own, workers = peak_megabytes(process), max(map(peak_megabytes, process.children()))
        print(f"At most {own:.0f} MB in the server, and {workers:.0f} MB in a worker")
    return others_kept_up and own < MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(not main())
