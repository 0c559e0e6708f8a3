"""The server's window: its screens (starting, running, quitting, failed), and their updates."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from subprocess import Popen
from typing import TYPE_CHECKING, Protocol

from palpite.desktop import palette
from palpite.desktop.opening import open_window
from palpite.desktop.screen import Box, Button, Screen
from palpite.errors import PalpiteError
from palpite.i18n import Message, _, ngettext
from palpite.settings import data_folder

if TYPE_CHECKING:
    from palpite.desktop.pen import Pen
    from palpite.desktop.window import Window

SIZE = (520, 482)
_TITLE = Box(24, 62, 472, 36)
_FIRST_ROW, _GAMES_ROW, _BACKUP_ROW, _LAST_ROW = (
    Box(0, y, 520, 44).row(2, 231, 10) for y in (264, 316, 368, 420)
)
_GAMES = {"F5": "forca", "F6": "hardword"}
_DOUBLE_CLICK_SECONDS = 0.7

log = logging.getLogger(__name__)

_WHILE_STARTING_MS = 50
_WHILE_RUNNING_MS = 1000


class Server(Protocol):
    address: str
    owners_link: str

    def is_running(self) -> bool: ...
    def connected_devices(self) -> int: ...
    def address_for_phones(self) -> str | None: ...
    def open_to_phones(self) -> None: ...
    def stop(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Started:
    """The server, and what else the window's buttons do."""

    server: Server
    open_browser: Callable[[], None]
    back_up: Callable[[Path], object]
    open_game: Callable[[str], Popen[bytes]]
    restored: Path | PalpiteError | None = None  # The backup just restored, or why it was not.


@dataclass
class WaitingScreen(Screen):
    text: Message

    def draw(self, pen: "Pen") -> None:
        pen.text(Box(24, 190, 472, 60), self.text, 22, palette.MUTED, "mono bold")

    def buttons(self) -> list[Button]:
        return []

    def press(self, key: str) -> Screen:
        return self


class RunningScreen(Screen):
    def __init__(self, started: Started, window: "Window", restore: Callable[[], Screen]) -> None:
        self.started = started
        self._window = window
        self._restore = restore
        self._notice = _("Keep this window open during the lesson. It may be minimised.")
        self._notice_colour = palette.MUTED
        self._games: dict[str, Popen[bytes]] = {}
        self._opened_at = 0.0
        if isinstance(started.restored, PalpiteError):
            self._set_notice(started.restored.message, palette.DANGER)
        elif started.restored:
            notice = _(
                "Restored {name}. The earlier database is kept with the automatic backups.",
                name=started.restored.name,
            )
            self._set_notice(notice)
        self.refresh()

    def refresh(self) -> None:
        self._for_phones = self.started.server.address_for_phones()

    def draw(self, pen: "Pen") -> None:
        server = self.started.server
        pen.text(_TITLE, _("Palpite is running"), 22, palette.EXACT, "mono bold")
        pen.rectangle(Box(24, 106, 472, 92), palette.PANEL, palette.LINE)
        _draw_field(pen, 112, _("On this computer"), server.address)
        _draw_field(pen, 138, _("On phones"), self._for_phones or _("not let in"))
        _draw_field(pen, 164, _("Devices connected"), str(server.connected_devices()))
        pen.text(Box(24, 204, 472, 54), self._notice, 14, self._notice_colour)

    def buttons(self) -> list[Button]:
        return [
            Button(_FIRST_ROW[0], _("Open (Enter)"), "Return", primary=True),
            Button(_FIRST_ROW[1], _("Let phones in (F2)"), "F2"),
            Button(_GAMES_ROW[0], _("Desktop Forca (F5)"), "F5"),
            Button(_GAMES_ROW[1], _("Desktop Hardword (F6)"), "F6"),
            Button(_BACKUP_ROW[0], _("Back up (F3)"), "F3"),
            Button(_BACKUP_ROW[1], _("Restore (F7)"), "F7"),
            Button(_LAST_ROW[0]._replace(width=472), _("Quit (F4)"), "F4"),
        ]

    def press(self, key: str) -> Screen:
        try:
            if key == "Return":
                self._open()
            elif key == "F2":
                self._let_phones_in()
            elif key == "F3":
                self._back_up()
            elif key == "F7":
                return self._restore()
            elif key in _GAMES:
                self._open_game(_GAMES[key])
        except PalpiteError as refusal:
            self._set_notice(refusal.message, palette.DANGER)
        except Exception as error:
            log.exception("A button failed")
            self._set_notice(_unexpected(error), palette.DANGER)
        return self.quit() if key == "F4" else self

    def quit(self) -> Screen:
        if devices := self.started.server.connected_devices():
            return QuitScreen(self, devices, self._window.close)
        self._window.close()
        return self

    def _open(self) -> None:
        if time.monotonic() - self._opened_at > _DOUBLE_CLICK_SECONDS:
            self.started.open_browser()
        self._opened_at = time.monotonic()

    def _let_phones_in(self) -> None:
        self.started.server.open_to_phones()
        self.refresh()
        self._set_notice(_("Phones on this network may come in. If the firewall asks, allow it."))

    def _back_up(self) -> None:
        name = f"palpite-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.sqlite3"
        if path := self._window.ask_new_file(_("Back up"), name):
            self.started.back_up(Path(path))
            self._set_notice(_("Copied the database to {path}.", path=Path(path)))

    def _open_game(self, name: str) -> None:
        if name not in self._games or self._games[name].poll() is not None:
            self._games[name] = self.started.open_game(name)
        self._set_notice(_("{game} opens in a window of its own.", game=name.capitalize()))

    def _set_notice(self, notice: Message, colour: str = palette.INK) -> None:
        self._notice, self._notice_colour = notice, colour


