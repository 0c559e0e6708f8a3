"""On Pyodide, a library is downloaded when it is first imported."""

import sys
from collections.abc import Callable, Container
from importlib.machinery import ModuleSpec, PathFinder
from zipfile import is_zipfile

from palpite.errors import Unavailable
from palpite.i18n import _


def install(libraries: Container[str], fetch: Callable[[str], None]) -> None:
    """`fetch` tries to download a library to `/NAME.zip`."""
    sys.meta_path.append(_Finder(libraries, fetch))


class _Finder:
    """As the last of Python's finders, it is asked only for what the others have not found."""

    def __init__(self, libraries: Container[str], fetch: Callable[[str], None]) -> None:
        self._libraries = libraries
        self._fetch = fetch

    def find_spec(self, name: str, *_where: object, **_more: object) -> ModuleSpec | None:
        if name not in self._libraries:
            return None
        self._fetch(name)
        archive = f"/{name}.zip"
        if not is_zipfile(archive):  # An error page may have come in its place.
            message = _("This needs the internet the first time. Connect, and try again.")
            raise Unavailable("no_library", message)
        sys.path.append(archive)  # Importing from it is quicker than unpacking it.
        return PathFinder.find_spec(name)
