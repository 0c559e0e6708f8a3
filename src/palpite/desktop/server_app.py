"""Opening the server's window, and keeping it up to date."""

from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from palpite.desktop.opening import open_window
from palpite.desktop.server import (
    SIZE,
    FailureScreen,
    RunningScreen,
    Started,
    WaitingScreen,
)
from palpite.i18n import _

if TYPE_CHECKING:
    from palpite.desktop.window import Window

_WHILE_STARTING_MS = 50
_WHILE_RUNNING_MS = 1000


def open_server_window() -> "Window":
    return open_window(str(_("server")), SIZE, WaitingScreen(), instead="palpite serve")


def watch(window: "Window", starting: Future[Started], log_file: Path, browser: bool) -> None:
    """Until the window is closed."""

    def await_the_start() -> None:
        if not starting.done():
            window.later(_WHILE_STARTING_MS, await_the_start)
        elif error := starting.exception():
            window.show(FailureScreen(error, log_file, window.close))
        else:
            running = RunningScreen(starting.result(), window)
            window.show(running)
            window.on_close(lambda: window.show(running.quit()))
            if browser and running.started.server.is_running():
                running.started.open_browser()
            follow(running)

    def follow(running: RunningScreen) -> None:
        if running.started.server.is_running():
            running.look_again()
            window.show(window.screen)
            window.later(_WHILE_RUNNING_MS, lambda: follow(running))
        else:
            window.on_close(window.close)
            window.show(FailureScreen(_("The server has stopped."), log_file, window.close))

    await_the_start()
    window.run()


def show_failure(cause: object, log_file: Path) -> None:
    window = open_server_window()
    window.show(FailureScreen(cause, log_file, window.close))
    window.run()
