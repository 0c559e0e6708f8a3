"""How large a list may be, and the refusals that name each limit."""

from palpite.errors import TooLarge
from palpite.i18n import _

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ENTRIES = 500_000
MAX_ROWS = MAX_ENTRIES + 100  # Room for a count, a title and a header.
MAX_COLUMNS = 100
MAX_DEPTH = 50
CELL_COST = 8  # A pointer, even for an empty cell.


class Budget:
    """What a list may still unpack to."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED_BYTES

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise too_many_unpacked_bytes()


def too_many_bytes() -> TooLarge:
    message = _("A word list may have at most {limit} MB.", limit=MAX_BYTES // MEGABYTE)
    return TooLarge("list_too_large", message)


def too_many_unpacked_bytes() -> TooLarge:
    limit = MAX_UNPACKED_BYTES // MEGABYTE
    message = _("A word list may have at most {limit} MB once unpacked.", limit=limit)
    return TooLarge("too_large_unpacked", message)


def too_many_entries() -> TooLarge:
    message = _("A word list may have at most {limit} entries.", limit=MAX_ENTRIES)
    return TooLarge("too_many_entries", message)


def too_many_columns() -> TooLarge:
    message = _("A word list may have at most {limit} columns.", limit=MAX_COLUMNS)
    return TooLarge("too_many_columns", message)


def too_deep() -> TooLarge:
    message = _("The file is nested more than {limit} levels deep.", limit=MAX_DEPTH)
    return TooLarge("too_deep", message)
