"""`palpite serve`."""

import os
import sys
import threading
from contextlib import closing, suppress
from typing import Annotated

import typer

from palpite.cli.options import Words
from palpite.cli.words import HintColumn, Separator, WordColumn, load_entries
from palpite.i18n import _
from palpite.settings import DEFAULT_PORT, Settings, default_database
from palpite.words.lists import Layout


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            envvar="PALPITE_PORT",
            help=f"By default {DEFAULT_PORT}, or the next free one.",
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="PALPITE_DATABASE",
            help="By default, a SQLite file in your data folder.",
        ),
    ] = None,
    words: Words = None,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="PALPITE_NO_BROWSER", help="Only print the address."),
    ] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            envvar="PALPITE_ALLOW_HOST",
            help="A host name by which browsers may reach this server. May be repeated.",
        ),
    ] = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
) -> None:
    """Serve the games to a browser."""
    from palpite.play.table import Table
    from palpite.store.database import Database
    from palpite.web import server
    from palpite.web.app import create_app

    entries = load_entries(words, Layout(separator, word_column, hint_column)) if words else None
    settings = Settings(allowed_hosts=tuple(allow_host or ()))
    with (
        server.listen(port) as listener,
        closing(Database(database or default_database())) as store,
    ):
        app = create_app(settings, Table(store, entries))
        address = "http://{}:{}/".format(*listener.getsockname())
        print(_("Palpite is at {address} (Ctrl+C stops it).", address=address), flush=True)
        if not no_browser:
            _open_browser(address)
        with suppress(KeyboardInterrupt):
            server.run(app, listener)


def _open_browser(address: str) -> None:
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser over this terminal.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
