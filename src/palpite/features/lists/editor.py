"""What the list editor asks of Python: reading a table, validating rows, and naming a list.

Worker processes and the site run this, so it imports no web or database code.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from palpite.errors import BadInput, NotFound
from palpite.games.registry import KINDS
from palpite.i18n import Language, Message, _, speaking
from palpite.wordlists import Layout, Notice, Skipped, read_text
from palpite.wordlists.entries import entry_of, is_too_long, split_forms
from palpite.wordlists.model import ColumnRole, Shape, Sheet
from palpite.wordlists.reading import read_sheet
from palpite.words.entry import Entry, make_entry
from palpite.words.equivalents import plain, same_word
from palpite.words.letters import fold, letters_of, tidy_prose
from palpite.words.packed import PackedEntries

SKIPPED_SHOWN = 200
MAX_NAME_LENGTH = 80
_WORDS_IN_A_NAME = 3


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
    hint: str | None  # Only if it had to be shortened.
    also: tuple[str, ...]
    key: str  # Duplicates have the same.
    gives_away: bool
    kinds: list[str]  # The games that can take it.
    letters: int


@dataclass(frozen=True)
class SentEntry:
    """An entry that is stored as it is: nothing in it is read again."""

    word: str
    hint: str | None = None
    topic: str | None = None
    also: tuple[str, ...] = ()


def validate_rows(rows: Sequence[Cells]) -> list[Verdict | Message]:
    """A message says why its row cannot be played."""
    return [_validate_row(row) for row in rows]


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


def with_form(words: PackedEntries, word: str, form: str) -> PackedEntries:
    """The list, accepting `form` for `word` too."""
    entries = list(words)
    places = [place for place, entry in enumerate(entries) if same_word(entry.word, word)]
    if not places:
        raise NotFound("no_such_word", _("The list no longer has this word."))
    for place in places:
        old = entries[place]
        if not old.answers_to(form):
            entries[place] = make_entry(old.word, old.hint, old.topic, [*old.also, form])
    return PackedEntries(PackedEntries.pack(entries))


def as_sent(entries: Sequence[Entry]) -> list[SentEntry]:
    return [SentEntry(entry.word, entry.hint, entry.topic, entry.also) for entry in entries]


def languages_sent(languages: Sequence[str]) -> dict[str, Any]:
    """A room's languages, under the names that a list gives them. An old room has none."""
    return dict(zip(("word_language", "hint_language"), languages, strict=False))


def _validate_row(row: Cells) -> Verdict | Message:
    try:
        entry = entry_of(row.word, row.hint, row.topic, split_forms(row.also), row.is_final)
    except BadInput as refusal:
        return refusal.message
    return Verdict(
        word=entry.word,
        hint=entry.hint if is_too_long(row.hint) else None,
        also=entry.also,
        key=plain(entry.word),
        gives_away=entry.safe_clue != entry.clue,
        kinds=[name for name, kind in KINDS.items() if kind.fits(entry)],
        letters=len(letters_of(entry.word)),
    )


@dataclass(frozen=True)
class Remark:
    code: str
    message: str


@dataclass(frozen=True)
class SkippedRow(Remark):
    line: int
    text: str
    cells: tuple[str, ...]  # With these two, the editor can bring it back. See `Skipped`.
    place: int


@dataclass(frozen=True, kw_only=True)
class ListTable:
    """Every row and column of a list, to be corrected. `skipped` holds the first few hundred."""

    rows: list[list[str]]
    roles: list[ColumnRole]
    has_header: bool
    final_rows: list[int]
    shape: Shape
    other_shape: Shape | None
    skipped: list[SkippedRow]
    warnings: list[Remark]


@dataclass(frozen=True)
class Unplayable:
    problem: str


def read_pasted(text: str) -> tuple[str, Sequence[Skipped], Sequence[Notice]]:
    """A list's entries, packed to leave a worker process quickly, and what to say of them."""
    read = read_text(text, Layout())
    return PackedEntries.pack(read.entries), read.skipped[:SKIPPED_SHOWN], read.warnings


def read_table(file: bytes, separator: str | None, shape: Shape | None, language: Language) -> str:
    """A `ListTable` as JSON, which leaves a worker process far lighter than its rows would."""
    with speaking(language):
        table = as_table(read_sheet(file, separator, shape))
    return json.dumps(table, default=vars, ensure_ascii=False, separators=(",", ":"))


def as_table(sheet: Sheet) -> ListTable:
    return ListTable(
        rows=sheet.rows,
        roles=sheet.roles,
        has_header=sheet.has_header,
        final_rows=sheet.final_rows,
        shape=sheet.shape,
        other_shape=sheet.other_shape,
        skipped=as_skipped_rows(sheet.skipped),
        warnings=as_remarks(sheet.warnings),
    )


def as_verdicts(results: Sequence[Verdict | Message]) -> list[Verdict | Unplayable]:
    return [each if isinstance(each, Verdict) else Unplayable(str(each)) for each in results]


def as_skipped_rows(rows: Sequence[Skipped]) -> list[SkippedRow]:
    return [
        SkippedRow(row.code, str(row.message), row.line, row.text, row.cells, row.place)
        for row in rows[:SKIPPED_SHOWN]
    ]


def as_remarks(notices: Sequence[Notice]) -> list[Remark]:
    return [Remark(notice.code, str(notice.message)) for notice in notices]


def name_or_first_words(name: str, words: Sequence[Entry]) -> str:
    first_words = ", ".join(entry.word for entry in words[:_WORDS_IN_A_NAME])
    return tidy_prose(name) or first_words[:MAX_NAME_LENGTH]


def gives_answers(name: str, words: Sequence[Entry]) -> bool:
    """Whether the list is named after its words, even if some have changed since."""
    named = f", {fold(name)}, "  # It is not split, since a phrase may have a comma of its own.
    return any(f", {fold(entry.word)}, " in named for entry in words)


def file_name(name: str, extension: str) -> str:
    stem = "-".join(re.findall(r"\w+", name)) or "palpite"
    return f"{stem}.{extension}"
