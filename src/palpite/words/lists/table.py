"""Rows of text cells: the form that every format is brought to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from palpite.i18n import Message
from palpite.words.letters import tidy
from palpite.words.lists import limits
from palpite.words.lists.model import Notice, Skipped

SAMPLE_SIZE = 300
EXCERPT_LENGTH = 120

T = TypeVar("T")


class TableRow(NamedTuple):
    line: int
    cells: list[str]  # With their spaces, so that a hint cut at a separator can be put together.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, map(str.strip, self.cells))]


@dataclass(frozen=True)
class Table:
    rows: list[TableRow]  # None of them blank.
    separator: str | None = None  # Only where a hint may have been cut at it.
    labels: Sequence[str] = ()  # Only where the format itself names the columns.
    warnings: tuple[Notice, ...] = ()

    def skip(self, row: TableRow, code: str, message: Message) -> Skipped:
        text = self.separator.join(row.cells) if self.separator else "; ".join(row.filled)
        return Skipped(row.line, excerpt(text), code, message)


def collect(rows: Iterable[TableRow]) -> list[TableRow]:
    """The rows that are not blank. Stops as soon as there are too many."""
    kept, budget = [], limits.Budget()
    for row in rows:
        text = "".join(row.cells)
        budget.spend(len(text) + len(row.cells) * limits.CELL_COST)
        if text.strip():
            kept.append(row)
            if len(kept) > limits.MAX_ROWS:
                raise limits.too_many_entries()
    return kept


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough items to judge a layout by, from the first to the last."""
    return items[:: len(items) // SAMPLE_SIZE + 1]


def share(answers: Iterable[object]) -> float:
    """The fraction of `answers` that are true; 0 if there are none."""
    truths = [*map(bool, answers)]
    return sum(truths) / max(len(truths), 1)


def excerpt(text: str) -> str:
    """A user's text, short and free of control characters, to quote in a report."""
    text = text.strip()
    return tidy(text[:EXCERPT_LENGTH]) + ("..." if len(text) > EXCERPT_LENGTH else "")
