"""The scripts, styles and pictures that `tools/build.js` built.

The server's addresses for them hold a hash of them all, so they can be cached for ever. The site's
pages and an activity's file hold them inline.
"""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from palpite import i18n

FOLDER = Path(str(files("palpite") / "built"))
PREVIEW = "img/preview.png"  # For a link in a chat.
# Not from `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}

router = APIRouter()


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that a rebuild cannot change what an address gives."""
    if not FOLDER.is_dir():
        raise FileNotFoundError(f"{FOLDER} is missing. Run: make build")
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:10]


def static_url(path: str) -> str:
    return f"/static/{_version()}/{path}"


def read(path: str) -> bytes:
    return _files()[path]


def stylesheet(page: str) -> str:
    return read(f"css/{page}.page.css").decode()


def script(backend: str, page: str) -> str:
    return read(f"js/{backend}/{page}.page.js").decode()


def worker_script(name: str, settings: object) -> bytes:
    """A worker's script, with the call that starts it."""
    return read(f"{name}.js") + f"palpite.mount(self, {json.dumps(settings)});\n".encode()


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


@router.get("/static/{version}/{path:path}")
async def static_file(version: str, path: str, request: Request) -> Response:
    if path not in _files():
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept as the old ones.
    caching = "public, max-age=31536000, immutable" if version == _version() else "no-store"
    content, headers = read(path), {"cache-control": caching, "vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(path), "gzip"
    return Response(content, media_type=_TYPES[Path(path).suffix], headers=headers)


@cache
def _compressed(path: str) -> bytes:
    """Once, where the middleware would do it for each phone of a school."""
    return gzip.compress(read(path), mtime=0)


def catalogue_for(script: str) -> dict[str, tuple[str, ...]]:
    """The current language's translations of the messages that a built script quotes."""
    translations = i18n.catalogue(i18n.current_language())
    return {message: forms for message, forms in translations.items() if f'"{message}"' in script}


def policy_hash(inline: str) -> str:
    """How a content security policy allows this script or style, and no other."""
    return f"'{integrity(inline.encode())}'"


def integrity(content: bytes) -> str:
    """A hash, in the form by which a browser checks what it loads."""
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
