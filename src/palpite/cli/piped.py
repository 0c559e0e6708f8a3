"""Lines that are piped to a command."""

import sys


def read_line() -> str:
    """UTF-8 if it can be, whatever the console's code page, since a misread word loses a game.

    Empty at the end of the input.
    """
    line = sys.stdin.buffer.readline()
    try:
        return line.decode()
    except UnicodeDecodeError:
        legacy = "cp1252" if sys.stdin.encoding == "utf-8" else sys.stdin.encoding
        return line.decode(legacy, errors="replace")
