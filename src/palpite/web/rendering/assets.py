"""Static files, under an address that holds a hash of them all, so they can be cached for ever.

There is no build step: comments are dropped, and `a+b.css` or `a+b.js` joined, as they are served.
"""

import gzip
import hashlib
import json
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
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
# Type casts, comments after a statement, and spaces that mean nothing.
_UNSEEN = {
    ".js": re.compile(rb"/\*\* @type \{.*?\} \*/ ?|(?<=\n)\n|(?<=[;,{}]) // .*"),
    ".css": re.compile(rb"(?<=[{};,])\n+|(?<=:) (?!;)| (?=\{)| /\* .*? \*/\n"),
}


def _read(path: Path) -> bytes:
    if path.suffix not in (".css", ".js"):
        return path.read_bytes()
    # Read as text, so that a checkout with Windows' line ends gives the same bytes.
    code = _COMMENTS_AND_INDENTS.sub(b"", path.read_text(encoding="utf-8").encode())
    return _UNSEEN[path.suffix].sub(b"", code)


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


def read(path: str) -> bytes:
    return _FILES[path]


def has_script(name: str) -> bool:
    return f"js/{name}.js" in _SCRIPTS


def stylesheet(names: str) -> str:
    """`names` are joined by plus signs, here and below."""
    return _joined(_paths("css", names, "css")).decode()


def script_for(home: str, names: str) -> str:
    """The script with another folder of `js/homes` in place of the server's."""
    sources = {
        path: source.replace('"./server/', f'"./{home}/')
        if path.startswith("js/homes/")
        else source
        for path, source in _SCRIPTS.items()
    }
    return bundle(_paths("js", names, "js"), sources)


def worker_script(name: str, settings: object) -> bytes:
    """A script that imports nothing, with a call that mounts it in a worker."""
    source = _SCRIPTS[f"js/{name}.js"].replace("export function", "function")
    return f"{source}mount(self, {json.dumps(settings)});\n".encode()


def manifest(start: str, url_of: Callable[[str], str]) -> dict[str, object]:
    icons = [
        {"src": url_of(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": "Palpite",
        "start_url": start,
        "display": "standalone",
        "background_color": "#0e1420",
        "theme_color": "#0e1420",
        "icons": icons,
    }


@router.get("/manifest.webmanifest")
async def manifest_file() -> Response:
    return JSONResponse(manifest("/", static_url), media_type="application/manifest+json")


@router.get("/static/{version}/{folder}/{names:path}.{extension}")
async def static_file(request: Request) -> Response:
    # As arguments, FastAPI would take longer to check these than the rest takes.
    asked = request.path_params
    version, extension = asked["version"], asked["extension"]
    paths = _paths(asked["folder"], asked["names"], extension)
    if not all(path in _FILES for path in paths):
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept as the old ones.
    caching = "public, max-age=31536000, immutable" if version == _VERSION else "no-store"
    content, headers = _joined(paths), {"cache-control": caching, "vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and extension != "png":
        content, headers["content-encoding"] = _compressed(paths), "gzip"
    return Response(content, media_type=_TYPES[f".{extension}"], headers=headers)


def _paths(folder: str, names: str, extension: str) -> tuple[str, ...]:
    return tuple(f"{folder}/{name}.{extension}" for name in dict.fromkeys(names.split("+")))


@lru_cache(maxsize=64)
def _joined(paths: tuple[str, ...]) -> bytes:
    if paths[0].endswith(".js"):
        return bundle(paths, _SCRIPTS).encode()
    return b"".join(_FILES[path] for path in paths)


@lru_cache(maxsize=64)
def _compressed(paths: tuple[str, ...]) -> bytes:
    """Once, where the middleware would do it for each phone of a school."""
    return gzip.compress(_joined(paths), mtime=0)
