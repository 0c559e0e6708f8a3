"""How large a list may be, and the refusals that name each limit."""

from collections import Counter

from palpite.errors import TooLarge
from palpite.i18n import _

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ENTRIES = 500_000
MAX_ROWS = MAX_ENTRIES + 100  # Room for a count, a title and a header.
MAX_SEPARATOR_LENGTH = 10
MAX_COLUMNS = 100
MAX_DEPTH = 50
LONGEST_CELL = 32_767  # As in Excel. The rest is dropped.
CELL_COST = 8  # A pointer, even for an empty cell.

_FREE_NODES = 100_000
_NODES_PER_BYTE = 8  # A Word table has about 6, and a workbook 2.
_MOST_NODES = 6_000_000


class Budget:
    """What a list may still unpack to."""

    def __init__(self) -> None:
        self._left = MAX_UNPACKED_BYTES

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise too_many_unpacked_bytes()


class XmlBudget:
    """How many more elements, attributes and texts a file may have. A small one gets few."""

    def __init__(self, file_size: int) -> None:
        self._left = min(_FREE_NODES + file_size * _NODES_PER_BYTE, _MOST_NODES)
        self.elements: Counter[str] = Counter()  # Those that were read, by name.

    def spend(self, nodes: int) -> None:
        self._left -= nodes
        if self._left < 0:
            raise too_much_formatting()


def too_much_formatting() -> TooLarge:
    message = _("The file holds too much text or formatting. Save its list as CSV, or paste it.")
    return TooLarge("too_large_unpacked", message)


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
