"""A player's own word list, pasted or uploaded as the request's whole body."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from palpite.games.registry import KINDS
from palpite.play import lists
from palpite.play.list_report import MAX_SEPARATOR_LENGTH, ListReport, read_list
from palpite.play.rooms import teacher
from palpite.web.routes.dependencies import STORES_SOMETHING, PlayerId, TheServices
from palpite.web.routes.idempotency import RetrySafeRoute
from palpite.web.views import KindName
from palpite.words.entry import Entry
from palpite.words.lists import Layout
from palpite.words.packed import PackedEntries

router = APIRouter(tags=["lists"], route_class=RetrySafeRoute)

_ENTRIES_SHOWN = teacher.MAX_WORDS  # The page makes a room from its preview's entries.
_FILE = {"schema": {"type": "string", "format": "binary"}}
_FILE_AS_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE}}}


@dataclass(frozen=True)
class ReadEntry:
    word: str
    hint: str | None
    topic: str | None
    kinds: list[KindName]  # The games that can take it.
    hardword: bool  # From before there was `kinds`.


@dataclass(frozen=True)
class Remark:
    code: str
    message: str


@dataclass(frozen=True)
class SkippedRow(Remark):
    line: int
    text: str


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
class KeptList:
    count: int


def _as_read(entry: Entry) -> ReadEntry:
    kinds = [name for name, kind in KINDS.items() if kind.fits(entry)]
    return ReadEntry(entry.word, entry.hint, entry.topic, kinds, hardword="hardword" in kinds)


async def _body(request: Request) -> bytes:
    return await request.body()


def _report(
    services: TheServices,
    body: Annotated[bytes, Depends(_body)],
    separator: Annotated[str | None, Query(max_length=MAX_SEPARATOR_LENGTH)] = None,
    word_column: Annotated[int | None, Query(ge=1)] = None,
    hint_column: Annotated[int | None, Query(ge=0)] = None,
) -> ListReport:
    return services.workers.run(read_list, body, Layout(separator, word_column, hint_column))


SentList = Annotated[ListReport, Depends(_report)]


@router.post("/lists/preview", openapi_extra=_FILE_AS_BODY)
def preview_list(report: SentList) -> Preview:
    """Read a list, and keep nothing."""
    entries = PackedEntries(report.lines)
    return Preview(
        count=len(entries),
        entries=[_as_read(entry) for entry in entries[:_ENTRIES_SHOWN]],
        skipped_count=report.skipped_count,
        skipped=[SkippedRow(r.code, str(r.message), r.line, r.text) for r in report.skipped],
        warnings=[Remark(notice.code, str(notice.message)) for notice in report.warnings],
        word_column=report.word_column,
        hint_column=report.hint_column,
    )


@router.get("/me/list")
def kept_list(player_id: PlayerId, services: TheServices) -> KeptList:
    """How many words the player's list has, or 0."""
    return KeptList(lists.size(services, player_id))


@router.post("/me/list", dependencies=STORES_SOMETHING, openapi_extra=_FILE_AS_BODY)
def keep_list(report: SentList, player_id: PlayerId, services: TheServices) -> Preview:
    """Replace the list that games with `own_list` draw from."""
    lists.keep(services, player_id, report)
    return preview_list(report)
