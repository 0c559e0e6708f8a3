"""Reading a word list that is the request's whole body, and judging the editor's rows."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Query, Request

from palpite.features.lists.editing import Cells, Verdict, judge
from palpite.features.lists.replies import ListTable, Unplayable, as_table, as_verdicts
from palpite.web.dependencies import TheServices
from palpite.web.idempotency import RetrySafeRoute
from palpite.wordlists.limits import MAX_SEPARATOR_LENGTH
from palpite.wordlists.reading import read_sheet

router = APIRouter(tags=["lists"], route_class=RetrySafeRoute)

_ROWS_JUDGED_AT_ONCE = 1000
_FILE = {"schema": {"type": "string", "format": "binary"}}
FILE_AS_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE}}}


async def _body(request: Request) -> bytes:
    return await request.body()


File = Annotated[bytes, Depends(_body)]
Separator = Annotated[str | None, Query(max_length=MAX_SEPARATOR_LENGTH)]


@router.post("/lists/table", openapi_extra=FILE_AS_BODY)
async def list_as_table(
    body: File, services: TheServices, separator: Separator = None
) -> ListTable:
    """Read a list for the editor, and keep nothing."""
    return as_table(await services.workers.run(read_sheet, body, separator))


@router.post("/lists/verdicts")
async def judge_rows(
    rows: Annotated[list[Cells], Body(max_length=_ROWS_JUDGED_AT_ONCE)], services: TheServices
) -> list[Verdict | Unplayable]:
    """The entry that each of the editor's rows gives, or why it gives none."""
    return as_verdicts(await services.workers.run(judge, rows))
