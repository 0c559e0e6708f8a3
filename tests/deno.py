"""Running JavaScript outside a browser, and building what a browser gets."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

from palpite.settings import DEFAULT_TIME_ZONE
from tests.support import give_up

ROOT = Path(__file__).parent.parent
DENO = shutil.which("deno", path=sysconfig.get_path("scripts"))


def deno(command, *arguments, typed="", folder=ROOT):
    """What it printed."""
    if DENO is None:
        give_up("Deno is not installed. Run: pip install deno")
    done = subprocess.run(
        [DENO, command, "--allow-all", "--no-check", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env={**os.environ, "TZ": DEFAULT_TIME_ZONE},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(folder=ROOT):
    deno("run", ROOT / "tools" / "build.js", folder=folder)
