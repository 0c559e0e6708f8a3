"""`palpite rooms`."""

import os
from contextlib import closing
from typing import Annotated

import typer

from palpite.cli.options import DatabaseUrl, chosen_database
from palpite.i18n import _, ngettext
from palpite.settings import DEFAULT_PORT


def usual_address() -> str:
    """Where `palpite serve` listens when it is given no `--port`."""
    port = os.environ.get("PALPITE_PORT", "0")  # 0 is any free port, which cannot be known here.
    return f"http://127.0.0.1:{DEFAULT_PORT if port in ('', '0') else port}"


_USUAL_ADDRESS = usual_address()


def rooms(
    new_link: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", help="Replace a room's teacher link; the old one stops working."
        ),
    ] = None,
    address: Annotated[
        str, typer.Option(help="Where the server is, for the new link.")
    ] = _USUAL_ADDRESS,
    database: DatabaseUrl = None,
) -> None:
    """List the classrooms, or issue a new teacher link for a lost one."""
    from palpite.db.database import Database
    from palpite.db.urls import require_existing
    from palpite.features.classrooms.login import replace_token, teacher_path
    from palpite.features.classrooms.queries.rooms import newest_first

    if database:
        require_existing(database)
    with closing(Database(chosen_database(database))) as store:
        if new_link:
            room, token = replace_token(store, new_link)
            print(address.rstrip("/") + teacher_path(room.code, token))
            return
        listed = newest_first(store)
    for room, students in listed:
        sizes = (
            ngettext("{count} word", "{count} words", len(room.words)),
            ngettext("{count} student", "{count} students", students),
        )
        print(room.code, room.made_at.astimezone().date(), *sizes, room.title, sep="  ")
    if listed:
        print(_("Lost a teacher link? Run this command again with: --new-link CODE"))
    else:
        print(_("There are no rooms yet."))
