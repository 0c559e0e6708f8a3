"""The database that an earlier release left in Windows' AppData folder."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from palpite.db.backup import back_up
from palpite.db.urls import log_of
from palpite.errors import BadInput, Unavailable
from palpite.i18n import _
from palpite.settings import PRIVATE_FOLDER

_PLACES = (
    "palpite/palpite.sqlite3",
    # Where the Microsoft Store's Python really writes, and which is deleted when it is uninstalled.
    "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/palpite/palpite.sqlite3",
)


def bring_along(destination: Path) -> None:
    """Copy the one that was used last, unless `destination` has a database already."""
    app_data = os.environ.get("LOCALAPPDATA")
    if destination.exists() or not app_data:
        return
    found = [path for place in _PLACES for path in Path(app_data).glob(place)]
    if not found:
        return
    latest = max(found, key=_last_use)
    try:
        destination.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        # Only a whole copy gets the name, so one that is cut short is made again.
        with TemporaryDirectory(dir=destination.parent) as folder:
            copy = Path(folder) / destination.name
            back_up(f"sqlite:///{latest}", copy)
            copy.rename(destination)
    except (BadInput, OSError) as error:
        message = _(
            "Could not bring along the earlier data in {path}: {cause}. "
            "To start without it, move that file elsewhere.",
            path=latest,
            cause=error.__cause__ or error,
        )
        raise Unavailable("earlier_data_unreadable", message) from error


def _last_use(database: Path) -> float:
    files = (database, log_of(database))
    return max(file.stat().st_mtime for file in files if file.exists())
