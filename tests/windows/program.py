"""The unzipped program, used as Windows would: with no Python in reach, and through its windows."""

import ctypes
import os
import subprocess
import time
from contextlib import contextmanager

import psutil

from palpite.settings import data_folder

PATIENCE = 60
WINDOW = "Server · Palpite"
KEYS = {"Return": 0x0D, "F4": 0x73, "F5": 0x74, "F6": 0x75, "F8": 0x77}
WM_CLOSE, WM_KEYDOWN = 0x10, 0x100
user32 = ctypes.windll.user32


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def window_named(title):
    return until(lambda: user32.FindWindowW(None, title))


def press(title, key):
    window = window_named(title)
    user32.SetForegroundWindow(window)
    time.sleep(1)  # For the focus to arrive, and so that it is no double click.
    user32.PostMessageW(window, WM_KEYDOWN, KEYS[key], 0)


def click_the_cross(title):
    user32.PostMessageW(window_named(title), WM_CLOSE, 0, 0)


class Program:
    def __init__(self, folder):
        self.folder = folder

    def environment(self, **more):
        of_python = ("PYTHON", "TCL_", "TK_", "CONDA", "WINEPATH")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(of_python)}
        system = f"{os.environ['SYSTEMROOT']}\\system32"
        return {**kept, "PATH": system, "PALPITE_PORT": "0", "PALPITE_NO_BROWSER": "1", **more}

    def console(self, *arguments, typed=""):
        return subprocess.run(
            [self.folder / "palpite.exe", *arguments],
            input=typed,
            capture_output=True,
            text=True,
            env=self.environment(),
            timeout=PATIENCE,
        )

    @contextmanager
    def double_click(self, **variables):
        executable = self.folder / "Abrir o Palpite.exe"
        with psutil.Popen([executable], env=self.environment(**variables)) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    for each in [*process.children(), process]:
                        each.kill()

    def address(self):
        """Of the copy that is running, once it is."""
        notes = data_folder() / "running"
        announced = until(lambda: "".join(note.read_text() for note in notes.glob("*.txt")))
        return announced.partition("chave#")[0]
