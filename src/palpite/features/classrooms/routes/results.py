"""A room's report: its page, correcting a word, and the downloads."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import PurePath
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite.features.classrooms import classes, gradebook, grades, report, teacher
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import seats
from palpite.features.classrooms.routes.dependencies import TeachersRoom
from palpite.web.dependencies import PlayerId, TheServices, identify
from palpite.web.rendering import render_offloaded
from palpite.web.services import Services

api = APIRouter(prefix="/rooms/{code}", tags=["rooms"])
pages = APIRouter(prefix="/sala", dependencies=[Depends(identify)])

MaxGrade = Annotated[float, Query(ge=0.1, le=1000, description="Of the grade item in Moodle.")]

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_MANY_GAMES = 1000


class WordChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    word: str | None = Field(None, description="Games that were dealt on another are voided.")
    hint: str | None = None
    voided: bool | None = None
    accept: str | None = Field(None, description="An answer to count as right, for everyone.")
    reject: str | None = Field(None, description="An accepted answer to take back.")


@api.patch("/words/{place}", status_code=204)
def change_word(
    place: Annotated[int, Path(ge=0, lt=teacher.MAX_WORDS, description="From 0.")],
    change: WordChange,
    room: TeachersRoom,
    services: TheServices,
) -> None:
    teacher.change_word(services, room, place, teacher.WordChange(**change.model_dump()))


@api.get("/results.csv", response_class=Response)
async def results_csv(room: TeachersRoom, services: TheServices) -> Response:
    content = await _made_by(partial(report.to_csv, room), services, room)
    return download(content, f"{room.code}.csv")


@api.get("/results.xlsx", response_class=Response)
async def results_xlsx(room: TeachersRoom, services: TheServices) -> Response:
    content = await _made_by(partial(report.to_xlsx, room), services, room)
    return download(content, f"{room.code}.xlsx")


@api.get("/gradebook.csv", response_class=Response)
async def room_gradebook(
    room: TeachersRoom,
    services: TheServices,
    by: gradebook.MatchBy = "email",
    max_grade: MaxGrade = gradebook.MOODLES_MAX_GRADE,
) -> Response:
    """For Moodle. It has the pupils who have a grade, and an e-mail or a number."""
    roll = await to_thread.run_sync(classes.roll_of, services, room)
    job = partial(gradebook.moodle_csv, roll, [room], gradebook.title_of(room), by, max_grade)
    return download(await _made_by(job, services, room), f"moodle-{room.code}.csv")


def download(content: bytes, name: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="palpite-{name}"'}
    return Response(content, media_type=_MEDIA_TYPES[PurePath(name).suffix], headers=headers)


async def _made_by(job: Callable[[Services], bytes], services: Services, room: Room) -> bytes:
    return await services.offload(job, await have_many_games(services, [room]))


async def have_many_games(services: Services, rooms: Iterable[Room]) -> bool:
    """For results, which read every game."""
    games = 0
    for room in rooms:
        students = await to_thread.run_sync(seats.count, services.database, room.code)
        games += students * len(room.words) * room.rounds
    return games > _MANY_GAMES


@pages.get("/{code}/relatorio")
async def report_page(
    request: Request,
    room: TeachersRoom,
    player_id: PlayerId,
    services: TheServices,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    gather = partial(_report, room, player_id, page)
    is_heavy = await have_many_games(services, [room])
    return await render_offloaded(
        request, "classrooms/report.html", {"room": room}, gather, is_heavy
    )


def _report(room: Room, player_id: str, page: int, services: Services) -> dict[str, object]:
    graded = report.summary_of(room, report.marked_students(services, room))
    roll = classes.roll_of(services, room)
    pages = grades.in_batches(room, graded.students) or [[]]
    page = min(page, len(pages))
    return {
        "graded": graded,
        "outcome_labels": report.LABELS,
        "rule": grades.rule(room),
        "passing": grades.PASSING,
        "left_out": gradebook.left_out(roll),
        "missing": classes.missing(graded.students, roll),
        "unlisted": report.forms_unlisted(services, room, player_id),
        "page": page,
        "pages": pages,
        "detail": report.detail(services, room, pages[page - 1]),
    }
