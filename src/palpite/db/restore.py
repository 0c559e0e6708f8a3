"""Putting a backup in the place of a SQLite database, which is kept aside.

Until the last step, a rename, the database holds what it held. So a crash loses nothing.
"""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from palpite.db import error_messages
from palpite.db.backup import backups_folder
from palpite.db.database import Database
from palpite.db.file_lock import lock_file_of, take_lock
from palpite.db.urls import file_of, url_of, wal_file_of
from palpite.errors import BadInput, system_cause
from palpite.i18n import _
from palpite.settings import PRIVATE_FILE, PRIVATE_FOLDER

_LOGS = ("-wal", "-journal")  # Files beside a database, which may hold its latest changes.
# Every release has had these tables.
_IS_PALPITES = "SELECT version_num FROM alembic_version LEFT JOIN games LEFT JOIN dailies LIMIT 1"


def restore(url: str, backup: Path, once_checked: Callable[[], None] = lambda: None) -> Path | None:
    """Gives where the present database is kept, if there was one.

    A server that restores its own database stops in `once_checked`, so a wrong file never stops it.
    """
    file = file_of(url)
    if file is None:
        message = _("Only SQLite is restored this way. For PostgreSQL, use pg_restore.")
        raise BadInput("not_sqlite", message)
    try:
        if not backup.is_file():
            raise _failure(backup, _("there is no such file"))
        if backup.suffix == ".json":
            raise _failure(backup, _("a file of lists is imported in the page, under For teachers"))
        if file.exists() and file.samefile(backup):
            raise _failure(backup, _("it is the database itself, and not a backup"))
        file.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="restoring-", dir=file.resolve().parent) as folder:
            draft = Path(folder) / "draft.sqlite3"
            _copy_with_logs(backup, draft)  # Even to read a file, SQLite may write to it.
            if not _is_sound(draft):
                raise _failure(backup, _("it is damaged, or is not a backup of Palpite"))
            Database(url_of(draft)).close()  # It upgrades an older one, and refuses a newer.
            if wal_file_of(draft).exists():  # Closing had no room to move the last changes in.
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            once_checked()
            with closing(take_lock(file, alone=True, timeout=0)):
                return _replace(file.resolve(), draft, backups_folder(file))
    except OSError as error:
        raise _failure(backup, system_cause(error)) from error
    except sqlite3.Error as error:
        in_use = _("a server or another program is using the database. Close it first")
        raise _failure(backup, in_use if error_messages.is_busy(error) else error) from error


def _is_sound(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as connection:
        try:
            is_whole = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            return is_whole and connection.execute(_IS_PALPITES).fetchone() is not None
        except (sqlite3.Error, UnicodeDecodeError) as error:  # Its message may quote the damage.
            cause = error_messages.for_driver_error(error)
            if cause in (error_messages.FULL, error_messages.BAD_DISK):
                raise
            return False


def _replace(file: Path, draft: Path, backups: Path) -> Path | None:
    owner = (file if file.exists() else file.parent).stat()
    _give_to(owner, draft, lock_file_of(file))
    kept = None
    if any(Path(f"{file}{ending}").exists() for ending in ("", *_LOGS)):
        kept = _keep_aside(file, backups, owner)
    for ending in (*_LOGS, "-shm"):  # SQLite would apply them to the backup, and damage it.
        Path(f"{file}{ending}").unlink(missing_ok=True)
    draft.replace(file)
    return kept


def _keep_aside(file: Path, backups: Path, owner: os.stat_result) -> Path:
    """Byte for byte, since it may be damaged. Afterwards `file` no longer needs its logs."""
    if not backups.exists():
        backups.mkdir(PRIVATE_FOLDER)
        _give_to(owner, backups)
    name = f"before-restore-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}-"
    folder = Path(mkdtemp(prefix=name, dir=backups))
    try:
        _copy_with_logs(file, folder / file.name)
        _give_to(owner, folder, *folder.iterdir())
        if file.exists():
            _checkpoint(file)
    except (OSError, sqlite3.Error):
        shutil.rmtree(folder)
        raise
    return folder / file.name


def _checkpoint(file: Path) -> None:
    """Have SQLite move the logs' changes into `file`. It says "busy" if any program has it open."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if error_messages.is_busy(error):  # Any other fault is a reason to restore.
            raise


def _copy_with_logs(source: Path, destination: Path) -> None:
    for ending in ("", *_LOGS):
        original, copy = Path(f"{source}{ending}"), Path(f"{destination}{ending}")
        if original.exists():
            copy.touch(PRIVATE_FILE)
            with original.open("rb") as reader, copy.open("wb") as writer:
                shutil.copyfileobj(reader, writer)
                writer.flush()
                os.fsync(writer.fileno())  # So that it outlasts a power cut.


def _give_to(owner: os.stat_result, *paths: Path) -> None:
    """What root makes is root's, and the server's own user could not open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _failure(backup: Path, cause: object) -> BadInput:
    message = _("Could not restore {name}: {cause}.", name=backup.name, cause=cause)
    return BadInput("restore_failed", message)
