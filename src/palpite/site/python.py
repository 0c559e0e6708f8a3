"""What runs Cesar and the list reader in a browser: Pyodide, and the code that it imports."""

import io
import re
import zipfile
from collections import defaultdict
from functools import cache
from importlib import import_module, metadata
from pathlib import Path

import palpite
from palpite import i18n
from palpite.errors import BadInput
from palpite.features.activities.page import blank_page
from palpite.i18n import _
from palpite.site.bytecode import compiled
from palpite.site.lists_in_browser import BLANK_PAGES
from palpite.site.words import Files, to_json
from palpite.web.assets import worker_script

# Each is a ZIP of its own, which the browser fetches when it is first needed.
LIBRARIES = (
    *("chardet", "cobble", "defusedxml", "et_xmlfile", "mammoth", "openpyxl"),
    *("jinja2", "markupsafe", "segno"),
)

_LICENCE_NAME = re.compile("licen[cs]e|authors", re.IGNORECASE)
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STANDARD_LIBRARY = "python_stdlib.zip"
# Its largest parts that nothing here imports: tools for a terminal, and what needs a network.
LEFT_OUT = re.compile(
    r"(_pyrepl|argparse|bdb|configparser|doctest|optparse|pdb|pickletools|pstats|pydoc|trace"
    r"|unittest|_pydatetime|_pyio|ctypes|multiprocessing|plistlib|tarfile|tomllib|wave"
    r"|ftplib|http/(cookie|server)\w*|imaplib|mailbox|smtplib|wsgiref|xmlrpc)\b"
)
_PACKAGE = Path(palpite.__file__).parent
_IMPORTED = (
    *("decoding.py", "errors.py", "i18n.py", "spreadsheet.py"),
    *("cesar/*.py", "cesar/assembler/*.py", "cesar/core/*.py", "cesar/debugger/*.py"),
    *("cesar/forca.ced", "words/*.py", "words/data/*.csv", "wordlists/**/*.py", "games/*.py"),
    *("rolls/*.py", "paper/*.py", "paper/templates/*.html", "features/activities/printing.py"),
    *(f"features/activities/homework/{name}.py" for name in ("__init__", "codes", "results")),
    *("features/lists/editor.py", "features/activities/activity.py"),
    *("features/activities/export.py", "site/fetched_imports.py", "site/lists_in_browser.py"),
)


@cache
def hosted_files(pyodide: Path, deno: Path | None) -> tuple[Files, Files]:
    """Pyodide's files and ours. They are kept apart, so that an update downloads only ours."""
    # Many hosts know no type for `.mjs`, and a browser runs no module without one.
    theirs = {name.replace(".mjs", ".js"): _read(pyodide, name) for name in _PYODIDE_FILES}
    standard, code = _standard_library(pyodide), sources()
    if deno:
        standard, code = compiled(standard, pyodide, deno), compiled(code, pyodide, deno)
    theirs[_STANDARD_LIBRARY] = _zipped(standard)
    archives: dict[str, Files] = defaultdict(dict)
    for path, content in code.items():
        package = path.partition("/")[0]
        name = f"libraries/{package}.zip" if package in LIBRARIES else "palpite.zip"
        archives[name][path] = content
    ours = {name: _zipped(contents) for name, contents in archives.items()}
    return theirs, ours | {"python.js": worker_script("js/device/python", LIBRARIES)}


def bytes_to_download(files: Files) -> int:
    """Those at the start whose progress can be watched, which a module's cannot."""
    watched = (name for name in files if not name.endswith("js") and "/" not in name)
    return sum(len(files[name]) for name in watched)


def licences() -> Files:
    """Cobble has no file for its licence, and names it in its metadata."""
    found = {}
    for name in LIBRARIES:
        files = [file for file in metadata.files(name) or () if ".dist-info" in file.parts[0]]
        texts = [file.read_binary() for file in files if _LICENCE_NAME.match(file.name)]
        texts = texts or [file.read_binary() for file in files if file.name == "METADATA"]
        found[f"licences/{name}.txt"] = b"\n".join(texts)
    return found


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


def _standard_library(pyodide: Path) -> Files:
    archive = zipfile.ZipFile(io.BytesIO(_read(pyodide, _STANDARD_LIBRARY)))
    names = (name for name in archive.namelist() if not name.endswith("/"))
    return {name: archive.read(name) for name in names if not LEFT_OUT.match(name)}


def sources() -> Files:
    """Ours and the libraries'. `palpite/__init__.py` would import more than the pages need."""
    contents = _files_in(_PACKAGE, *_IMPORTED)
    for language in i18n.LANGUAGES:
        catalogue = to_json(i18n.catalogue(language))
        contents[f"palpite/locale/{language}/{i18n.COMPILED}"] = catalogue.encode()
        with i18n.speaking(language):
            contents[f"{BLANK_PAGES}/{language}.html"] = blank_page().encode()
    for name in LIBRARIES:  # Its Python and its data, but not what was compiled for this computer.
        contents |= _files_in(Path(import_module(name).__path__[0]), "**/*.py", "**/*.bin")
    return contents


def _zipped(contents: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in contents.items():
            # With no date of its own, so that the same code gives the same file.
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _files_in(package: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in package.glob(pattern))
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}
