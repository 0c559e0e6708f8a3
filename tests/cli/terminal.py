"""A terminal for commands that redraw in place. They send only the characters that changed, so a
word on the screen may never be in their output whole."""

import os
import sys
from contextlib import contextmanager

import pytest

from tests.support import PALPITE

ROWS, COLUMNS = 8, 80

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@contextmanager
def in_a_terminal(*arguments):
    import pexpect

    environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(
        PALPITE, [*arguments], env=environment, encoding="utf-8", dimensions=(ROWS, COLUMNS)
    ) as process:
        yield Terminal(process)


class Terminal:
    def __init__(self, process):
        import pyte

        self._process = process
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.Stream(self._screen)
        self.screens = [""]  # All that it has shown, however briefly.

    def type(self, keys):
        self._process.send(keys)

    def wait_for(self, text):
        while text not in self.screens[-1]:
            self._stream.feed(self._process.read_nonblocking())
            self.screens.append("\n".join(self._screen.display))

    def press_ctrl_c(self):
        """The command's exit code."""
        self._process.sendintr()
        self._process.read()
        return self._process.wait()
