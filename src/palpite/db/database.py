"""Opening the database, bringing its schema up to date, and running transactions on it."""

import logging
import os
import shutil
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from threading import Lock

import sqlalchemy as sa

from palpite.db import error_messages
from palpite.db.file_lock import take_lock
from palpite.db.tables import replies
from palpite.db.urls import file_of, parse_url, wal_file_of
from palpite.errors import Unavailable
from palpite.i18n import Message, _
from palpite.settings import PRIVATE_FILE, PRIVATE_FOLDER

TIMEOUT_SECONDS = 5
_BRIEF_TIMEOUT_SECONDS = 0.1
_PROBE_ID = "health"
_PROBE_SIZE = 20_000  # More than any move writes.

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str, in_worker: bool = False) -> None:
        """Open the database at `url`. Unless it is `in_worker`, create or migrate it as needed."""
        self.url, self.file = url, file_of(url)
        self._engine = _create_engine(url, in_worker)
        self._writer = Lock()
        self._held = ExitStack()
        self._is_damaged: bool | None = None  # Not known until it is looked through.
        self.has_just_failed = False  # Since its last write.
        try:
            if not in_worker:
                self._prepare()
            self._opened = _inode_of(self.file)
        except (OSError, sa.exc.DBAPIError) as error:
            self.close()
            message = _why_not_opened(self._engine.url, getattr(error, "orig", error))
            raise Unavailable("database_unavailable", message) from error
        except BaseException:
            self.close()  # Or the window that shows this failure could not restore a backup.
            raise

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._errors_as_refusals(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def transaction(self, lock: str | None = None, durable: bool = True) -> Iterator[sa.Connection]:
        """If it is `durable`, not even a power cut undoes it once the block ends.

        Those that name the same `lock` run one at a time, so each can write from what it read.
        """
        if _inode_of(self.file) != self._opened:  # SQLite would write on, to a lost file.
            raise self._refusal(error_messages.MOVED, self.file)
        with self._errors_as_refusals(), self._write_lock(), self._engine.begin() as connection:
            _begin(connection, lock, durable, TIMEOUT_SECONDS)
            yield connection
        self.has_just_failed = False

    def look_for_damage(self) -> None:
        """It reads the whole of SQLite's file. PostgreSQL has its own tools for this."""
        if self.file:
            with self.reading() as connection:
                verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise self._refusal(error_messages.DAMAGED, verdict)
        self._is_damaged = False

    def check_health(self, now: datetime) -> None:
        """Raises what a move would. A full or read-only database still reads, so this writes."""
        if self._is_damaged is None:
            self.look_for_damage()
        self.require_no_known_damage()
        row = {"id": _PROBE_ID, "player_id": "", "request_digest": "", "expires_at": now}
        with self.transaction(lock="health") as connection:
            connection.execute(replies.insert(), {**row, "content": "x" * _PROBE_SIZE})
            connection.execute(replies.delete().filter_by(id=_PROBE_ID))

    def check_health_if_in_doubt(self, now: datetime) -> None:
        if self.has_just_failed:
            self.check_health(now)

    def require_no_known_damage(self) -> None:
        """Damage that any query met counts, since most others will not touch that page."""
        if self._is_damaged:
            raise Unavailable("database_unavailable", error_messages.DAMAGED)

    def close(self) -> None:
        self._engine.dispose()
        self._held.close()

    @contextmanager
    def _errors_as_refusals(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.SQLAlchemyError as error:
            if message := error_messages.explain(error):
                raise self._refusal(message, getattr(error, "orig", error)) from error
            raise

    def _refusal(self, message: Message, cause: object) -> Unavailable:
        log.error("%s (%s)", message, cause)
        self.has_just_failed = True
        if message is error_messages.DAMAGED:
            self._is_damaged = True
        elif message is error_messages.READ_ONLY:
            self._engine.dispose()  # A connection that opened read-only would stay so.
        return Unavailable("database_unavailable", message)

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        """SQLite has one writer. Threads queue here, since its own wait is to sleep and retry."""
        if not self.file:
            yield
            return
        # After a failure, the writer ahead is likely stuck, and a wait would hold a scarce thread.
        timeout = _BRIEF_TIMEOUT_SECONDS if self.has_just_failed else TIMEOUT_SECONDS
        if not self._writer.acquire(timeout=timeout):
            raise sa.exc.TimeoutError(str(_("other writers kept the database")))
        try:
            yield
        finally:
            self._writer.release()

    def _prepare(self) -> None:
        from palpite.db.migrations import migrate  # A worker process is spared Alembic.

        if self.file:
            self.file.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
            self._keep_restores_out(self.file)
            _refuse_a_lone_wal(self.file)
            _create_if_missing(self.file)
            _require_writable(self.file)
        with self._engine.begin() as connection:
            _begin(connection, "migrations", durable=True, timeout=0)
            migrate(connection, self.file)
        if self.file:
            self._use_write_ahead_log()

    def _keep_restores_out(self, file: Path) -> None:
        try:
            self._held.enter_context(closing(take_lock(file, alone=False, timeout=TIMEOUT_SECONDS)))
        except (OSError, sqlite3.Error) as error:
            if error_messages.is_busy(error):  # A lock that cannot be made is no reason to stop.
                raise Unavailable("database_unavailable", error_messages.BUSY) from error

    def _use_write_ahead_log(self) -> None:
        """So that readers do not wait for the writer. The file remembers it."""
        # SQLite does not wait for this lock, so of servers that start together, some get an error.
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            try:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except sa.exc.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _inode_of(file: Path | None) -> int | None:
    """What tells a file from another of its name. Windows lets nobody move one that is open."""
    if file and sys.platform != "win32":
        with suppress(OSError):
            return file.stat().st_ino
    return None


def _create_if_missing(file: Path) -> None:
    """SQLite would let every user read it. It gives its -wal and -shm files the same mode."""
    if not file.exists():
        file.touch(PRIVATE_FILE)


def _require_writable(file: Path) -> None:
    """SQLite would open a read-only file, and fail only at the first move."""
    if not os.access(file, os.W_OK):
        raise PermissionError(str(_("this user may not write to the file")))


def _refuse_a_lone_wal(file: Path) -> None:
    """SQLite would throw the log away, and with it the latest work of a file that was moved."""
    changes = wal_file_of(file)
    if _size_of(changes) and not _size_of(file):
        message = _(
            "{path} is missing or empty, but its latest changes are in {changes}. Put the database "
            "back. If it is lost, restore a backup, with “Restore” in the server’s window or with "
            "“palpite restore”.",
            path=file,
            changes=changes.name,
        )
        raise Unavailable("database_unavailable", message)


def _size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _why_not_opened(url: sa.URL, cause: object) -> Message:
    if url.drivername != "sqlite":
        # The address is shown without its password.
        return _("Could not open the database {url}: {cause}", url=url, cause=cause)
    # Any other cause is a file or a folder that could not be made or opened.
    advice = error_messages.for_driver_error(cause) or error_messages.READ_ONLY
    folder = Path(str(url.database)).parent
    if advice is error_messages.BAD_DISK and shutil.disk_usage(folder).free < 10**6:
        advice = error_messages.FULL
    return _(
        "Could not open the database {path}: {cause}. {fault}",
        path=url.database,
        cause=cause,
        fault=advice,
    )


def _begin(connection: sa.Connection, lock: str | None, durable: bool, timeout: float) -> None:
    """PostgreSQL holds a thread for `timeout` seconds over any lock, or for ever if that is 0."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # Its one lock is the whole file's.
        return
    steps = ["BEGIN", f"SET LOCAL lock_timeout = '{timeout}s'"]
    if not durable:
        steps.append("SET LOCAL synchronous_commit = off")
    if lock:
        steps.append(f"SELECT pg_advisory_xact_lock({zlib.crc32(lock.encode())})")
    connection.exec_driver_sql("; ".join(steps))  # In one round trip.


def _create_engine(url: str, in_worker: bool) -> sa.Engine:
    address = parse_url(url)
    options: dict[str, int | None] = {"timeout": TIMEOUT_SECONDS}
    if address.drivername != "sqlite":
        # A prepared statement belongs to a session, and PgBouncer gives each transaction another.
        options = {"connect_timeout": TIMEOUT_SECONDS, "prepare_threshold": None}
    try:
        engine = sa.create_engine(
            address,
            connect_args=options,
            # Only `_begin` begins a transaction. psycopg would put one around each read, which
            # triples its round trips, and sqlite3 would begin only at the first write.
            isolation_level="AUTOCOMMIT",
            pool_size=10,
            max_overflow=0,
            pool_timeout=TIMEOUT_SECONDS,
            hide_parameters=True,
        )
    except ImportError as error:
        message = _('PostgreSQL needs the extra "postgres": pip install ".[postgres]"')
        raise Unavailable("no_postgres_driver", message) from error
    if engine.name == "sqlite":
        pragmas = "PRAGMA foreign_keys = ON;"
        if in_worker:  # A large room's report would overflow the usual 2 MB, and sort on the disk.
            pragmas += "PRAGMA cache_size = -64000;"  # In kB.
        sa.event.listen(engine, "connect", lambda opened, _record: opened.executescript(pragmas))
    return engine
