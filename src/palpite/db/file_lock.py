"""A lock that a SQLite database's servers share, and that a restore must have alone.

It is a file of its own, so that it holds even when the database is missing or damaged. SQLite does
the locking, which works alike on every system and ends with its process.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from palpite.settings import PRIVATE_FILE


def lock_file_of(file: Path) -> Path:
    return Path(f"{file.resolve()}-lock")


def take_lock(file: Path, *, alone: bool, timeout: float) -> sqlite3.Connection:
    """Closing it frees the lock. Raises SQLite's "busy" error if the wait runs out."""
    with suppress(FileExistsError):
        lock_file_of(file).touch(PRIVATE_FILE, exist_ok=False)
    lock = sqlite3.connect(lock_file_of(file), timeout=timeout, check_same_thread=False)
    try:
        lock.executescript("BEGIN EXCLUSIVE" if alone else "BEGIN; SELECT * FROM sqlite_master")
    except sqlite3.Error:
        lock.close()
        raise
    return lock
