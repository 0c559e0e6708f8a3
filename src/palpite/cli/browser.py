"""Opening an address in the user's browser."""

import os
import sys
import threading

from palpite.i18n import _


def print_owners_link(link: str) -> None:
    message = _("Your own link, to open your things in any browser here: {link}", link=link)
    print(message, flush=True)


def open_browser(address: str, wait: bool = False) -> None:
    """`wait` is for a command that is about to end, since some browsers take long to answer."""
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser over this terminal.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=[address], daemon=not wait).start()
