"""A room's results: marking them, and downloading them."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.classrooms import classes, gradebook, marking, sizes, spreadsheets, teacher
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.routes.access import TeachersRoom
from palpite.web.dependencies import TheServices
from palpite.web.services import Services

router = APIRouter(prefix="/rooms/{code}", tags=["rooms"])

MaxGrade = Annotated[float, Query(ge=0.1, le=1000, description="Of the grade item in Moodle.")]

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class WordChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    word: str | None = Field(None, description="Games that were dealt on another are voided.")
    hint: str | None = None
    voided: bool | None = None
    accept: str | None = Field(None, description="An answer to count as right, for everyone.")
    reject: str | None = Field(None, description="An accepted answer to take back.")


@router.patch("/words/{place}", status_code=204)
def change_word(
    place: Annotated[int, Path(ge=0, lt=teacher.MAX_WORDS, description="From 0.")],
    change: WordChange,
    room: TeachersRoom,
    services: TheServices,
) -> None:
    marking.change_word(services, room, place, marking.WordChange(**change.model_dump()))


@router.get("/results.csv", response_class=Response)
async def results_csv(room: TeachersRoom, services: TheServices) -> Response:
    content = await _made_by(partial(spreadsheets.to_csv, room), services, room)
    return download(content, f"{room.code}.csv")


@router.get("/results.xlsx", response_class=Response)
async def results_xlsx(room: TeachersRoom, services: TheServices) -> Response:
    content = await _made_by(partial(spreadsheets.to_xlsx, room), services, room)
    return download(content, f"{room.code}.xlsx")


@router.get("/gradebook.csv", response_class=Response)
async def room_gradebook(
    room: TeachersRoom,
    services: TheServices,
    by: gradebook.MatchBy = "email",
    max_grade: MaxGrade = gradebook.MOODLES_MAX_GRADE,
) -> Response:
    """For Moodle. It has the pupils who have a grade, and an e-mail or a number."""
    roll = await to_thread.run_sync(classes.roll_of, services, room)
    job = partial(gradebook.to_csv, roll, [room], gradebook.title_of(room), by, max_grade)
    return download(await _made_by(job, services, room), f"moodle-{room.code}.csv")


def download(content: bytes, name: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="palpite-{name}"'}
    return Response(content, media_type=_MEDIA_TYPES[PurePath(name).suffix], headers=headers)


async def _made_by(job: Callable[[Services], bytes], services: Services, room: Room) -> bytes:
    return await services.offload(job, await sizes.have_many_games(services, [room]))
