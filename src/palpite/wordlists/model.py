"""What the reader is told, and what it gives back."""

from dataclasses import dataclass
from typing import Literal

from palpite.errors import BadInput
from palpite.i18n import Message, _
from palpite.words.entry import Entry

ColumnRole = Literal["word", "hint", "topic", "also", "unused"]
# An entry on each row, a term with its definition below it, or a topic in each column.
Shape = Literal["rows", "stacked", "topics"]


@dataclass(frozen=True)
class Layout:
    """What the user knows better than the reader. Columns count from 1."""

    separator: str | None = None  # The text itself, or "tab", "space" or "none".
    word_column: int | None = None
    hint_column: int | None = None  # 0 for no hints.
    shape: Shape | None = None


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that gave no entry."""

    line: int
    text: str
    code: str
    message: Message
    cells: tuple[str, ...] = ()  # In a `Sheet`, one for each role, or none if it cannot come back.
    place: int = 0  # In a `Sheet`, the index of the row before which it stood, below any header.


@dataclass(frozen=True)
class Notice:
    """Something about the list that its author should look at."""

    code: str
    message: Message
    about_layout: bool = False  # A `Layout` would settle it.


@dataclass(frozen=True)
class WordList:
    """The entries of a list, what was left out, and the columns that were read."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[Notice, ...] = ()
    word_column: int = 1
    hint_column: int | None = None
    topic_column: int | None = None
    unused_columns: tuple[int, ...] = ()
    shape: Shape = "rows"
    other_shape: Shape | None = None


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Every column and every row of data, even a row that gives no entry as it stands."""

    rows: list[list[str]]  # Each has a cell for each role. The header, if any, comes first.
    roles: list[ColumnRole]
    has_header: bool
    final_rows: list[int]  # The indexes of those where "color / colour" is one word, not two forms.
    shape: Shape
    other_shape: Shape | None  # The runner-up, if the shape was a guess and a close call.
    skipped: tuple[Skipped, ...]  # What is not in `rows`: titles, comments and the like.
    warnings: tuple[Notice, ...]


class UnclearLayout(BadInput):
    """A refusal that another `Layout` may overcome."""


class MissingFile(BadInput, FileNotFoundError):
    """A refusal that `except FileNotFoundError` also catches."""


def not_a_list() -> BadInput:
    message = _("This kind of file cannot be read. Copy its list, or save it as XLSX or DOCX.")
    return BadInput("unsupported_format", message)
