"""Install the system programs that tests need, where that can be done without asking.

    python -m tools.system_packages NAME...

It never fails: a test whose program is missing says so, and skips or, with CI=true, fails.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Program:
    find: Callable[[], str | None]
    debian_packages: tuple[str, ...]
    otherwise: tuple[str, ...] = ()  # A command that installs it, if those packages do not.
    best: str | None = None  # Those packages' command, if `find` would settle for another.

    def needs_packages(self) -> bool:
        return not (shutil.which(self.best) if self.best else self.find())

    @property
    def advice(self) -> str:
        ways = [" ".join(self.otherwise)] if self.otherwise else []
        if self.debian_packages:
            ways.insert(0, f"sudo apt install {' '.join(self.debian_packages)}")
        return "On Debian or Ubuntu: " + "; and if that is not enough: ".join(ways)


def _find_chromium(package: str) -> str | None:
    usual = ("chromium", "chromium-browser", "google-chrome")
    for name in (os.environ.get("CHROMIUM", ""), package, *usual):
        if path := shutil.which(name):
            return path
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def _chromium(package: str) -> Program:
    otherwise = (sys.executable, "-m", "playwright", "install", "chromium")
    return Program(lambda: _find_chromium(package), (package,), otherwise, best=package)


def _find_hunspell() -> str | None:
    return shutil.which("hunspell") if Path("/usr/share/hunspell/pt_BR.dic").exists() else None


def _find_tk() -> str | None:
    """This Python, if it has Tk. Debian's package serves only Debian's own Python."""
    probe = subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True)
    return None if probe.returncode else sys.executable


def _find_postgres() -> str | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))  # Not on the PATH.
    return str(debian[-1]) if debian else shutil.which("initdb")


def _find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def _find_newest_python() -> str | None:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = [*pyenv.glob("versions/3.13*/bin/python3.13"), shutil.which("python3.13")]
    return next((str(path) for path in found if path), None)


def _from_conda_forge(command: str, debian_packages: tuple[str, ...], *packages: str) -> Program:
    """Kept inside the virtual environment, so that it changes nothing else on the machine."""
    folder = Path(sys.prefix) / command
    install = ("micromamba", "create", "--yes", "--quiet", "--prefix", str(folder))
    channel = ("--override-channels", "--channel", "conda-forge")
    return Program(
        lambda: shutil.which(command, path=folder / "bin"),
        debian_packages,
        (*install, *channel, *packages),
    )


PROGRAMS = {
    "python3.13": Program(_find_newest_python, ("python3.13-venv",)),
    "postgresql": Program(_find_postgres, ("postgresql",)),
    "pgbouncer": Program(_find_pgbouncer, ("pgbouncer",)),
    "chromium": _chromium("chromium"),
    # With no toolbars to make for each new visitor, it runs the tests a third sooner.
    "chromium-shell": _chromium("chromium-headless-shell"),
    "actionlint": _from_conda_forge("actionlint", (), "actionlint"),
    "firefox102": _from_conda_forge(
        "geckodriver",
        ("libgtk-3-0", "libdbus-glib-1-2", "libxt6", "libasound2"),
        "firefox==102.15.1esr",
        "geckodriver=0.30.0",
    ),
    "webkit": Program(lambda: shutil.which("WebKitWebDriver"), ("webkit2gtk-driver",)),
    "hunspell": Program(_find_hunspell, ("hunspell", "hunspell-pt-br")),
    "tk": Program(_find_tk, ("python3-tk",)),
    "wine": Program(lambda: shutil.which("wineserver"), ("wine", "wine64", "binutils")),
    "xdotool": Program(lambda: shutil.which("xdotool"), ("xdotool",)),
    "xvfb": Program(lambda: shutil.which("Xvfb"), ("xvfb", "x11-xkb-utils", "fonts-dejavu-core")),
}


def install(name: str) -> None:
    program = PROGRAMS[name]
    has_apt = shutil.which("apt-get") and os.geteuid() == 0
    if has_apt and program.debian_packages and program.needs_packages():
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for action in (
            ["update"],
            ["install", "--no-install-recommends", *program.debian_packages],
        ):
            subprocess.run(["apt-get", "-qq", *action], env=quiet, stdout=subprocess.DEVNULL)
    if not program.find() and program.otherwise and shutil.which(program.otherwise[0]):
        subprocess.run(program.otherwise)
    if not program.find():
        print(f"Could not install {name}, so its tests cannot run. {program.advice}")


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        install(wanted)
