"""Windows' Python under Wine, so that Linux can build and test the Windows program.

    python -m tools.windows.wine ARGUMENT...

It runs that Python with the arguments, and the project as it now stands installed in it.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

PROJECT = Path(__file__).parents[2]
# Outside the project, since Wine links to the whole disk, and the linters would follow it.
FOLDER = user_cache_path("palpite-windows")
PYTHON = FOLDER / "python"
PREFIX = FOLDER / "wine"
VERSION = "3.13"

_PACKAGES = PYTHON / "Lib" / "site-packages"
_PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


@contextmanager
def wine() -> Iterator[dict[str, str]]:
    """The environment of a running Wine, with a screen of its own. No Python is on its PATH."""
    (PREFIX / "home").mkdir(parents=True, exist_ok=True)
    with _screen() as display:
        environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "DISPLAY": display,
            "HOME": str(PREFIX / "home"),  # Wine links Desktop, Downloads and others to it.
            "LC_ALL": "C.UTF-8",  # For accents in paths.
            "WINEPREFIX": str(PREFIX),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, no menu entries, no crash dialog to wait for.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        }
        try:
            _boot(environment)
            yield environment
        finally:
            subprocess.run(["wineserver", "-k"], env=environment)  # Only this prefix's processes.


def with_python(environment: dict[str, str]) -> dict[str, str]:
    """conda keeps OpenSSL, SQLite and Tk under Library. PyInstaller only warns without them."""
    library = PYTHON / "Library"
    return {
        **environment,
        "WINEPATH": f"{windows_path(PYTHON)};{windows_path(library / 'bin')}",
        "PYTHON_FROZEN_MODULES": "off",  # So that the site.py on disk is the one that runs.
        "TCL_LIBRARY": windows_path(library / "lib" / "tcl8.6"),
        "TK_LIBRARY": windows_path(library / "lib" / "tk8.6"),
    }


def run_python(environment: dict[str, str], *arguments: str) -> int:
    # Through a pipe: under Wine 8, Python cannot start with its output sent straight to a file.
    python = subprocess.Popen(
        ["wine", PYTHON / "python.exe", *arguments],
        env=with_python(environment),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    # Its end is not waited for, since Wine's services may inherit the pipe and hold it open.
    subprocess.Popen("cat", stdin=python.stdout)
    return python.wait()


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        assert screen.stdout
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


def _boot(environment: dict[str, str]) -> None:
    nowhere = subprocess.DEVNULL
    for command in ("wineserver -p", "wine wineboot -i", "wine winecfg -v win10"):
        subprocess.run(
            command.split(), env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )
    _fill_gaps(PREFIX / "drive_c" / "windows" / "system32")


def _fill_gaps(system: Path) -> None:
    """What Wine 8 lacks goes into its own folder, so that no workaround is shipped."""
    shutil.copy(PYTHON / "ucrtbase.dll", system)  # NumPy needs crealf.
    exports = system / "bcryptprimitives.def"  # pydantic-core needs ProcessPrng.
    exports.write_text(
        "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    )
    link = ["ld", "-m", "i386pep", "--dll", "-e", "0", "-o", exports.with_suffix(".dll"), exports]
    subprocess.run(link, check=True)


def _install_python() -> None:
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
    places = ["--root-prefix", FOLDER / "conda", "--prefix", PYTHON]
    channel = ["--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *places, *channel, f"python={VERSION}"], check=True)
    # Wine 8 has no CopyFile2, and WMI crashes it. Neither of these files goes into the program.
    # Both are needed: pip's builds replace the first, and `python -I` has the second built in.
    for name in ("sitecustomize.py", "site.py"):
        with (PYTHON / "Lib" / name).open("a") as file:
            file.write('\nimport sys, _winapi\nvars(_winapi).pop("CopyFile2", None)\n')
            file.write('sys.modules["_wmi"] = None\n')


def _build_wheel() -> Path:
    wheels = FOLDER / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    subprocess.run([*_PIP, "wheel", "--no-deps", "--wheel-dir", wheels, PROJECT], check=True)
    return next(wheels.iterdir())


def _install_dependencies() -> None:
    """With Linux's pip, which is many times faster than pip under Wine."""
    target = ["--target", _PACKAGES, "--platform", "win_amd64", "--python-version", VERSION]
    options = ["--only-binary=:all:", "--upgrade", "--constraint", PROJECT / "constraints.txt"]
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    # It reads markers as Linux, so what only Windows needs is named.
    wanted = [*project["dependencies"], *extras["windows"], *extras["tests"]]
    wanted += ["pip", "colorama", "pefile", "pywin32-ctypes"]
    subprocess.run([*_PIP, "install", "--no-compile", *target, *options, *wanted], check=True)


def main() -> int:
    wheel = _build_wheel()
    ready = PYTHON / "installed"
    pins = "".join((PROJECT / name).read_text() for name in ("pyproject.toml", "constraints.txt"))
    if not ready.exists() or ready.read_text() != pins:
        shutil.rmtree(PYTHON, ignore_errors=True)
        _install_python()
        _install_dependencies()
        ready.write_text(pins)
    with wine() as environment:
        install = ["-m", "pip", "install", "--quiet", "--force-reinstall", "--no-deps"]
        failure = run_python(
            environment, *install, "--no-warn-script-location", windows_path(wheel)
        )
        return failure or run_python(environment, *sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
