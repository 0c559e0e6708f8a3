"""The server's speed, start-up and memory, on SQLite.

    python -m benchmarks.server

Durable moves are compared with a route of the same application that only echoes its body, in
alternate rounds over 32 connections. The same is then done on a database of a million moves.
"""

import asyncio
import multiprocessing
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from string import ascii_uppercase

import psutil

from benchmarks.client import Player, p99
from tests.support import PALPITE, Server

CONNECTIONS = 32
ROUNDS = 7
GAMES_A_ROUND = 6
LETTERS = "AEOSRCZXUT"  # These leave the game still in play.
SECRET = "construtora de software"
STORED_MOVES = 1_000_000
ADD_GAMES = """
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
    INSERT INTO games (id, player_id, puzzle, mode, language, secrets, options,
                       status, turns, errors, hints, started_at, moved_at)
    SELECT hex(randomblob(8)), printf('%032d', i % 10000), 'forca', 'practice', 'pt',
           json_array(json_object('word', 'abcdefghij', 'hint', printf('%60d', i))), '{}',
           'won', 10, 0, 0, datetime(), datetime() FROM n
"""
ADD_MOVES = """
    INSERT INTO events SELECT id, ?, 'guess', json_object('letter', ?), datetime() FROM games
"""


def serve_with_echo(url: str, listener) -> None:
    from palpite.settings import Settings
    from palpite.web.app import open_app
    from palpite.web.hosting import server

    app = open_app(Settings(database=url))

    @app.post("/api/v1/echo")
    async def echo(body: dict) -> dict:
        return body

    app.router.routes.insert(0, app.router.routes.pop())  # Matched first, as quick as it can be.
    server.run(app, listener, open_app)


@contextmanager
def echo_server(path: Path):
    from palpite.web.hosting import server

    with server.listen(server.LOOPBACK, 0) as listener:
        arguments = (f"sqlite:///{path}", listener)
        process = multiprocessing.get_context("spawn").Process(
            target=serve_with_echo, args=arguments
        )
        process.start()
        try:
            yield listener.getsockname()[1]
        finally:
            process.terminate()
            process.join()


def fill(path: Path) -> None:
    """Finished games of 10,000 other players, with ids as scattered as real ones."""
    from palpite.store.database import Database

    Database(f"sqlite:///{path}").close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(ADD_GAMES, [STORED_MOVES // 10])
        connection.executemany(ADD_MOVES, enumerate(ascii_uppercase[:10]))


async def timed_round(players: list[Player], echo: bool) -> tuple[float, float]:
    """Requests a second, and their 99th percentile."""

    async def deal(player: Player) -> list[str]:
        if echo:
            return ["/echo"] * GAMES_A_ROUND
        games = [
            await player.post("/games", kind="forca", secret=SECRET) for _ in range(GAMES_A_ROUND)
        ]
        return [f"/games/{game['id']}/moves" for game in games]

    async def play(player: Player, paths: list[str]) -> None:
        player.latencies.clear()
        for path in paths:
            for turn, letter in enumerate(LETTERS):
                await player.post(path, turn=turn, letter=letter)

    dealt = await asyncio.gather(*map(deal, players))
    started = time.perf_counter()
    await asyncio.gather(*map(play, players, dealt))
    latencies = [latency for player in players for latency in player.latencies]
    return len(latencies) / (time.perf_counter() - started), p99(latencies)


async def statistics_page(player: Player) -> float:
    player.latencies.clear()
    for _ in range(30):
        await player.request("GET", "/stats?puzzle=forca")
    return median(player.latencies) * 1000


async def throughput(empty_port: int, full_port: int) -> bool:
    empty, full = ([Player(port) for _ in range(CONNECTIONS)] for port in (empty_port, full_port))
    for player in (empty[0], full[0]):
        for _ in range(100):
            game = await player.post("/games", kind="forca")
            await player.post(f"/games/{game['id']}/moves", turn=0, word="errada")
    rounds = [
        (
            *await timed_round(empty, echo=True),
            *await timed_round(empty, echo=False),
            await statistics_page(empty[0]),
            *await timed_round(full, echo=False),
            await statistics_page(full[0]),
        )
        for _ in range(ROUNDS)
    ]
    echo, echo_p99, moves, slow, page, big, big_slow, big_page = map(
        median, zip(*rounds, strict=True)
    )
    share = median(row[2] / row[0] for row in rounds)
    kept = median(row[5] / row[2] for row in rounds)
    print(f"echo             {echo:6.0f}/s  p99 {echo_p99:3.0f} ms")
    print(f"moves            {moves:6.0f}/s  p99 {slow:3.0f} ms  {share:.2f} of echo")
    print(f"moves, a million {big:6.0f}/s  p99 {big_slow:3.0f} ms  {kept:.2f} of empty")
    print(f"statistics page  {page:.1f} ms, and {big_page:.1f} ms with a million")
    return share >= 0.3 and max(slow, big_slow) < 100 and kept >= 0.8 and big_page <= page * 1.2


def seconds_to(action) -> float:
    def once() -> float:
        started = time.perf_counter()
        action()
        return time.perf_counter() - started

    return median(once() for _ in range(ROUNDS))


def start_up(folder: Path) -> bool:
    def until_ready() -> None:
        with Server(Path(tempfile.mkdtemp(dir=folder))) as server:
            asyncio.run(Player(server.port).request("GET", "/health"))

    bare = seconds_to(lambda: subprocess.check_output([sys.executable, "-c", ""]))
    helps = seconds_to(lambda: subprocess.check_output([PALPITE, "--help"]))
    ready = seconds_to(until_ready)
    print(f"bare Python {bare:.2f} s, palpite --help {helps:.2f} s, server ready {ready:.2f} s")
    return helps <= 0.25 and ready <= 1.5


async def memory(server: Server) -> bool:
    """1,000 players open a page and play; the last then asks for a review."""
    for number in range(1000):
        player = Player(server.port)
        await player.request("GET", "/hardword")
        game = await player.post("/games", kind="hardword", length=4 + number % 8, any_letters=True)
        for turn, letter in enumerate("AEIOUS"):
            await player.post(f"/games/{game['id']}/moves", turn=turn, word=letter * game["length"])
    await player.request("GET", f"/api/v1/games/{game['id']}/review")
    process = psutil.Process(server.process.pid)
    own, *workers = (
        p.memory_info().rss / 1e6 for p in [process, *process.children(recursive=True)]
    )
    print(f"memory {own:.0f} MB, and {sum(workers):.0f} MB in workers")
    print(f"a review took {player.latencies[-1] * 1000:.0f} ms")
    return own + sum(workers) <= 200


def main() -> bool:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder / "full.db")
        with echo_server(folder / "empty.db") as empty, echo_server(folder / "full.db") as full:
            met = [asyncio.run(throughput(empty, full))]
        met.append(start_up(folder))
        with Server(folder) as server:
            met.append(asyncio.run(memory(server)))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
