"""`palpite serve --window`: the server on a thread, and its window in place of the console."""

import logging
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache, partial
from logging.handlers import RotatingFileHandler
from pathlib import Path

from palpite.cli.browser import open_browser, print_owners_link
from palpite.cli.single_instance import InstanceLock
from palpite.desktop.server import Started, open_server_window, watch
from palpite.errors import PalpiteError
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
    runner = _Runner(read_settings, port, lock)
    with ThreadPoolExecutor(1) as thread:
        starting = thread.submit(runner.start)
        watch(window, starting, lambda file: thread.submit(runner.restore, file), log_file, browser)
    lock.withdraw()
    runner.stop()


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


class _Runner:
    """It imports the server only behind the window, since that takes seconds from a pen drive."""

    def __init__(
        self, read_settings: Callable[[], Settings], port: int | None, lock: InstanceLock
    ) -> None:
        # A restart keeps the settings and the port, and so the owner's link.
        self._settings = cache(read_settings)
        self._port = port
        self._lock = lock
        self._started: Started | None = None

    def start(self) -> Started:
        try:
            self._started = self._open(self._settings())
        except BaseException:
            log.exception("Could not start")
            self._lock.release()  # The next double click should try again.
            raise
        self._lock.announce(self._started.server.owners_link)
        print_owners_link(self._started.server.owners_link)
        return self._started

    def stop(self) -> None:
        if self._started:
            self._started.server.stop()
        self._started = None

    def restore(self, backup: Path) -> Started:
        """A server that was running runs afterwards too, even if the backup is refused."""
        from palpite.db.restore import restore

        before = self._started
        had_phones = before and before.server.address_for_phones()
        outcome: Path | PalpiteError = backup
        try:
            restore(self._settings().database, backup, once_checked=self.stop)
        except PalpiteError as refusal:
            if not before:
                raise
            outcome = refusal
        if not before:
            self._lock.acquire()
        started = self._started or self.start()
        if had_phones:
            with suppress(PalpiteError):  # The window then shows that they are not let in.
                started.server.open_to_phones()
        return replace(started, restored=outcome)

    def _open(self, settings: Settings) -> Started:
        from palpite.db.backup import back_up
        from palpite.server.app import open_app
        from palpite.server.background import BackgroundServer
        from palpite.server.listening import listen_as_set

        with ExitStack() as on_failure:
            listener = on_failure.enter_context(listen_as_set(settings, self._port))
            server = BackgroundServer(open_app(settings), listener)
            on_failure.pop_all()
        self._port = server.port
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
