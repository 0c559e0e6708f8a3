"""The teacher's pages of the largest room allowed: 1,000 students who each played 500 words.

    python -m benchmarks.largest_room

One student's games are played for real, and then copied to the other seats inside the database.
The baseline is /health.
"""

import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import httpx2
import psutil

from palpite.play.rooms.seating import MAX_PLAYERS
from palpite.play.rooms.teacher import MAX_WORDS
from tests.support import Server

WORDS = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), MAX_WORDS)]
BOARD_TARGET_SECONDS = 0.5
# For each table, the columns that name a seat or a game, which each copy must change.
IDS = {
    "seats": ["id", "name", "player_id", "device_id"],
    "games": ["id"],
    "events": ["game_id"],
    "room_games": ["seat_id", "game_id"],
    "whereabouts": ["seat_id", "game_id"],
}


def play_one_student(client: httpx2.Client) -> str:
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
        for table, ids in IDS.items():
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f'"{name}" || n' if name in ids else f'"{name}"' for name in columns)
            connection.execute(f"INSERT INTO {table} SELECT {values} FROM {table}, copies")


def timed(client: httpx2.Client, name: str, path: str, rounds: int, **headers: str) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        response = client.get(path, headers=headers)
        times.append(time.perf_counter() - start)
    seconds, size = statistics.median(times), len(response.content) / 1000
    print(f"{name:<32}{response.status_code}{seconds * 1000:9.0f} ms{size:9.0f} kB")
    return seconds


def main() -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx2.Client(base_url=server.url, timeout=120) as client,
    ):
        code = play_one_student(client)
        copy_the_student(Path(folder) / "palpite.sqlite3")
        board = f"/sala/{code}/professor"
        timed(client, "/health", "/health", 9)
        seconds = timed(client, "The board", board, 9)
        tag = {"if-none-match": client.get(board).headers["etag"]}
        timed(client, "The board, with nothing new", board, 9, **tag)
        timed(client, "The projector", f"/sala/{code}/projetor", 9)
        timed(client, "The report's first page", f"/sala/{code}/relatorio", 3)
        timed(client, "The CSV", f"/api/v1/rooms/{code}/results.csv", 1)
        print(
            f"The server holds {psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB"
        )
    return int(seconds > BOARD_TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
