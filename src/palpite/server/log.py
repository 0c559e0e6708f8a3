"""The server's log, in which a fault that keeps happening takes only a few lines a minute."""

import logging
from asyncio import CancelledError
from collections import Counter

from palpite.i18n import _

_LINES_A_MINUTE = 5  # From each place in the code.


def start_logging(handler: logging.Handler) -> None:
    """Does nothing if this process has a log already."""
    handler.addFilter(is_news)
    handler.addFilter(Sparing())
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")


def is_news(record: logging.LogRecord) -> bool:
    """A stopping server says how many requests it cut short. Their tracebacks add nothing."""
    return not (record.exc_info and isinstance(record.exc_info[1], CancelledError))


class Sparing(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._minute = 0.0
        self._counts: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.created // 60 != self._minute:
            self._minute, self._counts = record.created // 60, Counter()
        place = (record.pathname, record.lineno)
        self._counts[place] += 1
        if self._counts[place] == _LINES_A_MINUTE:
            note = _("Any more like this are left out for the minute.")
            record.msg = f"({note}) {record.msg}"
        return self._counts[place] <= _LINES_A_MINUTE
