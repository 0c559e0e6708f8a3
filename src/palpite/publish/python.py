"""What runs Cesar in a browser: Pyodide, and the part of Palpite that it imports."""

import io
import zipfile
from pathlib import Path

import palpite
from palpite import i18n
from palpite.errors import BadInput
from palpite.i18n import _
from palpite.publish.words import Files, to_json
from palpite.web.rendering.assets import worker_script

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PACKAGE = Path(palpite.__file__).parent
_IMPORTED = ("errors.py", "i18n.py", "runtime/scheduler.py", "cesar/**/*.py", "cesar/forca.ced")


def python_files(pyodide: Path) -> Files:
    files = {name: _read(pyodide, name) for name in _PYODIDE_FILES}
    files["palpite.zip"] = _palpite_zip()
    names = [*files, "python.js"]
    files["python.js"] = worker_script("homes/device/python", {"files": names})
    return files


def bytes_to_download(files: Files) -> int:
    """Those whose progress can be watched, which a module's cannot."""
    return sum(len(content) for name, content in files.items() if not name.endswith("js"))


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


def _palpite_zip() -> bytes:
    """It has no `palpite/__init__.py`, which would import the word games."""
    paths = sorted(path for pattern in _IMPORTED for path in _PACKAGE.glob(pattern))
    contents = {path.relative_to(_PACKAGE).as_posix(): path.read_bytes() for path in paths}
    for language in i18n.LANGUAGES:
        contents[f"locale/{language}/{i18n.COMPILED}"] = to_json(i18n.catalogue(language)).encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in contents.items():
            # With no date of its own, so that the same code gives the same file.
            zipped.writestr(zipfile.ZipInfo(f"palpite/{name}"), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
