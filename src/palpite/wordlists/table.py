"""Rows of text cells: the form that every format is brought to."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from palpite.i18n import Message, _
from palpite.wordlists import limits
from palpite.wordlists.model import ColumnRole, Notice, Shape, Skipped
from palpite.words.letters import tidy

SAMPLE_SIZE = 300
TOP_ROWS = 20  # A header or a title is looked for among these.
EXCERPT_LENGTH = 120

T = TypeVar("T")


class TableRow(NamedTuple):
    line: int
    cells: list[str]  # With their spaces, so that a hint cut at a separator can be put together.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that have text, without the spaces around it."""
        return [text for cell in self.cells if (text := cell.strip())]

    def is_apart_from(self, above: "TableRow") -> bool:
        """Whether some line, most often a blank one, comes between the two rows."""
        return self.line > above.line + 1


@dataclass(frozen=True)
class Table:
    rows: list[TableRow]  # None of them blank.
    separator: str | None = None  # Only where a hint may have been cut at it.
    labels: Sequence[str] = ()  # Only where the format itself names the columns.
    roles: Sequence[ColumnRole] = ()  # Only where the format settles them. Nothing is then guessed.
    final_lines: Container[int] = ()  # Those whose word is played as it is written.
    headings: Mapping[int, int] = field(default_factory=dict)  # The format's own: line to level.
    header_line: int | None = None  # Only where the file marks a row as its header.
    shape: Shape = "rows"  # The one that it came in.
    other_shape: Shape | None = None
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[Notice, ...] = ()

    def text_of(self, row: TableRow) -> str:
        return self.separator.join(row.cells).strip() if self.separator else ";".join(row.filled)

    def skip(self, row: TableRow, code: str, message: Message) -> Skipped:
        text = self.separator.join(row.cells) if self.separator else "; ".join(row.filled)
        return Skipped(row.line, excerpt(text), code, message, tuple(row.cells))

    def skip_title(self, row: TableRow) -> Skipped:
        return self.skip(row, "title", _("A title above the list."))

    def with_rows(
        self, rows: list[TableRow], roles: Sequence[ColumnRole], first_line: int
    ) -> "Table":
        """New rows for those from `first_line` down. What was skipped has other columns."""
        titles = [self.skip_title(row) for row in self.rows if row.line < first_line]
        skipped = [replace(row, cells=()) for row in self.skipped]
        return Table(rows, roles=roles, skipped=(*titles, *skipped), warnings=self.warnings)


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


def filled_width(rows: Iterable[TableRow]) -> int:
    """How many columns there are, up to the last that has any text.

    >>> filled_width(rows_of("gato;mia;;", "rato"))
    2
    """
    width = 0
    for _line, cells in rows:
        if len(cells) > width:
            filled = [place for place, cell in enumerate(cells[width:], width + 1) if cell.strip()]
            width = max(filled, default=width)
    return width


def sample(items: Sequence[T]) -> Sequence[T]:
    """Enough items to judge a layout by, from the first to the last."""
    step = len(items) // SAMPLE_SIZE + 1
    return items[::step]


def share(answers: Iterable[object]) -> float:
    """The fraction of `answers` that are true; 0 if there are none."""
    truths = [bool(answer) for answer in answers]
    return sum(truths) / len(truths) if truths else 0


def most(answers: Iterable[object]) -> bool:
    """Whether more than half of `answers` are true."""
    return share(answers) > 0.5


def excerpt(text: str) -> str:
    """A user's text, short and free of control characters, to quote in a report."""
    text = text.strip()
    return tidy(text[:EXCERPT_LENGTH]) + ("..." if len(text) > EXCERPT_LENGTH else "")
