"""`palpite serve`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

import typer

from palpite.cli.browser import open_browser, print_owners_link
from palpite.cli.options import DatabaseUrl, NoBrowser, Words, chosen_database
from palpite.cli.words import HintColumn, ListShape, Separator, WordColumn, own_words
from palpite.errors import BadInput
from palpite.features.activities.activity import site_address
from palpite.games.dealing import refuse_options
from palpite.i18n import _
from palpite.settings import DEFAULT_PORT, DEFAULT_TIME_ZONE, Settings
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
    no_browser: NoBrowser = False,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="PALPITE_LAN", help="Let phones on this network play."),
    ] = False,
    workers: Annotated[
        int,
        typer.Option(
            min=1, max=64, envvar="PALPITE_WORKERS", help="Server processes, on PostgreSQL."
        ),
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
    site: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="PALPITE_SITE",
            help="A published site's address. With it, a list can be sent as a link.",
        ),
    ] = None,
    window: Annotated[
        bool, typer.Option("--window", help="Show a small window in place of this console.")
    ] = False,
    reuse: Annotated[
        bool, typer.Option("--reuse", help="If the same server is running already, open that one.")
    ] = False,
    separator: Separator = None,
    word_column: WordColumn = None,
    hint_column: HintColumn = None,
    shape: ListShape = None,
) -> None:
    """Serve the games to a browser."""

    def read_settings() -> Settings:
        entries = own_words(words, separator, word_column, hint_column, shape)
        return Settings(
            database=chosen_database(database),
            words=PackedEntries.pack(entries) if entries else None,
            time_zone=_known_zone(time_zone),
            lan=lan,
            workers=workers,
            allowed_hosts=tuple(allow_host or ()),
            trusted_proxies=tuple(trusted_proxy or ()),
            site=site_address(site) if site else None,
        )

    for proxy in trusted_proxy or ():
        _warn_unless_an_address(proxy)
    if workers > 1:
        _require_room_for_workers(window, database)
    from palpite.cli.single_instance import InstanceLock

    copy = InstanceLock(database, port, words)
    if (reuse or window) and (link := copy.find_or_acquire()):
        print(_("Palpite is at {address} (it was running already).", address=urljoin(link, "/")))
        print_owners_link(link)
        if not no_browser:
            open_browser(link, wait=True)
    elif window:
        from palpite.cli.server_window import serve_in_window

        serve_in_window(read_settings, port, not no_browser, copy)
    else:
        if database is None:
            copy.acquire()  # A double click should find this one too.
        run_server(read_settings(), port=port, browser=not no_browser, announce=copy.announce)


def run_server(
    settings: Settings,
    page: str = "/",
    port: int | None = None,
    browser: bool = True,
    announce: Callable[[str], None] | None = None,
) -> None:
    from palpite.server import listening
    from palpite.server.app import open_app
    from palpite.web import addresses

    with listening.listen_as_set(settings, port) as listener:
        app, bound = open_app(settings), listener.getsockname()[1]
        address = f"http://{listening.LOOPBACK}:{bound}{page}"
        link = addresses.owners_link(address, settings.owners_key)
        if announce:
            announce(link)
        print(_("Palpite is at {address} (Ctrl+C stops it).", address=address))
        print_owners_link(link)
        if settings.lan:
            _invite_phones(bound)
        if browser:
            open_browser(link)
        with suppress(KeyboardInterrupt):
            listening.run(app, listener, open_app)


def _require_room_for_workers(window: bool, database: str | None) -> None:
    from palpite.db.urls import file_of

    refuse_options("--workers", **{"--window": window})
    if sys.platform == "win32":
        message = _(
            "On Windows, Palpite runs in one process: processes that share a port there hold only "
            "512 connections each. One serves a school, so leave out --workers."
        )
        raise BadInput("no_workers_on_windows", message)
    if not database or file_of(database):
        message = _(
            "SQLite lets one process write at a time, so several would only wait for each other. "
            "One serves a school: leave out --workers, or use PostgreSQL."
        )
        raise BadInput("no_workers_on_sqlite", message)


def _warn_unless_an_address(proxy: str) -> None:
    if proxy == "*":  # Uvicorn's word for every address.
        return
    try:
        ip_network(proxy)
    except ValueError:
        message = _("--trusted-proxy {proxy} has no effect: give an IP address.", proxy=proxy)
        print(message, file=sys.stderr)


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        message = _("There is no time zone {name}. An example: America/Manaus", name=name)
        raise BadInput("unknown_time_zone", message) from None


def _invite_phones(port: int) -> None:
    import segno

    from palpite.server.network import lan_addresses

    addresses = [f"http://{address}:{port}/" for address in lan_addresses()]
    if not addresses:
        print(_("This computer is on no network, so no phone can reach it."), flush=True)
        return
    print(_("On a phone on the same network, open {address}", address=addresses[0]))
    segno.make(addresses[0], micro=False).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    if others := ", ".join(addresses[1:]):
        print(_("If that fails, try {addresses}", addresses=others))
    sys.stdout.flush()
