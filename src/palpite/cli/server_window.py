"""`palpite serve --window`: the server on a thread, and its window in place of the console."""

import logging
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

from palpite.cli.browser import open_browser, print_owners_link
from palpite.cli.single_instance import InstanceLock
from palpite.desktop.server import Started, open_server_window, watch
from palpite.i18n import current_language
from palpite.server.log import start_logging
from palpite.settings import PRIVATE_FOLDER, Settings, data_folder

_LOG_BYTES = 1_000_000

log = logging.getLogger(__name__)


def serve_in_window(
    read_settings: Callable[[], Settings], port: int | None, browser: bool, lock: InstanceLock
) -> None:
    """All that can fail is done behind the window, which then explains it."""
    log_file = start_log()
    window = open_server_window()

    def start() -> Started:
        try:
            started = _start(read_settings(), port)
        except BaseException:
            log.exception("Could not start")
            lock.release()  # The next double click should try again.
            raise
        lock.announce(started.server.owners_link)
        print_owners_link(started.server.owners_link)
        return started

    with ThreadPoolExecutor(1) as thread:
        starting = thread.submit(start)
        watch(window, starting, log_file, browser)
    if not starting.exception():
        lock.withdraw()
        starting.result().server.stop()


def start_log() -> Path:
    """In the data folder or, if that is the very thing that failed, in the temporary one."""
    for folder in (data_folder(), Path(tempfile.gettempdir())):
        path = folder / "palpite.log"
        with suppress(OSError):
            folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
            file = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
            start_logging(file)
            break
    return path


def _start(settings: Settings, port: int | None) -> Started:
    # Imported here, behind the window: it takes seconds from a pen drive.
    from palpite.db.backup import back_up
    from palpite.server.app import open_app
    from palpite.server.background import BackgroundServer
    from palpite.server.listening import listen_as_set

    application = open_app(settings)
    server = BackgroundServer(application, listen_as_set(settings, port))
    return Started(
        server=server,
        open_browser=partial(open_browser, server.owners_link),
        back_up=partial(back_up, settings.database),
        open_game=_open_game,
    )


def _open_game(name: str) -> "subprocess.Popen[bytes]":
    """In a process of its own, so that it may stay open after the server."""
    is_frozen = getattr(sys, "frozen", False)
    palpite = [sys.executable] if is_frozen else [sys.executable, "-P", "-m", "palpite"]
    return subprocess.Popen([*palpite, name, "--window", "--language", current_language()])