@dataclass
class QuitScreen(Screen):
    previous: Screen
    devices: int
    close: Callable[[], None]

    def draw(self, pen: "Pen") -> None:
        pen.text(_TITLE, _("Quit Palpite?"), 22, palette.PRESENT, "mono bold")
        connected = ngettext(
            "{count} device is connected. Its game will stop until you open Palpite again.",
            "{count} devices are connected. Their games will stop until you open Palpite again.",
            self.devices,
        )
        pen.text(Box(40, 120, 440, 80), connected, 17)
        pen.text(Box(40, 204, 440, 40), _("No move is lost."), 17, palette.MUTED)

    def buttons(self) -> list[Button]:
        # Neither is where "Quit" was, which a double click would press.
        return [
            Button(_FIRST_ROW[0], _("Keep it running (Enter)"), "Return", primary=True),
            Button(_FIRST_ROW[1], _("Quit anyway (F8)"), "F8"),
        ]

    def press(self, key: str) -> Screen:
        if key == "F8":
            self.close()
        return self.previous if key in ("Return", "Escape") else self


@dataclass
class FailureScreen(Screen):
    cause: object
    log_file: Path
    close: Callable[[], None]
    restore: Callable[[], Screen] | None = None

    def draw(self, pen: "Pen") -> None:
        cause = self.cause
        if isinstance(cause, BaseException) and not isinstance(cause, PalpiteError):
            cause = _unexpected(cause)
        pen.text(_TITLE, _("Palpite could not run"), 22, palette.DANGER, "mono bold")
        pen.text(Box(24, 106, 472, 216), str(cause), 16)
        pen.text(Box(24, 330, 472, 22), _("The details are in this file:"), 14, palette.MUTED)
        pen.text(Box(24, 352, 472, 56), str(self.log_file), 14, palette.ACCENT, "mono")

    def buttons(self) -> list[Button]:
        close = Button(_LAST_ROW[0], _("Close (Enter)"), "Return", primary=True)
        return [close, Button(_LAST_ROW[1], _("Restore (F7)"), "F7")] if self.restore else [close]

    def press(self, key: str) -> Screen:
        if key == "F7" and self.restore:
            return self.restore()
        if key in ("Return", "Escape"):
            self.close()
        return self


def _unexpected(error: BaseException) -> Message:
    named = f"{type(error).__name__}: {error}"
    return _(
        "Something unexpected happened ({error}). Extract the program's ZIP again.", error=named
    )


def _draw_field(pen: "Pen", top: float, label: Message, value: str | Message) -> None:
    pen.text(Box(38, top, 180, 28), label, 14, palette.MUTED, align="left")
    pen.text(Box(220, top, 270, 28), value, 15, palette.INK, "mono bold", "left")


def open_server_window() -> "Window":
    return open_window(
        str(_("server")), SIZE, WaitingScreen(_("Starting…")), instead="palpite serve"
    )


def watch(
    window: "Window",
    starting: Future[Started],
    restore: Callable[[Path], Future[Started]],
    log_file: Path,
    browser: bool,
) -> None:
    """Until the window is closed."""

    def poll_start() -> None:
        if not starting.done():
            window.later(_WHILE_STARTING_MS, poll_start)
        elif error := starting.exception():
            fail(error)
        else:
            started = starting.result()
            running = RunningScreen(started, window, ask_and_restore)
            window.show(running)
            window.on_close(lambda: window.show(running.quit()))
            # After a restore too, since the backup may not know this browser as the owner's.
            was_refused = isinstance(started.restored, PalpiteError)
            if browser and started.server.is_running() and not was_refused:
                started.open_browser()
            poll_running(running, starting)

    def poll_running(running: RunningScreen, since: Future[Started]) -> None:
        if since is not starting:  # A restore has taken over.
            return
        if running.started.server.is_running():
            running.refresh()
            window.show(window.screen)
            window.later(_WHILE_RUNNING_MS, lambda: poll_running(running, since))
        else:
            fail(_("The server has stopped."))

    def fail(cause: object) -> None:
        window.on_close(window.close)
        window.show(FailureScreen(cause, log_file, window.close, ask_and_restore))

    def ask_and_restore() -> Screen:
        nonlocal starting
        backups = data_folder() / "palpite-backups"
        folder = backups if backups.is_dir() else Path.home()
        path = window.ask_existing_file(_("Restore a backup"), folder)
        if not path:
            return window.screen
        starting = restore(Path(path))
        window.on_close(window.close)
        window.later(_WHILE_STARTING_MS, poll_start)
        return WaitingScreen(_("Restoring…"))

    poll_start()
    window.run()


def show_failure(cause: object, log_file: Path) -> None:
    window = open_server_window()
    window.show(FailureScreen(cause, log_file, window.close))
    window.run()
