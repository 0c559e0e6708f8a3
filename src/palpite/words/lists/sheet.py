"""A list as a table that its owner can correct, and the entry that a row of it gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite.words.entry import Entry, make_entry
from palpite.words.lists.model import Notice, Skipped

ColumnRole = Literal["word", "hint", "topic", "also", "unused"]

FORM_SEPARATOR = "|"  # Between the forms in a cell of the column "also".


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Every column and every row of data, even a row that gives no entry as it stands."""

    rows: list[list[str]]  # Each has a cell for each role. The header, if any, comes first.
    roles: list[ColumnRole]
    has_header: bool
    words_are_final: bool  # If so, "color / colour" is one word, and not two forms.
    skipped: tuple[Skipped, ...]  # What is not in `rows`: titles, comments and the like.
    warnings: tuple[Notice, ...]


def entry_of(word: str, hint: str, topic: str, also: Sequence[str], is_final: bool) -> Entry:
    """The entry in a row's cells. Raises `BadInput` if nobody could play it."""
    return make_entry(word, hint, topic, also)
