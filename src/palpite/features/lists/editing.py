"""Judging the rows of a list that is being edited. This runs in a worker process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.errors import BadInput
from palpite.games.registry import KINDS
from palpite.i18n import Message, _
from palpite.wordlists.sheet import FORM_SEPARATOR, entry_of, split_forms
from palpite.words.entry import Entry, make_entry
from palpite.words.equivalents import plain
from palpite.words.packed import PackedEntries

_BETWEEN_FORMS = re.compile(r"[,;] | / ")


@dataclass(frozen=True)
class Cells:
    """A row as the editor has it."""

    word: str
    hint: str = ""
    topic: str = ""
    also: str = ""
    is_final: bool = False  # If not, "color / colour" is two forms.


@dataclass(frozen=True)
class Verdict:
    word: str  # As it is played.
    also: tuple[str, ...]
    key: str  # Duplicates have the same.
    gives_away: bool
    kinds: list[str]  # The games that can take it.


@dataclass(frozen=True)
class SentEntry:
    """An entry that is kept as it is: nothing in it is read again."""

    word: str
    hint: str | None = None
    topic: str | None = None
    also: tuple[str, ...] = ()


def judge(rows: Sequence[Cells]) -> list[Verdict | Message]:
    """A message says why its row cannot be played."""
    return [_judge(row) for row in rows]


def pack(sent: Sequence[SentEntry]) -> str:
    """The lines of `PackedEntries`. One entry that cannot be played refuses them all."""
    entries = []
    for number, entry in enumerate(sent, 1):
        try:
            entries.append(make_entry(entry.word, entry.hint, entry.topic, entry.also))
        except BadInput as refusal:
            message = _("Entry {number}: {reason}", number=number, reason=refusal.message)
            raise BadInput(refusal.code, message) from None
    return PackedEntries.pack(entries)


def as_sent(entries: Sequence[Entry]) -> list[SentEntry]:
    return [SentEntry(entry.word, entry.hint, entry.topic, entry.also) for entry in entries]


def _judge(row: Cells) -> Verdict | Message:
    # People write commas and slashes too, unless they know of the bar.
    also = row.also if FORM_SEPARATOR in row.also else _BETWEEN_FORMS.sub(FORM_SEPARATOR, row.also)
    try:
        entry = entry_of(row.word, row.hint, row.topic, split_forms(also), row.is_final)
    except BadInput as refusal:
        return refusal.message
    return Verdict(
        word=entry.word,
        also=entry.also,
        key=plain(entry.word),
        gives_away=entry.safe_clue != entry.clue,
        kinds=[name for name, kind in KINDS.items() if kind.fits(entry)],
    )
