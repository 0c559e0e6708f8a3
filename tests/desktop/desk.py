"""A virtual screen, and a player who uses its real keyboard and mouse."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support import require

PATIENCE = 20


@contextmanager
def virtual_screen(size="1600x1200", dpi=96):
    """The name of a new X display with a Brazilian keyboard."""
    command = [require("xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{size}x24", "-dpi", str(dpi)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            # xdotool fakes a key that the layout lacks by remapping one, which races with Tk.
            subprocess.run(["setxkbmap", "-display", display, "br"], check=True)
            yield display
        finally:
            server.terminate()


class Player:
    def __init__(self, display, folder, *arguments):
        self.xdotool = require("xdotool")
        require("tk")
        self.environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8", "XMODIFIERS": ""}
        self.report = folder / "canvas.json"
        self.report.unlink(missing_ok=True)
        self.command = [sys.executable, Path(__file__).with_name("observed.py"), self.report]
        self.command += [*arguments, "--window"]

    def __enter__(self):
        self.process = subprocess.Popen(
            self.command, env=self.environment, stderr=subprocess.PIPE, text=True
        )
        try:
            self.until(lambda: self.report.exists() and self.state["texts"])
            self.do("mousemove", 300, 40)  # With no window manager, the focus follows the pointer.
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_exception):
        self.process.terminate()
        # Tk prints an exception in a handler, and carries on.
        assert "Traceback" not in self.process.communicate()[1]

    @property
    def state(self):
        return json.loads(self.report.read_text())

    @property
    def text(self):
        return " ".join(item["text"] for item in self.state["texts"])

    def has_quit(self):
        return self.process.wait(PATIENCE) == 0

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, self.text
            time.sleep(0.01)
        return result

    def sees(self, text):
        self.until(lambda: text in self.text)

    def find(self, label):
        """The last drawn text that is `label`: a key, where a tile has the same letter."""
        return self.until(lambda: [i for i in self.state["texts"] if i["text"] == label])[-1]

    def do(self, *arguments):
        subprocess.run([self.xdotool, *map(str, arguments)], env=self.environment, check=True)

    def press(self, *keys):
        self.do("key", *keys)

    def type(self, text):
        self.do("type", text.replace("\n", "\r"))

    def hover(self, label):
        item = self.find(label)
        self.do("mousemove", item["x"], item["y"])

    def click(self, *labels):
        for label in labels:
            self.hover(label)
            self.do("click", "--delay", 1, 1)

    def resize(self, width, height):
        (window,) = subprocess.check_output(
            [self.xdotool, "search", "--onlyvisible", "--name", "Palpite$"], env=self.environment
        ).split()
        self.do("windowsize", int(window), width, height)
        self.until(lambda: self.state["width"] == width)
