"""Copying a SQLite database while a server is using it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from palpite.db import faults
from palpite.db.urls import file_of, require_existing
from palpite.errors import BadInput, system_cause
from palpite.i18n import _
from palpite.settings import PRIVATE_FILE, PRIVATE_FOLDER

COPIES_KEPT = 5
_FOR_GOOD = "-kept"
_NO_ROOM = _("the disk is nearly full")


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


def keep_a_copy(file: Path, label: str) -> None:
    """In a folder beside `file`, which holds the latest few. Numbers order them, and no clock."""
    folder, earlier = _folder_for(file), _copies_of(file)
    number = int(earlier[-1].name[:5]) + 1 if earlier else 1
    unfinished = folder / "unfinished"  # Only a whole copy gets a number.
    try:
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        if shutil.disk_usage(folder).free < 2 * file.stat().st_size:  # Play needs room too.
            raise _failure(folder, _NO_ROOM)
        _copy(file, unfinished)
        unfinished.rename(folder / f"{number:05}-{label}.sqlite3")
        rotating = [copy for copy in earlier if not copy.stem.endswith(_FOR_GOOD)]
        for old in rotating[: 1 - COPIES_KEPT]:
            old.unlink()
    except OSError as error:
        raise _failure(folder, system_cause(error)) from error


def keep_the_latest_for_good(file: Path) -> Path | None:
    """For when `file` has lost its data, or copies of the empty file would push out the rest."""
    copies = _copies_of(file)
    if not copies:
        return None
    latest = copies[-1]
    try:
        return latest.rename(latest.with_stem(latest.stem.removesuffix(_FOR_GOOD) + _FOR_GOOD))
    except OSError:  # Then it cannot be deleted either.
        return latest


def _copies_of(file: Path) -> list[Path]:
    """The oldest first."""
    return sorted(_folder_for(file).glob("[0-9]" * 5 + "-*.sqlite3"))


def _folder_for(file: Path) -> Path:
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
    """Most faults' own words are about the database's disk, and the copy may go to another."""
    fault = faults.named_by(error)
    if fault is faults.DAMAGED:
        return fault
    if has_read:
        return _NO_ROOM if fault is faults.FULL else error
    return _(  # Even to read, SQLite makes small files beside the database.
        "{path} cannot be opened ({cause}). If its disk is full or read-only, stop the server and "
        "copy that file by hand, with any -wal file beside it.",
        path=file,
        cause=error,
    )


def _failure(destination: Path, cause: object) -> BadInput:
    message = _("Could not copy the database to {path}: {cause}", path=destination, cause=cause)
    return BadInput("backup_failed", message)
