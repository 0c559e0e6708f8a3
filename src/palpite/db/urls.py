"""Database URLs, and the files that they name."""

from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from palpite.errors import BadInput
from palpite.i18n import _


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


def file_of(url: str) -> Path | None:
    """None unless it is SQLite."""
    address = parse_url(url)
    return Path(str(address.database)) if address.drivername == "sqlite" else None


def url_of(file: Path) -> str:
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


def wal_file_of(file: Path) -> Path:
    """SQLite's write-ahead log, which may hold the file's latest changes."""
    return file.with_name(f"{file.name}-wal")


def require_existing(url: str) -> None:
    """For commands that only look at a database, where a mistyped path must not make a new one."""
    if (file := file_of(url)) and not file.is_file():
        raise BadInput("no_database", _("There is no database at {path}.", path=file))
