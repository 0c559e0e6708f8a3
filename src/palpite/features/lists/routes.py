"""The API of a player's word lists, and of the editor."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Annotated, TypeVar
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Body, Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from palpite.features.lists import editor, library, queries
from palpite.features.lists.editor import (
    MAX_NAME_LENGTH,
    Cells,
    ListTable,
    SentEntry,
    Unplayable,
    Verdict,
    as_verdicts,
    file_name,
    validate_rows,
)
from palpite.features.lists.queries import SavedList
from palpite.i18n import current_language
from palpite.web import guards
from palpite.web.addresses import shareable
from palpite.web.dependencies import QUOTA, QUOTA_AND_IDEMPOTENCY, Id, PlayerId, TheServices
from palpite.web.idempotency import RetrySafeRoute
from palpite.web.refusals import invalid_request
from palpite.web.services import Services
from palpite.wordlists import exports, limits
from palpite.wordlists.model import Shape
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


Sent = TypeVar("Sent", bound=SentList)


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


async def _body(request: Request) -> bytes:
    body: bytes = request.state.body  # `request.body()` would copy it.
    return body


File = Annotated[bytes, Depends(_body)]


def _as_body(model: type[SentList]) -> dict[str, object]:
    """The description of a body that `_read_list` reads."""
    schema = model.model_json_schema()
    schema["properties"]["entries"]["items"] = schema.pop("$defs")[SentEntry.__name__]
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


async def _read_list(
    services: Services, model: type[Sent], body: bytes
) -> tuple[Sent, PackedEntries]:
    """FastAPI would read it in the server's process, and the longest takes 500 MB as objects."""
    return await services.offload(partial(_parse_list, model, body), len(body) > guards.MAX_BODY)


def _parse_list(model: type[Sent], body: bytes, _services: Services) -> tuple[Sent, PackedEntries]:
    """The entries come back packed, and the rest without them."""
    try:
        sent = model.model_validate_json(body)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        raise invalid_request(problem, "body", problem["loc"]) from None
    return sent.model_copy(update={"entries": []}), PackedEntries(editor.pack(sent.entries))


@api.get("/lists")
def all_lists(request: Request, player_id: PlayerId, services: TheServices) -> list[ListSummary]:
    """The latest first."""
    return [_summary(request, saved) for saved in queries.lists_of(services.database, player_id)]


@api.post("/lists", dependencies=QUOTA_AND_IDEMPOTENCY, openapi_extra=_as_body(NewList))
async def add_list(
    body: File, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    new, words = await _read_list(services, NewList, body)
    add = library.add_unless_there if new.unless_there else library.add
    saved = await to_thread.run_sync(add, services, player_id, new.details(), words)
    return _summary(request, saved)


@api.get("/lists/{id}", response_model=WholeList)
async def get_list(
    id: Id, request: Request, player_id: PlayerId, services: TheServices
) -> Response:
    saved, words = await to_thread.run_sync(library.require, services, player_id, id)
    job = partial(_with_entries, vars(_summary(request, saved)), words)
    return await services.offload_json(job, saved.is_long)


def _with_entries(about: dict[str, object], words: PackedEntries, _services: Services) -> object:
    return about | {"entries": editor.as_sent(words)}


@api.put("/lists/{id}", dependencies=QUOTA_AND_IDEMPOTENCY, openapi_extra=_as_body(ChangedList))
async def change_list(
    id: Id, body: File, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    """409 if the list has changed since `version`."""
    changed, words = await _read_list(services, ChangedList, body)
    saved = await to_thread.run_sync(
        library.change, services, player_id, id, changed.version, changed.details(), words
    )
    return _summary(request, saved)


@api.post("/lists/{id}/forms", dependencies=[QUOTA])
async def add_form(
    id: Id, new: NewForm, request: Request, player_id: PlayerId, services: TheServices
) -> ListSummary:
    """Accept one more form of a word. Sending it again changes nothing."""
    saved, words = await to_thread.run_sync(library.require, services, player_id, id)
    words = await services.workers.run(editor.with_form, words, new.word, new.form)
    details = library.Details(saved.name, saved.word_language, saved.hint_language)
    saved = await to_thread.run_sync(
        library.change, services, player_id, id, saved.version, details, words
    )
    return _summary(request, saved)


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


@api.get("/shared-lists/{key}", response_model=SharedList)
async def shared_list(key: Id, services: TheServices) -> Response:
    """The list behind a `share_url`, for anyone who has that link."""
    saved, words = await to_thread.run_sync(library.shared, services, key)
    about: dict[str, object] = {
        "name": saved.title,
        "word_language": saved.word_language,
        "hint_language": saved.hint_language,
        "version": saved.version,
    }
    return await services.offload_json(partial(_with_entries, about, words), saved.is_long)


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


Separator = Annotated[str | None, Query(max_length=limits.MAX_SEPARATOR_LENGTH)]


@api.post("/lists/table", response_model=ListTable, openapi_extra=FILE_AS_BODY)
async def list_as_table(
    body: File, services: TheServices, separator: Separator = None, shape: Shape | None = None
) -> Response:
    """Read a list for the editor, and store nothing."""
    table = await services.workers.run(
        editor.read_table, body, separator, shape, current_language()
    )
    return Response(table, media_type="application/json")


@api.post("/lists/verdicts")
async def row_verdicts(
    rows: Annotated[list[Cells], Body(max_length=_MAX_ROWS_TO_VALIDATE)], services: TheServices
) -> list[Verdict | Unplayable]:
    """The entry that each of the editor's rows gives, or why it gives none."""
    return as_verdicts(await services.workers.run(validate_rows, rows))
