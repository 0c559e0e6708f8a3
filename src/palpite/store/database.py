"""Opening the database, bringing its schema up to date, and running transactions on it."""

import logging
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from palpite.errors import BadInput, Unavailable
from palpite.i18n import Message, _

PATIENCE_SECONDS = 5

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Open the database at `url`, creating or migrating it as needed."""
        self._engine = _create_engine(url)
        self._writer = Lock()
        try:
            if self._engine.name == "sqlite":
                _require_writable(Path(self._engine.url.database or ""))
            self._migrate()
        except (OSError, sa.exc.DBAPIError) as error:
            self.close()
            message = _why_not_opened(self._engine.url, getattr(error, "orig", error))
            raise Unavailable("database_unavailable", message) from error

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with _outages_as_refusals(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[sa.Connection]:
        """A transaction that is durable once the block ends.

        Those that name the same `lock` run one at a time, so each can write from what it read.
        """
        with _outages_as_refusals(), self._turn_to_write(), self._engine.begin() as connection:
            _take_lock(connection, lock)
            yield connection

    def ping(self) -> None:
        with self.reading() as connection:
            MigrationContext.configure(connection).get_current_revision()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer. Threads queue here, since its own wait is to sleep and retry."""
        if self._engine.name != "sqlite":
            yield
            return
        if not self._writer.acquire(timeout=PATIENCE_SECONDS):
            raise sa.exc.TimeoutError("other writers kept the database")
        try:
            yield
        finally:
            self._writer.release()

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "palpite.store:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self._engine.begin() as connection:
            _take_lock(connection, "migrations")
            if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
                message = _("This database was written by a newer Palpite. Upgrade to open it.")
                raise Unavailable("database_too_new", message)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self._engine.name == "sqlite":
            self._use_write_ahead_log()

    def _use_write_ahead_log(self) -> None:
        """So that readers do not wait for the writer. The file remembers it."""
        # SQLite does not wait for this lock, so of servers that start together, some get an error.
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except sa.exc.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _require_writable(file: Path) -> None:
    """SQLite would open a read-only file, and fail only at the first move."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists() and not os.access(file, os.W_OK):
        raise PermissionError(str(_("the file is read-only")))


def _why_not_opened(url: sa.URL, cause: object) -> Message:
    if url.drivername != "sqlite":
        # The address is shown without its password.
        return _("Could not open the database {url}: {cause}", url=url, cause=cause)
    return _(
        "Could not open the database {path}: {cause}. Check that it and its folder can be "
        "written. If it is damaged, put a backup in its place.",
        path=url.database,
        cause=cause,
    )


@contextmanager
def _outages_as_refusals() -> Iterator[None]:
    try:
        yield
    except (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError) as error:
        log.error("Database unavailable: %s", getattr(error, "orig", error))
        message = _("The server cannot reach its database. Try again in a moment.")
        raise Unavailable("database_unavailable", message) from error


def _take_lock(connection: sa.Connection, name: str | None) -> None:
    if connection.dialect.name == "sqlite":
        # Its one lock is the whole file's. Left alone, the driver runs DDL in no transaction.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    elif name:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


def parse_url(url: str) -> sa.URL:
    with suppress(sa.exc.ArgumentError, ValueError):
        address = sa.make_url(url)
        if address.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return address.set(drivername="postgresql+psycopg")
        if address.drivername == "sqlite" and address.database not in (None, "", ":memory:"):
            return address
    message = _(
        "A database address is like sqlite:///palpite.sqlite3 or postgresql://user@host/name"
    )
    raise BadInput("bad_database_url", message)


def require_existing(url: str) -> None:
    """For commands that only look at a database, where a mistyped path must not make a new one."""
    address = parse_url(url)
    if address.drivername == "sqlite" and not Path(str(address.database)).is_file():
        raise BadInput("no_database", _("There is no database at {path}.", path=address.database))


def _create_engine(url: str) -> sa.Engine:
    address = parse_url(url)
    patience = "timeout" if address.drivername == "sqlite" else "connect_timeout"
    try:
        engine = sa.create_engine(
            address,
            connect_args={patience: PATIENCE_SECONDS},
            pool_size=10,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            hide_parameters=True,
        )
    except ImportError as error:
        message = _('PostgreSQL needs the extra "postgres": pip install ".[postgres]"')
        raise Unavailable("no_postgres_driver", message) from error
    if engine.name == "sqlite":
        sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut.
    connection.execute("PRAGMA foreign_keys = ON")
