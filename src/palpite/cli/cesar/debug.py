"""`palpite cesar debug`."""

from pathlib import Path
from typing import Annotated

import typer

from palpite.cesar.image import read_limited
from palpite.cli.options import DatabaseUrl, chosen_database
from palpite.settings import Settings


def debug(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", readable=False, help="A .ced or .mem file to follow."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free from 8000.")
    ] = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="PALPITE_NO_BROWSER", help="Only print the address."),
    ] = False,
) -> None:
    """Open the debugger in a browser, and load FILE again each time it is saved."""
    from palpite.cli.serve import run_server

    if file:
        read_limited(file)  # A wrong name is better told here than in the browser.
    settings = Settings(database=chosen_database(database), debug_file=file and file.absolute())
    run_server(settings, page="/cesar/debug", port=port, browser=not no_browser)
