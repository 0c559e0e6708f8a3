"""How an uploaded or pasted list was read, in short. This runs in a worker process."""

from dataclasses import dataclass

from palpite.words.lists import Layout, Notice, Skipped, read_bytes, read_text
from palpite.words.packed import PackedEntries

MAX_SEPARATOR_LENGTH = 10
SKIPPED_SHOWN = 200


@dataclass(frozen=True, kw_only=True)
class ListReport:
    lines: str  # Every entry, packed.
    skipped_count: int
    skipped: tuple[Skipped, ...]
    warnings: tuple[Notice, ...]
    word_column: int
    hint_column: int | None


def read_list(data: bytes | str, layout: Layout) -> ListReport:
    read = read_text(data, layout) if isinstance(data, str) else read_bytes(data, layout)
    return ListReport(
        lines=PackedEntries.pack(read.entries),
        skipped_count=len(read.skipped),
        skipped=read.skipped[:SKIPPED_SHOWN],
        warnings=read.warnings,
        word_column=read.word_column,
        hint_column=read.hint_column or read.topic_column,
    )
