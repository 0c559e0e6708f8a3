"""Copying a SQLite database while a server is using it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.store.database import parse_url, require_existing


def back_up(url: str, destination: Path) -> None:
    """The source is only read, not even migrated, so this is also the step before an upgrade."""
    address = parse_url(url)
    if address.get_backend_name() != "sqlite":
        raise BadInput(
            "not_sqlite", _("Only SQLite is copied this way. For PostgreSQL, use pg_dump.")
        )
    require_existing(url)
    if destination.exists():
        raise BadInput(
            "would_overwrite", _("{path} exists already. Choose a new name.", path=destination)
        )
    try:
        read_only = f"file:{quote(str(address.database))}?mode=ro"
        with closing(sqlite3.connect(read_only, uri=True)) as connection:
            connection.execute("VACUUM INTO ?", [str(destination)])
    except sqlite3.Error as error:
        destination.unlink(missing_ok=True)
        message = _("Could not copy the database to {path}: {cause}", path=destination, cause=error)
        raise BadInput("backup_failed", message) from error
