"""What the editor is told of a list, in the current language, by the server or by the site."""

from collections.abc import Sequence
from dataclasses import dataclass

from palpite.i18n import Message
from palpite.play.list_editing import Verdict
from palpite.play.list_report import SKIPPED_SHOWN
from palpite.words.lists import Notice, Skipped
from palpite.words.lists.sheet import ColumnRole, Sheet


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
