"""`palpite serve`."""

import os
import sys
import threading
from contextlib import suppress
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from palpite.cli.options import DatabaseUrl, Words
from palpite.cli.words import HintColumn, Separator, WordColumn, load_entries
from palpite.errors import BadInput
from palpite.i18n import _
from palpite.settings import DEFAULT_PORT, DEFAULT_TIME_ZONE, Settings, default_database
from palpite.words.lists import Layout
from palpite.words.packed import PackedEntries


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
    workers: Annotated[
        int, typer.Option(min=1, max=64, envvar="PALPITE_WORKERS", help="Server processes.")
    ] = 1,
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
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            envvar="PALPITE_TRUSTED_PROXY",
            help="A proxy whose X-Forwarded headers are believed. May be repeated.",
        ),
    ] = None,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
) -> None:
    """Serve the games to a browser."""
    layout = Layout(separator, word_column, hint_column)
    settings = Settings(
        database=database or default_database(),
        words=PackedEntries.pack(load_entries(words, layout)) if words else None,
        time_zone=_known_zone(time_zone),
        lan=lan,
        workers=workers,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxies=tuple(trusted_proxy or ()),
    )
    run_server(settings, port=port, browser=not no_browser)


def run_server(
    settings: Settings, page: str = "/", port: int | None = None, browser: bool = True
) -> None:
    from palpite.web.app import open_app
    from palpite.web.hosting import server

    with server.listen(server.EVERYWHERE if settings.lan else server.LOOPBACK, port) as listener:
        app, bound = open_app(settings), listener.getsockname()[1]
        address = f"http://{server.LOOPBACK}:{bound}{page}"
        print(_("Palpite is at {address} (Ctrl+C stops it).", address=address), flush=True)
        if settings.lan:
            _invite_phones(bound)
        if browser:
            _open_browser(address)
        with suppress(KeyboardInterrupt):
            server.run(app, listener, open_app)


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        message = _("There is no time zone {name}. An example: America/Manaus", name=name)
        raise BadInput("unknown_time_zone", message) from None


def _invite_phones(port: int) -> None:
    import segno

    from palpite.web.hosting.network import lan_addresses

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
