"""Static files, under an address that holds a hash of them all, so they can be cached for ever.

There is no build step: comments are dropped, and `a+b.css` or `a+b.js` joined, as they are served.
"""

import hashlib
import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import JSONResponse

from palpite.web.rendering.bundling import bundle

_FOLDER = Path(__file__).parent.parent / "static"
# Not from `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
# Only comments that start a line, which no string in these files does, and indentation.
_COMMENTS_AND_INDENTS = re.compile(rb"^ *(?://.*\n|/\*(?:(?!\*/)[\s\S])*\*/\n?)?", re.MULTILINE)


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    return _COMMENTS_AND_INDENTS.sub(b"", content) if path.suffix in (".css", ".js") else content


_FILES = {
    path.relative_to(_FOLDER).as_posix(): _read(path)
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
_SCRIPTS = {path: content.decode() for path, content in _FILES.items() if path.endswith(".js")}
_VERSION = hashlib.sha256(b"".join(_FILES.values())).hexdigest()[:10]

router = APIRouter()


def static_url(name: str) -> str:
    return f"/static/{_VERSION}/{name}"


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    icons = [
        {"src": static_url(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": "Palpite",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0e1420",
        "theme_color": "#0e1420",
        "icons": icons,
    }
    return JSONResponse(description, media_type="application/manifest+json")


@router.get("/static/{version}/{folder}/{names:path}.{extension}")
async def static_file(version: str, folder: str, names: str, extension: str) -> Response:
    paths = tuple(f"{folder}/{name}.{extension}" for name in dict.fromkeys(names.split("+")))
    if not all(path in _FILES for path in paths):
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept as the old ones.
    caching = "public, max-age=31536000, immutable" if version == _VERSION else "no-store"
    headers = {"cache-control": caching}
    return Response(_joined(paths), media_type=_TYPES[f".{extension}"], headers=headers)


@lru_cache(maxsize=64)
def _joined(paths: tuple[str, ...]) -> bytes:
    if paths[0].endswith(".js"):
        return bundle(paths, _SCRIPTS).encode()
    return b"".join(_FILES[path] for path in paths)
