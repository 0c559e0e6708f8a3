"""`palpite serve`."""

import os
import sys
import threading
from contextlib import closing, suppress
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from palpite.cli.options import DatabaseUrl, Words
from palpite.cli.words import HintColumn, Separator, WordColumn, load_entries
from palpite.errors import BadInput
from palpite.i18n import _
from palpite.settings import DEFAULT_PORT, DEFAULT_TIME_ZONE, Settings, default_database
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
    database: DatabaseUrl = None,
    words: Words = None,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="PALPITE_NO_BROWSER", help="Only print the address."),
    ] = False,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="PALPITE_LAN", help="Let phones on this network play."),
    ] = False,
    time_zone: Annotated[
        str, typer.Option(envvar="PALPITE_TIME_ZONE", help="Whose midnight brings the new words.")
    ] = DEFAULT_TIME_ZONE,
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
    settings = Settings(allowed_hosts=tuple(allow_host or ()), lan=lan)
    zone = _zone(time_zone)
    with (
        server.listen(server.EVERYWHERE if lan else server.LOOPBACK, port) as listener,
        closing(Database(database or default_database())) as store,
    ):
        app = create_app(settings, Table(store, entries, zone))
        address = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/"
        print(_("Palpite is at {address} (Ctrl+C stops it).", address=address), flush=True)
        if lan:
            _invite_phones(listener.getsockname()[1])
        if not no_browser:
            _open_browser(address)
        with suppress(KeyboardInterrupt):
            server.run(app, listener)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        message = _("There is no time zone {name}. An example: America/Manaus", name=name)
        raise BadInput("unknown_time_zone", message) from None


def _invite_phones(port: int) -> None:
    import segno

    from palpite.web.network import lan_addresses

    addresses = [f"http://{address}:{port}/" for address in lan_addresses()]
    if not addresses:
        print(_("This computer is on no network, so no phone can reach it."), flush=True)
        return
    print(_("On a phone on the same network, open {address}", address=addresses[0]))
    segno.make(addresses[0], micro=False).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    if others := ", ".join(addresses[1:]):
        print(_("If that fails, try {addresses}", addresses=others))
    sys.stdout.flush()


def _open_browser(address: str) -> None:
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser over this terminal.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
