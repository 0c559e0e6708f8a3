"""A room's results: marking them, and downloading them."""

from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, ConfigDict, Field

from palpite import spreadsheet
from palpite.i18n import _
from palpite.play.rooms import classes, gradebook, marking, spreadsheets, teacher
from palpite.web.routes.dependencies import TheServices
from palpite.web.routes.rooms.access import TeachersRoom

router = APIRouter(prefix="/rooms/{code}", tags=["rooms"])

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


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
def results_csv(room: TeachersRoom, services: TheServices) -> Response:
    content = spreadsheet.to_csv(spreadsheets.students_table(services, room))
    return download(content, f"{room.code}.csv")


@router.get("/results.xlsx", response_class=Response)
def results_xlsx(room: TeachersRoom, services: TheServices) -> Response:
    sheets = {
        str(_("Students")): list(spreadsheets.students_table(services, room)),
        str(_("Hardest words")): list(spreadsheets.words_table(services, room)),
    }
    return download(services.workers.run(spreadsheet.to_xlsx, sheets), f"{room.code}.xlsx", _XLSX)


@router.get("/gradebook.csv", response_class=Response)
def room_gradebook(
    room: TeachersRoom, services: TheServices, by: gradebook.MatchBy = "email"
) -> Response:
    """For Moodle. It has the pupils of the room's class who have an e-mail, or a number."""
    content = gradebook.to_csv(services, classes.roll_of(services, room), [room], by)
    return download(content, f"moodle-{room.code}.csv")


def download(content: bytes, name: str, media_type: str = "text/csv") -> Response:
    headers = {"content-disposition": f'attachment; filename="palpite-{name}"'}
    return Response(content, media_type=media_type, headers=headers)
