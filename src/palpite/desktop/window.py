"""The window and its one loop, which hands mouse and key events to the current screen."""

import signal
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import filedialog, font

from palpite.desktop import palette, widgets
from palpite.desktop.pen import Pen
from palpite.desktop.screen import Button, Point, Screen
from palpite.i18n import Message, _, current_language

_ICON = Path(__file__).parents[1] / "web/static/img/icon-192.png"
_USUAL_DPI = 96
_MOST_OF_SCREEN = 0.85
_SMALLEST_SCALE = 0.6
_KEYPAD = {"KP_Enter": "Return", "KP_Left": "Left", "KP_Right": "Right"}
# On X11 the file dialog is Tk's own. This translates it, and hides the files that start with a dot.
_X11_FILE_DIALOG = """
    ::msgcat::mcload [file join $tk_library msgs]
    auto_load ::tk::dialog::file::
    set ::tk::dialog::file::showHiddenVar 0
    set ::tk::dialog::file::showHiddenBtn 1
"""


class Window:
    def __init__(self, game: str, size: Point, screen: Screen) -> None:
        """Raises `tkinter.TclError` if there is no display."""
        _ask_for_real_pixels()
        self.screen = screen
        self._game = game
        self._root = tk.Tk(className="palpite")
        self._root.title(f"{game.capitalize()} · Palpite")
        self._icon = tk.PhotoImage(master=self._root, file=_ICON)
        self._root.iconphoto(True, self._icon)
        self._on_x11 = self._root.tk.call("tk", "windowingsystem") == "x11"
        self._density = max(self._root.winfo_fpixels("1i") / _USUAL_DPI, 1)
        self._canvas = self._make_canvas(size)
        self._pen = Pen(self._canvas, size)
        self._pointer: tuple[int, int] | None = None
        self._drawing: str | None = None
        self._closed = False
        self._listen()

    def run(self) -> None:
        # While Tk waits for an event Python handles no signal, so Ctrl+C would seem ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        self._root.mainloop()

    def show(self, screen: Screen) -> None:
        self.screen = screen
        # Events that come in a burst share one drawing.
        if self._drawing is None and not self._closed:
            self._drawing = self._root.after_idle(self._draw)

    def later(self, milliseconds: int, work: Callable[[], None]) -> None:
        self._root.after(milliseconds, work)

    def on_close(self, work: Callable[[], None]) -> None:
        """Do this, in place of closing, when the user clicks the window's cross."""
        self._root.protocol("WM_DELETE_WINDOW", work)

    def close(self) -> None:
        self._closed = True
        self._root.destroy()

    def ask_new_file(self, title: Message, name: str) -> str:
        """Empty if the user gives up."""
        save_as = partial(
            filedialog.asksaveasfilename,
            initialdir=Path.home(),
            defaultextension=Path(name).suffix,
            initialfile=name,
            confirmoverwrite=False,
        )
        return self._ask_file(str(title), save_as)

    def ask_existing_file(self, title: Message, folder: Path) -> str:
        """Empty if the user gives up."""
        return self._ask_file(str(title), partial(filedialog.askopenfilename, initialdir=folder))

    def offer_files(self, label: Message, opened: Callable[[str], Screen]) -> None:
        """Add a File menu that asks for a file, and shows the screen that `opened` makes of it."""

        def ask(_event: object = None) -> None:
            if path := self._ask_file(str(label).rstrip("…"), filedialog.askopenfilename):
                self.show(opened(path))

        bar = self._make_menu(self._root)
        menu = self._make_menu(bar)
        menu.add_command(label=str(label), command=ask, accelerator="Ctrl+O")
        menu.add_command(label=str(_("Quit")), command=self.close)
        bar.add_cascade(label=str(_("File")), menu=menu, underline=0)
        self._root.configure(menu=bar)
        for shortcut in ("<Control-o>", "<Control-O>"):
            self._canvas.bind(shortcut, ask)

    def _ask_file(self, title: str, dialog: Callable[..., str | tuple[()]]) -> str:
        if self._on_x11:
            self._root.tk.call("::msgcat::mclocale", current_language())
            self._root.tk.eval(_X11_FILE_DIALOG)
        try:
            path = dialog(parent=self._root, title=title)
            self._canvas.focus_force()
        except tk.TclError:  # The window was closed behind the dialog.
            return ""
        return path or ""  # Cancelling may give an empty tuple.

    def _draw(self) -> None:
        self._drawing = None
        with self._pen.page():
            widgets.draw_bar(self._pen, self._game)
            self.screen.draw(self._pen)
            hovered = self._hovered()
            for button in self.screen.buttons():
                widgets.draw_button(self._pen, button, button == hovered)
        self._canvas.configure(cursor="hand2" if hovered else "")

    def _make_canvas(self, size: Point) -> tk.Canvas:
        root, (width, height) = self._root, size
        room = min(root.winfo_screenwidth() / width, root.winfo_screenheight() / height)
        scale = min(self._density, room * _MOST_OF_SCREEN)
        root.minsize(
            round(width * scale * _SMALLEST_SCALE), round(height * scale * _SMALLEST_SCALE)
        )
        canvas = tk.Canvas(root, width=round(width * scale), height=round(height * scale))
        canvas.configure(background=palette.PAGE, highlightthickness=0)
        canvas.pack(fill="both", expand=True)
        canvas.focus_set()
        return canvas

    def _make_menu(self, parent: tk.Misc) -> tk.Menu:
        menu = tk.Menu(parent, tearoff=False)
        if self._on_x11:  # Elsewhere menus are native.
            menu.configure(
                background=palette.PANEL,
                foreground=palette.INK,
                activebackground=palette.ACCENT,
                activeforeground=palette.ON_ACCENT,
                borderwidth=0,
                activeborderwidth=0,
                font=(font.nametofont("TkMenuFont").actual("family"), -round(13 * self._density)),
            )
        return menu

    def _listen(self) -> None:
        bind = self._canvas.bind
        bind("<Configure>", lambda _event: self.show(self.screen))
        bind("<Motion>", lambda event: self._point((event.x, event.y)))
        bind("<Leave>", lambda _event: self._point(None))
        bind("<Button-1>", self._click)
        bind("<Key>", self._press)
        # The more specific binding wins, so the letter of a shortcut is never played.
        bind("<Command-Key>" if sys.platform == "darwin" else "<Alt-Key>", lambda _event: None)

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        typed = len(event.char) == 1 and event.char.isprintable()
        if typed or len(event.keysym) > 1:  # Ctrl+C has no character, and the name "c".
            key = event.char if typed else _KEYPAD.get(event.keysym, event.keysym)
            self.show(self.screen.press(key))

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.show(self.screen.click(self._pen.locate(event.x, event.y)))

    def _point(self, pointer: tuple[int, int] | None) -> None:
        before = self._hovered()
        self._pointer = pointer
        if self._hovered() != before:
            self.show(self.screen)

    def _hovered(self) -> Button | None:
        return self.screen.button_at(self._pen.locate(*self._pointer)) if self._pointer else None


def _ask_for_real_pixels() -> None:
    """Windows otherwise draws at 96 dpi and stretches the result, which blurs it."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError):
            ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
