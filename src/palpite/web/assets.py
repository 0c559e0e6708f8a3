"""Static files, under an address that holds a hash of them all, so they can be cached for ever.

One hash for the whole folder lets modules import each other by plain relative names. There is no
build step: comments are dropped, and a page's style sheets joined, as they are served.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from markupsafe import Markup

_FOLDER = Path(__file__).parent / "static"
# Not from `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
# Only comments that start a line, which no string in these files does, and indentation.
_COMMENTS_AND_INDENTS = re.compile(rb"^ *(?://.*\n|/\*(?:(?!\*/)[\s\S])*\*/\n?)?", re.MULTILINE)
_IMPORT = re.compile(rb'^import [^"]*"\./([\w-]+)\.js"', re.MULTILINE)


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    return _COMMENTS_AND_INDENTS.sub(b"", content) if path.suffix in (".css", ".js") else content


_FILES = {
    path.relative_to(_FOLDER).as_posix(): _read(path)
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
_VERSION = hashlib.sha256(b"".join(_FILES.values())).hexdigest()[:10]

router = APIRouter()


def static_url(name: str) -> str:
    return f"/static/{_VERSION}/{name}"


def styles(*names: str) -> Markup:
    """A link to the base style sheet and those named, as one file."""
    address = static_url(f"css/{'+'.join(['base', *names])}.css")
    return Markup('<link rel="stylesheet" href="{}">').format(address)


@cache
def scripts(name: str) -> Markup:
    """A module, and all that it imports, so that the browser fetches them side by side."""
    modules = [name]
    for module in modules:
        imported = map(bytes.decode, _IMPORT.findall(_FILES[f"js/{module}.js"]))
        modules += [other for other in imported if other not in modules]
    main, *others = (static_url(f"js/{module}.js") for module in modules)
    tags = Markup('<script type="module" src="{}"></script>').format(main)
    return tags + Markup().join(map(Markup('<link rel="modulepreload" href="{}">').format, others))


@router.get("/static/{version}/{folder}/{names}.{extension}")
async def static_file(version: str, folder: str, names: str, extension: str) -> Response:
    files = dict.fromkeys(f"{folder}/{name}.{extension}" for name in names.split("+"))
    if not files.keys() <= _FILES.keys():
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept as the old ones.
    caching = "public, max-age=31536000, immutable" if version == _VERSION else "no-store"
    content = b"".join(_FILES[file] for file in files)
    return Response(content, media_type=_TYPES[f".{extension}"], headers={"cache-control": caching})
