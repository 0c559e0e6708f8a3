"""A list of entries as one string, which is quick to store and to pass between processes."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import overload

from palpite.words.entry import Entry


class PackedEntries(Sequence[Entry]):
    """Builds an entry only when it is asked for. Tidied text never holds a tab or a line end."""

    def __init__(self, lines: str) -> None:
        self.lines = lines
        self._count = lines.count("\n") + 1

    @cached_property
    def _lines(self) -> list[str]:
        """Not until they are needed: a long list that is only passed on stays one string."""
        return self.lines.split("\n")

    @staticmethod
    def pack(entries: Iterable[Entry]) -> str:
        if isinstance(entries, PackedEntries):
            return entries.lines
        return "\n".join("\t".join((e.word, e.hint or "", e.topic or "", *e.also)) for e in entries)

    def words(self) -> list[str]:
        """Six times quicker than building every entry."""
        return [line.partition("\t")[0] for line in self._lines]

    def __reduce__(self) -> tuple[type, tuple[str]]:
        """Only the one string is pickled."""
        return PackedEntries, (self.lines,)

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            places = range(len(self))[index]
            lines = self.lines.split("\n", max(places, default=0) + 1)  # No further than needed.
            return [_entry_of(lines[place]) for place in places]
        return _entry_of(self._lines[index])


def _entry_of(line: str) -> Entry:
    word, hint, topic, *also = line.split("\t")
    return Entry(word, hint or None, topic or None, None, tuple(also))
