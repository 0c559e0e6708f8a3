"""On Pyodide, a library is downloaded when it is first imported."""

import importlib
import sys
from collections.abc import Callable, Container
from importlib.machinery import ModuleSpec, PathFinder

from palpite.errors import Unavailable
from palpite.i18n import _


def install(libraries: Container[str], fetch: Callable[[str], bool]) -> None:
    """`fetch` puts a library where Python looks, and tells whether it could."""
    sys.meta_path.append(_Finder(libraries, fetch))


class _Finder:
    """As the last of Python's finders, it is asked only for what the others have not found."""

    def __init__(self, libraries: Container[str], fetch: Callable[[str], bool]) -> None:
        self._libraries = libraries
        self._fetch = fetch

    def find_spec(self, name: str, *_where: object, **_more: object) -> ModuleSpec | None:
        if name not in self._libraries:
            return None
        if not self._fetch(name):
            message = _("This needs the internet the first time. Connect, and try again.")
            raise Unavailable("no_library", message)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)
