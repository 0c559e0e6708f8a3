"""What runs Cesar and the list reader in a browser: Pyodide, and the code that it imports."""

import io
import zipfile
from importlib.metadata import files as files_of_package
from pathlib import Path

import chardet
import segno

import palpite
from palpite import i18n
from palpite.errors import BadInput
from palpite.i18n import _
from palpite.play.lists_in_browser import BLANK_PAGES
from palpite.publish.words import Files, to_json
from palpite.web.rendering.activity import blank_page
from palpite.web.rendering.assets import worker_script

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PACKAGE = Path(palpite.__file__).parent
_IMPORTED = (
    *("decoding.py", "errors.py", "i18n.py", "spreadsheet.py"),
    *("cesar/*.py", "cesar/assembler/*.py", "cesar/core/*.py", "cesar/debugger/*.py"),
    *("cesar/forca.ced", "runtime/scheduler.py"),
    *("words/**/*.py", "words/data/*.csv", "games/*.py", "activities/*.py"),
    *("play/activities.py", "play/list_*.py", "play/lists_in_browser.py"),
)


def python_files(pyodide: Path) -> Files:
    files = {name: _read(pyodide, name) for name in _PYODIDE_FILES}
    files["palpite.zip"] = palpite_zip()
    names = [*files, "python.js"]
    files["python.js"] = worker_script("homes/device/python", {"files": names})
    return files


def bytes_to_download(files: Files) -> int:
    """Those whose progress can be watched, which a module's cannot."""
    return sum(len(content) for name, content in files.items() if not name.endswith("js"))


def segno_licence() -> bytes:
    [licence] = [file for file in files_of_package("segno") or () if file.name == "LICENSE"]
    return licence.read_binary()


def _read(pyodide: Path, name: str) -> bytes:
    try:
        return (pyodide / name).read_bytes()
    except OSError as error:
        message = _(
            "{folder} has no {name}. It should be the npm package pyodide, 314 or later.",
            folder=pyodide,
            name=name,
        )
        raise BadInput("not_pyodide", message) from error


def palpite_zip() -> bytes:
    """It has no `palpite/__init__.py`, which would import more than the pages need."""
    contents = _files_in(_PACKAGE, *_IMPORTED) | _files_in(Path(segno.__file__).parent, "*.py")
    contents |= _files_in(Path(chardet.__file__).parent, "**/*.py", "**/*.bin")
    for language in i18n.LANGUAGES:
        catalogue = to_json(i18n.catalogue(language))
        contents[f"palpite/locale/{language}/{i18n.COMPILED}"] = catalogue.encode()
        with i18n.speaking(language):
            contents[f"{BLANK_PAGES}/{language}.html"] = blank_page().encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in contents.items():
            # With no date of its own, so that the same code gives the same file.
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _files_in(package: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in package.glob(pattern))
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}
