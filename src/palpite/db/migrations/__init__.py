"""Bringing a database's schema up to date."""

import logging
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from palpite.db.backup import add_rotating_backup, pin_latest_backup
from palpite.errors import Unavailable
from palpite.i18n import _

log = logging.getLogger(__name__)


def migrate(connection: sa.Connection, file: Path | None) -> None:
    """In the caller's transaction. `file` is SQLite's, which is copied first."""
    config = Config()
    config.set_main_option("script_location", "palpite.db:migrations")
    newest, *older = (s.revision for s in ScriptDirectory.from_config(config).walk_revisions())
    current = MigrationContext.configure(connection).get_current_revision()
    if current not in (None, newest, *older):
        message = _("This database was written by a newer Palpite. Upgrade to open it.")
        raise Unavailable("database_too_new", message)
    if current == newest:
        return
    if file and current:
        add_rotating_backup(file, "before-upgrade")
    elif file and (latest := pin_latest_backup(file)):
        message = _(
            "{path} is new and empty, but it has backups. To get its data back, restore {backup}, "
            "with “Restore” in the server’s window or with “palpite restore”.",
            path=file,
            backup=latest,
        )
        log.warning("%s", message)
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
