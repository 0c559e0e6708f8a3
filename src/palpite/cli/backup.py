"""`palpite backup` and `palpite restore`."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.options import DatabaseUrl, chosen_database
from palpite.i18n import _


def backup(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A new file.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database, even while it is being played on."""
    from palpite.db.backup import back_up

    source = back_up(chosen_database(database), out)
    print(_("Copied the database {source} to {path}.", source=source, path=out))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, which is only read.")],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in the place of the SQLite database, which is kept aside."""
    from palpite.db.restore import restore
    from palpite.db.urls import file_of

    url = chosen_database(database)
    kept = restore(url, file)
    print(_("Restored {name} as {path}.", name=file.name, path=file_of(url)))
    if kept:
        print(_("The earlier database is kept. To go back, restore {path}", path=kept))
