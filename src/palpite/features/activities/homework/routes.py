"""The API of a list's homework. The page matches each code that it finds with its homework."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.activities.activity import MAX_TITLE_LENGTH, MAX_WORDS
from palpite.features.activities.homework import queries
from palpite.features.activities.homework.codes import MAX_CODE_LENGTH, MAX_CODES, Chat, read_chat
from palpite.features.activities.homework.results import Homework, Summary, summarise
from palpite.features.lists import library
from palpite.features.lists.editor import SentEntry, as_sent
from palpite.features.lists.routes import FILE_AS_BODY, File, read_entries
from palpite.i18n import current_language
from palpite.rolls.limits import MAX_CELL_LENGTH, MAX_PUPILS
from palpite.web.dependencies import QUOTA, Id, PlayerId, TheServices

api = APIRouter(tags=["homework"])

_MINUTES_IN_A_DAY = 24 * 60
_Name = Annotated[str, Field(max_length=MAX_CELL_LENGTH)]


class SentHomework(BaseModel):
    model_config = ConfigDict(extra="forbid")

    entries: list[SentEntry] = Field(min_length=1, max_length=MAX_WORDS)
    codes: list[Annotated[str, Field(max_length=MAX_CODE_LENGTH)]] = Field([], max_length=MAX_CODES)


class SummaryRequest(SentHomework):
    title: str = Field("", max_length=MAX_TITLE_LENGTH)
    names: list[_Name] = Field([], max_length=MAX_PUPILS, description="Those of a saved class.")
    roll: str = Field("", max_length=MAX_PUPILS * MAX_CELL_LENGTH, description="Or a pasted one.")
    utc_minutes: int = Field(0, gt=-_MINUTES_IN_A_DAY, lt=_MINUTES_IN_A_DAY)


@api.get("/lists/{id}/homework")
def homework_of_list(id: Id, player_id: PlayerId, services: TheServices) -> list[Homework]:
    """The latest first."""
    library.require_without_words(services, player_id, id)
    return queries.of_list(services.database, id)


@api.post("/lists/{id}/homework", status_code=204, dependencies=[QUOTA])
async def add_homework(
    id: Id, sent: SentHomework, player_id: PlayerId, services: TheServices
) -> None:
    """Keep these words, and those of the codes that are theirs. Sending it again adds nothing."""
    await to_thread.run_sync(library.require_without_words, services, player_id, id)
    new = Homework(as_sent(await read_entries(services, sent.entries)), sent.codes)
    await to_thread.run_sync(queries.add, services.database, id, new, services.clock())


@api.post("/homework/codes", openapi_extra=FILE_AS_BODY)
async def find_codes(body: File, services: TheServices) -> Chat:
    """The result codes in a chat or its export. Nothing is stored."""
    return await services.workers.run(read_chat, body, current_language())


@api.post("/homework/summary")
async def homework_summary(sent: SummaryRequest, services: TheServices) -> Summary:
    """Nothing is stored."""
    homework, roll = Homework(sent.entries, sent.codes), sent.roll or sent.names
    return await services.workers.run(
        summarise, sent.title, homework, roll, sent.utc_minutes, current_language()
    )
