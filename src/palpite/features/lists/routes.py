"""The API of a player's word lists, and of the editor."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Body, Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.lists import editor, library, queries
from palpite.features.lists.editor import (
    MAX_NAME_LENGTH,
    Cells,
    ListTable,
    SentEntry,
    Unplayable,
    Verdict,
    as_table,
    as_verdicts,
    file_name,
    validate_rows,
)
from palpite.features.lists.queries import SavedList
from palpite.i18n import current_language
from palpite.web.addresses import shareable
from palpite.web.dependencies import QUOTA, QUOTA_AND_IDEMPOTENCY, Id, PlayerId, TheServices
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.services import Services
from palpite.wordlists import exports, limits
from palpite.wordlists.limits import MAX_SEPARATOR_LENGTH
from palpite.wordlists.model import Shape
from palpite.wordlists.reading import read_sheet
from palpite.words import glossary
from palpite.words.entry import MAX_FORM_LENGTH, Entry
from palpite.words.languages import ListLanguage
from palpite.words.packed import PackedEntries

api = APIRouter(tags=["lists"], route_class=RetrySafeRoute)

MAX_BODY = 2 * limits.MAX_BYTES  # A list takes more room as JSON than as a file.
_MAX_ROWS_TO_VALIDATE = 1000
_FILE = {"schema": {"type": "string", "format": "binary"}}
FILE_AS_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE}}}

SentEntries = Annotated[
    list[SentEntry], Field(min_length=1, max_length=limits.MAX_ENTRIES, fail_fast=True)
]


class SentList(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field("", max_length=MAX_NAME_LENGTH, description="Else its first words.")
    entries: SentEntries
    word_language: ListLanguage | None = Field(None, description="Else it is guessed.")
    hint_language: ListLanguage | None = Field(None, description="Else it is guessed.")

    def details(self) -> library.Details:
        return library.Details(self.name, self.word_language, self.hint_language)


class NewList(SentList):
    unless_there: bool = Field(False, description="Answer with an equal list, if there is one.")


class ChangedList(SentList):
    version: int = Field(ge=1, lt=2**30, description="Of the list that was edited.")


class NewForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    word: str = Field(max_length=MAX_FORM_LENGTH)
    form: str = Field(max_length=MAX_FORM_LENGTH)


@dataclass(frozen=True, kw_only=True)
class ListSummary:
    id: str
    name: str
    word_language: ListLanguage | None
    hint_language: ListLanguage | None
    count: int
    version: int
    saved_at: datetime
    share_url: str


@dataclass(frozen=True, kw_only=True)
class WholeList(ListSummary):
    entries: list[SentEntry]


@dataclass(frozen=True, kw_only=True)
class SharedList:
    name: str
    word_language: ListLanguage | None
    hint_language: ListLanguage | None
    version: int
    entries: list[SentEntry]


async def read_entries(services: Services, sent: list[SentEntry]) -> PackedEntries:
    return PackedEntries(await services.workers.run(editor.pack, sent))


@api.get("/lists")
def all_lists(request: Request, player_id: PlayerId, services: TheServices) -> list[ListSummary]:
    """The latest first."""
    return [_summary(request, saved) for saved in queries.lists_of(services.database, player_id)]


@api.post("/lists", dependencies=QUOTA_AND_IDEMPOTENCY)
async def add_list(
    new: NewList, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    words = await read_entries(services, new.entries)
    add = library.add_unless_there if new.unless_there else library.add
    saved = await to_thread.run_sync(add, services, player_id, new.details(), words)
    return _summary(request, saved)


@api.get("/lists/{id}")
def get_list(id: Id, request: Request, player_id: PlayerId, services: TheServices) -> WholeList:
    saved, words = library.require(services, player_id, id)
    return WholeList(**vars(_summary(request, saved)), entries=editor.as_sent(words))


@api.put("/lists/{id}", dependencies=QUOTA_AND_IDEMPOTENCY)
async def change_list(
    id: Id, changed: ChangedList, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    """409 if the list has changed since `version`."""
    words = await read_entries(services, changed.entries)
    saved = await to_thread.run_sync(
        library.change, services, player_id, id, changed.version, changed.details(), words
    )
    return _summary(request, saved)


@api.post("/lists/{id}/forms", dependencies=[QUOTA])
def add_form(
    id: Id, new: NewForm, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    """Accept one more form of a word. Sending it again changes nothing."""
    return _summary(request, library.add_form(services, player_id, id, new.word, new.form))


@api.delete("/lists/{id}", status_code=204)
def delete_list(id: Id, player_id: PlayerId, services: TheServices) -> None:
    queries.delete(services.database, player_id, id)


@api.get("/lists/{id}/file", response_class=Response)
async def list_file(
    id: Id, format: exports.Format, player_id: PlayerId, services: TheServices
) -> Response:
    """`txt` is the original format, which has only words and hints."""
    saved, words = await to_thread.run_sync(library.require, services, player_id, id)
    content = await services.workers.run(exports.as_file, words, format, current_language())
    name = file_name(saved.title, format)
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type="application/octet-stream", headers=headers)


@api.get("/shared-lists/{key}")
def shared_list(key: Id, services: TheServices) -> SharedList:
    """The list behind a `share_url`, for anyone who has that link."""
    saved, words = library.shared(services, key)
    return SharedList(
        name=saved.title,
        word_language=saved.word_language,
        hint_language=saved.hint_language,
        version=saved.version,
        entries=editor.as_sent(words),
    )


@api.get("/glossary/sample")
def sample_glossary(
    services: TheServices,
    topic: Annotated[str, Query(max_length=40)],
    count: Annotated[int, Query(ge=1, le=50)] = 10,
) -> list[Entry]:
    """Some of a topic's words, by chance, for a teacher to start a list from."""
    entries = glossary.entries(current_language(), topic)
    return services.rng.sample(entries, min(count, len(entries)))


def _summary(request: Request, saved: SavedList) -> ListSummary:
    return ListSummary(
        id=saved.id,
        name=saved.title,
        word_language=saved.word_language,
        hint_language=saved.hint_language,
        count=saved.size,
        version=saved.version,
        saved_at=saved.saved_at,
        share_url=shareable(request, f"/list#from/{saved.share_key}"),
    )


async def _body(request: Request) -> bytes:
    return await request.body()


File = Annotated[bytes, Depends(_body)]
Separator = Annotated[str | None, Query(max_length=MAX_SEPARATOR_LENGTH)]


@api.post("/lists/table", openapi_extra=FILE_AS_BODY)
async def list_as_table(
    body: File, services: TheServices, separator: Separator = None, shape: Shape | None = None
) -> ListTable:
    """Read a list for the editor, and store nothing."""
    return as_table(await services.workers.run(read_sheet, body, separator, shape))


@api.post("/lists/verdicts")
async def row_verdicts(
    rows: Annotated[list[Cells], Body(max_length=_MAX_ROWS_TO_VALIDATE)], services: TheServices
) -> list[Verdict | Unplayable]:
    """The entry that each of the editor's rows gives, or why it gives none."""
    return as_verdicts(await services.workers.run(validate_rows, rows))
