"""A terminal, or a pair of pipes with one guess a line."""

import os
import re
import sys
from contextlib import suppress
from getpass import getpass

from rich.console import Console
from rich.text import Text

from palpite.decoding import decode
from palpite.i18n import Message

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-9;]*[@-~]|O.)")


class Terminal:
    def __init__(self) -> None:
        plain = not sys.stdout.isatty() or os.environ.get("NO_COLOR")
        self._console = Console(color_system=None if plain else "auto")
        self.coloured = self._console.color_system is not None
        self.interactive = sys.stdin.isatty()
        if self.interactive:
            with suppress(ImportError):  # Windows lacks it, and its console edits lines itself.
                import readline  # noqa: F401  (Importing it gives `input` its arrow keys.)

    def say(self, line: Text | Message | str = "", style: str = "") -> None:
        # As `Text`, so that brackets in a user's hint are never read as markup.
        text = line if isinstance(line, Text) else Text(str(line), style)
        self._console.print(text, soft_wrap=True)

    def explain(self, line: Text) -> None:
        """Say something long: on a screen it is wrapped between words."""
        self._console.print(line, soft_wrap=not self._console.is_terminal)

    def ask(self, prompt: Message, *, hidden: bool = False) -> str:
        """The next line of input. Raises `EOFError` when there is no more."""
        if not self.interactive:
            if line := decode(sys.stdin.buffer.readline()):
                return line
            raise EOFError
        # Where nothing edits the line, an arrow key would leave letters in it.
        return _ESCAPE_SEQUENCE.sub("", (getpass if hidden else input)(f"{prompt} "))
