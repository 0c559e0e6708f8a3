"""`palpite backup`."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.cli.options import DatabaseUrl
from palpite.i18n import _
from palpite.settings import default_database


def backup(
    out: Annotated[Path, typer.Argument(help="A new file.")], database: DatabaseUrl = None
) -> None:
    """Copy the SQLite database, even while it is being played on."""
    from palpite.store.backup import back_up

    back_up(database or default_database(), out)
    print(_("Copied the database to {path}.", path=out))
