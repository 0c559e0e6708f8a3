"""Reading a word list that is the request's whole body, and judging the editor's rows."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Query, Request

from palpite.games.registry import KINDS
from palpite.play import lists
from palpite.play.list_editing import Cells, Verdict, judge
from palpite.play.list_replies import (
    ListTable,
    Remark,
    SkippedRow,
    Unplayable,
    as_remarks,
    as_skipped_rows,
    as_table,
    as_verdicts,
)
from palpite.play.list_report import MAX_SEPARATOR_LENGTH, ListReport, read_list
from palpite.web.routes.dependencies import STORES_SOMETHING, PlayerId, TheServices
from palpite.web.routes.idempotency import RetrySafeRoute
from palpite.web.views import KindName
from palpite.words.entry import Entry
from palpite.words.lists import Layout
from palpite.words.lists.reading import read_sheet
from palpite.words.packed import PackedEntries

router = APIRouter(tags=["lists"], route_class=RetrySafeRoute)

_ENTRIES_SHOWN = 500
_ROWS_JUDGED_AT_ONCE = 1000
_FILE = {"schema": {"type": "string", "format": "binary"}}
FILE_AS_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE}}}


@dataclass(frozen=True)
class ReadEntry:
    word: str
    hint: str | None
    topic: str | None
    also: tuple[str, ...]
    kinds: list[KindName]  # The games that can take it.
    hardword: bool  # Repeats `kinds`, for clients that read only this.


@dataclass(frozen=True, kw_only=True)
class Preview:
    """How a list was read. `entries` and `skipped` hold only the first few hundred."""

    count: int
    entries: list[ReadEntry]
    skipped_count: int
    skipped: list[SkippedRow]
    warnings: list[Remark]
    word_column: int
    hint_column: int | None


@dataclass(frozen=True)
class LatestList:
    count: int


def _as_read(entry: Entry) -> ReadEntry:
    kinds = [name for name, kind in KINDS.items() if kind.fits(entry)]
    return ReadEntry(
        entry.word, entry.hint, entry.topic, entry.also, kinds, hardword="hardword" in kinds
    )


async def _body(request: Request) -> bytes:
    return await request.body()


File = Annotated[bytes, Depends(_body)]
Separator = Annotated[str | None, Query(max_length=MAX_SEPARATOR_LENGTH)]


def _report(
    services: TheServices,
    body: File,
    separator: Separator = None,
    word_column: Annotated[int | None, Query(ge=1)] = None,
    hint_column: Annotated[int | None, Query(ge=0)] = None,
) -> ListReport:
    return services.workers.run(read_list, body, Layout(separator, word_column, hint_column))


SentList = Annotated[ListReport, Depends(_report)]


@router.post("/lists/preview", openapi_extra=FILE_AS_BODY)
def preview_list(report: SentList) -> Preview:
    """Read a list, and keep nothing."""
    entries = PackedEntries(report.lines)
    return Preview(
        count=len(entries),
        entries=[_as_read(entry) for entry in entries[:_ENTRIES_SHOWN]],
        skipped_count=report.skipped_count,
        skipped=as_skipped_rows(report.skipped),
        warnings=as_remarks(report.warnings),
        word_column=report.word_column,
        hint_column=report.hint_column,
    )


@router.post("/lists/table", openapi_extra=FILE_AS_BODY)
def list_as_table(body: File, services: TheServices, separator: Separator = None) -> ListTable:
    """Read a list for the editor, and keep nothing."""
    return as_table(services.workers.run(read_sheet, body, separator))


@router.post("/lists/verdicts")
def judge_rows(
    rows: Annotated[list[Cells], Body(max_length=_ROWS_JUDGED_AT_ONCE)], services: TheServices
) -> list[Verdict | Unplayable]:
    """The entry that each of the editor's rows gives, or why it gives none."""
    return as_verdicts(services.workers.run(judge, rows))


@router.get("/me/list")
def latest_list(player_id: PlayerId, services: TheServices) -> LatestList:
    """How many words the player's latest list has, or 0."""
    library = lists.latest_first(services, player_id)
    return LatestList(library[0].size if library else 0)


@router.post("/me/list", dependencies=STORES_SOMETHING, openapi_extra=FILE_AS_BODY)
def keep_list(report: SentList, player_id: PlayerId, services: TheServices) -> Preview:
    """Keep it as the latest list, in place of the latest if that one came this way too."""
    lists.keep_unnamed(services, player_id, PackedEntries(report.lines))
    return preview_list(report)
