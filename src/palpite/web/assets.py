"""Static files, under an address that holds a hash of them all, so they can be cached for ever.

One hash for the whole folder lets modules import each other by plain relative names.
"""

import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

_FOLDER = Path(__file__).parent / "static"
# Not from `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_FILES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
_VERSION = hashlib.sha256(b"".join(_FILES.values())).hexdigest()[:10]

router = APIRouter()


def static_url(name: str) -> str:
    if name not in _FILES:
        raise FileNotFoundError(name)
    return f"/static/{_VERSION}/{name}"


@router.get("/static/{version}/{name:path}")
async def static_file(version: str, name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    # A page from before an upgrade still gets its files, but they must not be kept as the old ones.
    caching = "public, max-age=31536000, immutable" if version == _VERSION else "no-store"
    return Response(
        _FILES[name], media_type=_TYPES[Path(name).suffix], headers={"cache-control": caching}
    )
