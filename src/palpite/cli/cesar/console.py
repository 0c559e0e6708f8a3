"""A running machine in the terminal: its display redrawn in place, and keys sent as typed."""

import asyncio
from contextlib import suppress
from time import monotonic

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from palpite.cesar.live import Live
from palpite.cesar.machine import Machine
from palpite.i18n import _

# Esc also starts the sequence of an arrow key, so it is held this long to see if more follows.
_ESCAPE_SECONDS = 0.05


def play_live(machine: Machine, queues_keys: bool = True) -> None:
    """Runs `machine` until it halts or the user presses Ctrl-C."""
    with suppress(KeyboardInterrupt, EOFError):  # A signal from outside, or a closed terminal.
        _Console(machine, queues_keys).play()


class _Console:
    def __init__(self, machine: Machine, queues_keys: bool) -> None:
        self._machine = machine
        self._live = Live(machine, monotonic(), queues_keys)
        self._typed = asyncio.Event()
        self._app: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._picture), always_hide_cursor=True)),
            key_bindings=self._bindings(),
        )
        self._app.ttimeoutlen = self._app.timeoutlen = _ESCAPE_SECONDS

    def play(self) -> None:
        self._app.run(pre_run=self._start)

    def _start(self) -> None:
        self._app.create_background_task(self._drive())

    async def _drive(self) -> None:
        while True:
            shown = self._machine.display
            wake = self._live.advance(monotonic())
            if self._machine.halted:
                return self._leave()
            if self._machine.display != shown:
                self._app.invalidate()
            self._typed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(None if wake is None else wake - monotonic()):
                    await self._typed.wait()

    def _picture(self) -> str:
        display = self._machine.display
        edge = f"+{'-' * len(display)}+"
        status = _("Halted.") if self._machine.halted else _("Ctrl-C leaves.")
        return f"{edge}\n|{display}|\n{edge}\n{status}"

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        bindings.add(Keys.Any)(self._on_key)
        bindings.add(Keys.Escape, eager=True)(self._on_key)
        bindings.add(Keys.Backspace)(lambda _event: self._type("\b"))  # Often sent as Delete.
        bindings.add(Keys.BracketedPaste)(lambda event: self._type(event.data))
        for key in (Keys.ControlC, Keys.SIGINT):
            bindings.add(key, eager=True)(lambda _event: self._leave())
        return bindings

    def _on_key(self, event: KeyPressEvent) -> None:
        if len(event.data) == 1:  # Arrows and function keys are longer, and have no code.
            self._type(event.data)

    def _type(self, text: str) -> None:
        self._live.type(text)
        self._typed.set()

    def _leave(self) -> None:
        if not self._app.is_done:
            self._app.exit()
