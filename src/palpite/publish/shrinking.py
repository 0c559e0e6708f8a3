"""Making pages, scripts and styles smaller, if the extra "site" is installed."""

from functools import cache
from importlib.util import find_spec

AVAILABLE = find_spec("minify") is not None


@cache
def shrink(media_type: str, code: str) -> str:
    if not AVAILABLE:
        return code
    import minify

    minify.config({"js-version": 2021})  # Nothing that the oldest supported browsers lack.
    return str(minify.string(media_type, code))
