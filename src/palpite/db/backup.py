"""Backups: copying a SQLite database, even while a server is using it."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from palpite.db import error_messages
from palpite.db.urls import file_of, require_existing, url_of, wal_file_of
from palpite.errors import BadInput, Unavailable, system_cause
from palpite.i18n import _
from palpite.settings import PRIVATE_FILE, PRIVATE_FOLDER

COPIES_KEPT = 5
_PINNED = "-kept"
_NO_ROOM = _("the disk is nearly full")

_LEGACY_PATHS = (
    "palpite/palpite.sqlite3",
    # Where the Microsoft Store's Python really writes, and which is deleted when it is uninstalled.
    "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/palpite/palpite.sqlite3",
)


def back_up(url: str, destination: Path) -> Path:
    """The file that was copied. It is only read, not even migrated."""
    file = file_of(url)
    if file is None:
        raise BadInput(
            "not_sqlite", _("Only SQLite is copied this way. For PostgreSQL, use pg_dump.")
        )
    require_existing(url)
    if destination.exists():
        raise BadInput(
            "would_overwrite", _("{path} exists already. Choose a new name.", path=destination)
        )
    _copy(file, destination)
    return file


def add_rotating_backup(file: Path, label: str) -> None:
    """In a folder beside `file`, which holds the latest few. Numbers order them, and no clock."""
    folder, copies = backups_folder(file), _copies_of(file)
    number = int(copies[-1].name[:5]) + 1 if copies else 1
    unfinished = folder / "unfinished"  # Only a whole copy gets a number.
    try:
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        if shutil.disk_usage(folder).free < 2 * file.stat().st_size:  # Play needs room too.
            raise _failure(folder, _NO_ROOM)
        _copy(file, unfinished)
        unfinished.rename(folder / f"{number:05}-{label}.sqlite3")
        rotating = [copy for copy in copies if not copy.stem.endswith(_PINNED)]
        for old in rotating[: 1 - COPIES_KEPT]:
            old.unlink()
    except OSError as error:
        raise _failure(folder, system_cause(error)) from error


def has_backup(file: Path, label: str) -> bool:
    return any(label in copy.name for copy in _copies_of(file))


def pin_latest_backup(file: Path) -> Path | None:
    """For when `file` has lost its data, or copies of the empty file would push out the rest."""
    copies = _copies_of(file)
    if not copies:
        return None
    latest = copies[-1]
    try:
        return latest.rename(latest.with_stem(latest.stem.removesuffix(_PINNED) + _PINNED))
    except OSError:  # Then it cannot be deleted either.
        return latest


def _copies_of(file: Path) -> list[Path]:
    """The oldest first."""
    return sorted(backups_folder(file).glob("[0-9]" * 5 + "-*.sqlite3"))


def backups_folder(file: Path) -> Path:
    return file.with_name(f"{file.stem}-backups")


def _copy(file: Path, destination: Path) -> None:
    try:
        # SQLite would not say why it cannot make a file, nor keep it private.
        destination.touch(PRIVATE_FILE)
    except OSError as error:
        raise _failure(destination, system_cause(error)) from error
    has_read = False
    try:
        with closing(sqlite3.connect(f"file:{quote(str(file))}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA schema_version")
            has_read = True
            connection.execute("VACUUM INTO ?", [str(destination)])
    except sqlite3.Error as error:
        destination.unlink(missing_ok=True)
        raise _failure(destination, _cause(error, file, has_read)) from error


def _cause(error: sqlite3.Error, file: Path, has_read: bool) -> object:
    """Most error messages are about the database's disk, and the copy may go to another."""
    message = error_messages.for_driver_error(error)
    if message is error_messages.DAMAGED:
        return message
    if has_read:
        return _NO_ROOM if message is error_messages.FULL else error
    return _(  # Even to read, SQLite makes small files beside the database.
        "{path} cannot be opened ({cause}). If its disk is full or read-only, stop the server and "
        "copy that file by hand, with any -wal file beside it.",
        path=file,
        cause=error,
    )


def _failure(destination: Path, cause: object) -> BadInput:
    message = _("Could not copy the database to {path}: {cause}", path=destination, cause=cause)
    return BadInput("backup_failed", message)


def copy_legacy_database(destination: Path) -> None:
    """From Windows' AppData, where older releases left it: the one that was used last.

    Does nothing if `destination` has a database already.
    """
    app_data = os.environ.get("LOCALAPPDATA")
    if destination.exists() or not app_data:
        return
    found = [path for pattern in _LEGACY_PATHS for path in Path(app_data).glob(pattern)]
    if not found:
        return
    latest = max(found, key=_last_use)
    try:
        destination.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        # Only a whole copy gets the name, so one that is cut short is made again.
        with TemporaryDirectory(dir=destination.parent) as folder:
            copy = Path(folder) / destination.name
            back_up(url_of(latest), copy)
            copy.rename(destination)
    except (BadInput, OSError) as error:
        message = _(
            "Could not bring along the earlier data in {path}: {cause}. "
            "To start without it, move that file elsewhere.",
            path=latest,
            cause=error.__cause__ or error,
        )
        raise Unavailable("earlier_data_unreadable", message) from error


def _last_use(database: Path) -> float:
    files = (database, wal_file_of(database))
    return max(file.stat().st_mtime for file in files if file.exists())
