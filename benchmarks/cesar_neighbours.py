"""How quick Forca's moves stay on a shared server, beside 20 Cesar programs in endless loops.

python -m benchmarks.cesar_neighbours
"""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from base64 import b64encode
from pathlib import Path

from websockets.asyncio.client import connect

from benchmarks.client import Player, p99
from palpite.cesar.debugger.session import TOP_SPEED

PLAYERS = 10
SECONDS = 10
THINKING = 0.05
PROGRAMS = 20
TARGET_MS = 100
LOOP = b"L: INC R0\nADC R1\nMOV R0, h1000\nBR L"  # It never repeats a state, so none is skipped.


async def play(port: int) -> list[float]:
    player, moves = Player(port), []
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        game = await player.post("/games", kind="forca", secret="paralelepipedo")
        for turn, letter in enumerate("parleido"):
            await player.post(f"/games/{game['id']}/moves", turn=turn, letter=letter)
            moves.append(player.latencies[-1])
            await asyncio.sleep(THINKING)
    player.close()
    return moves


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


async def measure(port: int, programs: int) -> float:
    """The moves' 99th percentile, in milliseconds."""
    counts = [0] * programs
    loops = [asyncio.create_task(loop_for_ever(port, counts, n)) for n in range(programs)]
    async with asyncio.timeout(60):
        while not all(counts):
            await asyncio.sleep(0.1)
    before, started = sum(counts), time.monotonic()
    played = await asyncio.gather(*(play(port) for _ in range(PLAYERS)))
    speed = (sum(counts) - before) / (time.monotonic() - started) / max(programs, 1)
    for task in loops:
        task.cancel()
    await asyncio.gather(*loops, return_exceptions=True)
    moves = [seconds for latencies in played for seconds in latencies]
    print(
        f"{programs:2} programs, each at {speed:6,.0f} instructions/s: {len(moves)} moves, "
        f"median {statistics.median(moves) * 1000:.1f} ms, p99 {p99(moves):.1f} ms"
    )
    return p99(moves)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sysconfig.get_path("scripts")) / "palpite", "serve", "--no-browser"]
        command += ["--port", "0", "--database", f"sqlite:///{folder}/palpite.sqlite3"]
        command += ["--allow-host", "shared.example"]  # Shared, though still on loopback.
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
                p99s = {count: asyncio.run(measure(port, count)) for count in (0, 1, PROGRAMS)}
            finally:
                server.terminate()
    if p99s[PROGRAMS] >= TARGET_MS:
        sys.exit(f"The moves' p99 was {p99s[PROGRAMS]:.1f} ms; the target is under {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
