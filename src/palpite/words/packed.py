"""A list of entries as one string, which is quick to store and to pass between processes."""

from collections.abc import Iterable, Sequence
from typing import overload

from palpite.words.entry import Entry


class PackedEntries(Sequence[Entry]):
    """Builds an entry only when it is asked for. Tidied text never holds a tab or a line end."""

    def __init__(self, lines: str) -> None:
        self.lines = lines
        self._lines = lines.split("\n")

    @staticmethod
    def pack(entries: Iterable[Entry]) -> str:
        if isinstance(entries, PackedEntries):
            return entries.lines
        return "\n".join("\t".join((e.word, e.hint or "", e.topic or "", *e.also)) for e in entries)

    def words(self) -> list[str]:
        """Six times quicker than building every entry."""
        return [line.partition("\t")[0] for line in self._lines]

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        word, hint, topic, *also = self._lines[index].split("\t")
        return Entry(word, hint or None, topic or None, None, tuple(also))
