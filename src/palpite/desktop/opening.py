"""Opening a window, on a machine that may have no Tk or no display."""

from typing import TYPE_CHECKING

from palpite.desktop.screen import Point, Screen
from palpite.errors import Unavailable
from palpite.i18n import _

if TYPE_CHECKING:
    from palpite.desktop.window import Window


def open_window(game: str, size: Point, screen: Screen, instead: str = "") -> "Window":
    """`instead` is the command that needs no window, if that is not the game's own."""
    command = instead or f"palpite {game}"
    try:
        from tkinter import TclError
    except ImportError:
        message = _(
            "This Python has no Tk, which windows need (on Debian or Ubuntu: apt install "
            "python3-tk). To use the terminal, run: {command}",
            command=command,
        )
        raise Unavailable("no_tk", message) from None
    from palpite.desktop.window import Window

    try:
        return Window(game, size, screen)
    except TclError as error:
        message = _(
            "Could not open a window ({reason}). To use the terminal, run: {command}",
            reason=str(error).partition("\n")[0],
            command=command,
        )
        raise Unavailable("no_display", message) from None
