"""What the editor is told of a list, in the current language, by the server or by the site."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.features.lists.editing import Verdict
from palpite.i18n import Message
from palpite.wordlists import Layout, Notice, Skipped, read_text
from palpite.wordlists.sheet import ColumnRole, Sheet
from palpite.words.packed import PackedEntries

SKIPPED_SHOWN = 200


@dataclass(frozen=True)
class Remark:
    code: str
    message: str


@dataclass(frozen=True)
class SkippedRow(Remark):
    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class ListTable:
    """Every row and column of a list, to be corrected. `skipped` holds the first few hundred."""

    rows: list[list[str]]
    roles: list[ColumnRole]
    has_header: bool
    words_are_final: bool
    skipped: list[SkippedRow]
    warnings: list[Remark]


@dataclass(frozen=True)
class Unplayable:
    problem: str


def read_pasted(text: str) -> tuple[str, Sequence[Skipped], Sequence[Notice]]:
    """A list's entries, packed to leave a worker process quickly, and what to say of them."""
    read = read_text(text, Layout())
    return PackedEntries.pack(read.entries), read.skipped[:SKIPPED_SHOWN], read.warnings


def as_table(sheet: Sheet) -> ListTable:
    return ListTable(
        rows=sheet.rows,
        roles=sheet.roles,
        has_header=sheet.has_header,
        words_are_final=sheet.words_are_final,
        skipped=as_skipped_rows(sheet.skipped),
        warnings=as_remarks(sheet.warnings),
    )


def as_verdicts(judged: Sequence[Verdict | Message]) -> list[Verdict | Unplayable]:
    return [each if isinstance(each, Verdict) else Unplayable(str(each)) for each in judged]


def as_skipped_rows(rows: Sequence[Skipped]) -> list[SkippedRow]:
    return [SkippedRow(r.code, str(r.message), r.line, r.text) for r in rows[:SKIPPED_SHOWN]]


def as_remarks(notices: Sequence[Notice]) -> list[Remark]:
    return [Remark(notice.code, str(notice.message)) for notice in notices]
