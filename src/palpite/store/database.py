"""Opening the database, bringing its schema up to date, and running transactions on it."""

import logging
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from palpite.errors import BadInput, Unavailable
from palpite.i18n import _

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Open the database at `url`, creating or migrating it as needed."""
        self._engine = _create_engine(url)
        try:
            if self._engine.name == "sqlite":
                Path(self._engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
            self._migrate()
        except (OSError, sa.exc.DBAPIError) as error:
            self.close()
            message = _(
                "Could not open the database {url}: {cause}",
                url=self._engine.url,  # Shown without its password.
                cause=getattr(error, "orig", error),
            )
            raise Unavailable("database_unavailable", message) from error

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[sa.Connection]:
        """A transaction that is durable once the block ends.

        Those that name the same `lock` run one at a time, so each can write from what it read.
        """
        try:
            with self._engine.begin() as connection:
                if lock:
                    _take_lock(connection, lock)
                yield connection
        except (sa.exc.OperationalError, sa.exc.TimeoutError) as error:
            log.error("Database unavailable: %s", getattr(error, "orig", error))
            message = _("The server cannot reach its database. Try again in a moment.")
            raise Unavailable("database_unavailable", message) from error

    def ping(self) -> None:
        with self.transaction() as connection:
            MigrationContext.configure(connection).get_current_revision()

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


def _take_lock(connection: sa.Connection, name: str) -> None:
    if connection.dialect.name == "sqlite":
        # Its one lock is the whole file's. Left alone, the driver runs DDL in no transaction.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


def _create_engine(url: str) -> sa.Engine:
    try:
        engine = sa.create_engine(url, hide_parameters=True)
    except (sa.exc.ArgumentError, ImportError, ValueError) as error:
        message = _(
            "That database address cannot be used ({cause}). An example: sqlite:///palpite.sqlite3",
            cause=error,
        )
        raise BadInput("bad_database_url", message) from error
    if engine.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            message = _("A SQLite address needs a file, as in sqlite:///palpite.sqlite3")
            raise BadInput("bad_database_url", message)
        sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # Readers do not wait for the writer.
    connection.execute("PRAGMA synchronous = FULL")  # A commit survives a power cut.
    connection.execute("PRAGMA foreign_keys = ON")
