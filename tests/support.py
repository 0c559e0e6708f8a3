"""Helpers for tests that run real programs."""

import asyncio
import os
import re
import socket
import struct
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from palpite.features.account.queries import days_of_use, expiry
from palpite.features.play.moves import SentMove, apply_moves
from palpite.games.common import Guess
from tools.system_packages import PROGRAMS

PALPITE = str(Path(sysconfig.get_path("scripts")) / "palpite")
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def give_up(reason):
    """Skip a test that lacks something. Under CI, fail it."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def require(name):
    """The path of a system program. Without it the test skips, or fails under CI."""
    path = PROGRAMS[name].find()
    if path is None:
        give_up(f"{name} is not installed. {PROGRAMS[name].advice}")
    return path


def palpite(*arguments, typed="", **environment):
    """Run the installed command with `typed` piped in."""
    return subprocess.run(
        [PALPITE, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=60,
    )


class Server:
    """`palpite serve` in a process of its own, on a free loopback port."""

    def __init__(self, database, *arguments, command=(PALPITE,), **environment):
        """`database` is a URL, or a folder for a SQLite file."""
        url = database if isinstance(database, str) else f"sqlite:///{database / 'palpite.sqlite3'}"
        self.database_url = url
        self.command = [*command, "serve", "--no-browser", "--database", url, *arguments]
        self.environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
        self.port = 0

    def start(self):
        self.process = subprocess.Popen(
            list(map(str, [*self.command, "--port", self.port])),
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=self.environment,
            # Linux shares the processor between sessions first. In this one, other tests would
            # starve the server's low-priority workers.
            start_new_session=True,
        )
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_exception):
        self.kill()


def run_async(coroutine):
    """In a thread of its own, since Playwright may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def play(services, saved, *words):
    """Guess whole words in a saved game, and give the game after the last."""
    sender = saved.room.device_id if saved.room else saved.player_id
    for word in words:
        move = SentMove(sender, saved.id, len(saved.game.guesses), Guess("word", word))
        saved = submit(services, move)
    return saved


def submit(services, move):
    """As the server does, but with no event loop: a browser's test already has one."""
    (result,) = apply_moves(services.database, [move], services.local_time())
    if isinstance(result, Exception):
        raise result
    return result


def reset_connections(port, count):
    """Connect and hang up abruptly, as a phone that loses the Wi-Fi does."""
    linger_for_no_time = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(count):
        with socket.create_connection(("127.0.0.1", port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_for_no_time)


def sweep_believing(database, now):
    """Delete what has expired, as a server would that had no doubt of its clock."""
    for later in range(days_of_use.DAYS_TO_BELIEVE):
        days_of_use.note(database, now + timedelta(later))
    expiry.sweep(database, now)


def new_list(text):
    """The body that saves a list, from lines such as `word;hint`."""
    rows = [line.split(";") for line in text.splitlines()]
    return {"entries": [{"word": word, "hint": hint} for word, hint in rows]}
