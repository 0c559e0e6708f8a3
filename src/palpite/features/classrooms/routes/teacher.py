"""The teacher's API, for making and running a room."""

from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from palpite.errors import BadInput
from palpite.features.activities.export import ActivityCode, ActivityRequest, make_code
from palpite.features.classrooms import claims, classes, login, seating, teacher
from palpite.features.classrooms.models import RoomSummary
from palpite.features.classrooms.queries import rooms
from palpite.features.classrooms.routes.dependencies import (
    LINK_COOKIE,
    TeachersRoom,
    remember,
    token_of,
)
from palpite.features.classrooms.routes.student import SeatView
from palpite.features.lists import library
from palpite.features.lists.editor import (
    Remark,
    SkippedRow,
    as_remarks,
    as_sent,
    as_skipped_rows,
    languages_sent,
    read_pasted,
)
from palpite.features.lists.routes import SentEntries, read_entries
from palpite.features.play.models import RoomOptions
from palpite.features.play.views import KindName
from palpite.i18n import _, current_language
from palpite.web.addresses import shareable
from palpite.web.dependencies import (
    ID_PATTERN,
    QUOTA_AND_IDEMPOTENCY,
    PlayerId,
    TheServices,
)
from palpite.web.idempotency import RetrySafeRoute, new_secret
from palpite.web.services import Services
from palpite.words.packed import PackedEntries

api = APIRouter(tags=["rooms"], route_class=RetrySafeRoute)

ClassId = Annotated[str, Field(pattern=ID_PATTERN, description="One of the teacher's classes.")]
ListId = Annotated[str, Field(pattern=ID_PATTERN)]
ClaimId = Annotated[str, Field(pattern=ID_PATTERN)]
ClosingTime = Annotated[AwareDatetime, Field(lt=datetime(2200, 1, 1, tzinfo=UTC))]


class NewRoom(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: KindName
    words: str | None = Field(None, description="A pasted list, in any layout of a word file.")
    entries: SentEntries | None = Field(None, description="Instead of `words`; kept as they are.")
    list_id: ListId | None = Field(None, description="Instead of either: one of the player's.")
    title: str = Field("", max_length=teacher.MAX_TITLE_LENGTH)
    show_hints: bool = True
    picture: Literal["gallows", "battery"] = "gallows"
    reveal: Literal["at_once", "at_close"] = Field("at_once", description="Of a lost word.")
    recall: bool = Field(
        False, description="End each round by asking for the words from their hints."
    )
    sharing: bool = Field(True, description="A device may pass on without asking the teacher.")
    class_id: ClassId | None = None
    closes_at: ClosingTime | None = None


@dataclass(frozen=True, kw_only=True)
class MadeRoom:
    code: str
    join_url: str
    teacher_url: str
    teacher_token: str
    skipped: list[SkippedRow]
    warnings: list[Remark]


class RoomChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    locked: bool | None = None
    closed: bool | None = None
    held: bool | None = Field(None, description="While it is, no word is dealt.")
    sharing: bool | None = None
    class_id: ClassId | None = Field(None, description="Null takes the class away.")
    closes_at: ClosingTime | None = Field(None, description="Null takes the closing time away.")
    rounds: int | None = Field(
        None,
        le=teacher.MAX_ROUNDS,
        description="One more ends this round, and starts one for practice.",
    )


class SeatChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    removed: bool | None = None
    detach: bool = Field(False, description="Take it off its device. The next one must claim it.")
    pupil: str | None = Field(None, description="Its id on the roll, or empty for nobody.")


class Settlement(BaseModel):
    model_config = ConfigDict(extra="forbid")

    approve: list[ClaimId] = []
    decline: list[ClaimId] = []


@dataclass(frozen=True)
class ClaimView:
    id: str
    name: str
    seat: str | None  # None if it asks for a new seat.


@api.post("/rooms", dependencies=QUOTA_AND_IDEMPOTENCY)
async def make_room(
    new: NewRoom, request: Request, response: Response, player_id: PlayerId, services: TheServices
) -> MadeRoom:
    if new.class_id:
        await to_thread.run_sync(classes.require, services, player_id, new.class_id)
    if sum(source is not None for source in (new.words, new.entries, new.list_id)) != 1:
        raise BadInput("invalid_request", _("A room takes one of words, entries and list_id."))
    from_list = None
    skipped: list[SkippedRow] = []
    warnings: list[Remark] = []
    if new.list_id:
        from_list, words = await to_thread.run_sync(
            library.require, services, player_id, new.list_id
        )
    elif new.entries:
        teacher.require_size(len(new.entries))  # Before a huge list is copied to a worker.
        words = await read_entries(services, new.entries)
    else:
        words, skipped, warnings = await _read_pasted(services, new.words or "")
    options = RoomOptions(**new.model_dump(include={field.name for field in fields(RoomOptions)}))
    token = new_secret(request)
    room = await to_thread.run_sync(
        teacher.make_room,
        *(services, token, words, options, new.title, new.closes_at, new.class_id, from_list),
    )
    await to_thread.run_sync(rooms.add_teacher, services.database, player_id, room)
    remember(request, response, room.code, LINK_COOKIE, token)
    return MadeRoom(
        code=room.code,
        join_url=shareable(request, f"/sala/{room.code}"),
        teacher_url=f"{request.base_url}{login.teacher_path(room.code, token)[1:]}",
        teacher_token=token,
        skipped=skipped,
        warnings=warnings,
    )


async def _read_pasted(
    services: Services, text: str
) -> tuple[PackedEntries, list[SkippedRow], list[Remark]]:
    lines, skipped, warnings = await services.workers.run(read_pasted, text)
    return PackedEntries(lines), as_skipped_rows(skipped), as_remarks(warnings)


@api.get("/rooms")
def rooms_taught(player_id: PlayerId, services: TheServices) -> list[RoomSummary]:
    """The newest first."""
    return rooms.taught_by(services.database, player_id)


@api.post("/rooms/{code}/teacher", status_code=204)
def exchange_token(
    room: TeachersRoom,
    request: Request,
    response: Response,
    player_id: PlayerId,
    services: TheServices,
) -> None:
    """List the room as this player's, so that their cookie opens it."""
    rooms.add_teacher(services.database, player_id, room)
    token = token_of(request)
    if login.is_its_token(room, token):
        remember(request, response, room.code, LINK_COOKIE, token)


@api.delete("/rooms/{code}/teacher", status_code=204)
def forget_room(code: str, player_id: PlayerId, services: TheServices) -> None:
    """Stop listing the room as this player's."""
    teacher.forget(services, player_id, code)


@api.patch("/rooms/{code}", status_code=204)
def change_room(
    change: RoomChange, room: TeachersRoom, player_id: PlayerId, services: TheServices
) -> None:
    if change.class_id:
        seating.set_class(services, room, classes.require(services, player_id, change.class_id))
    elif "class_id" in change.model_fields_set:
        seating.remove_class(services, room)
    if "closes_at" in change.model_fields_set:
        room = teacher.set_closing_time(services, room, change.closes_at)
    teacher.change_room(services, room, **change.model_dump(exclude={"class_id", "closes_at"}))


@api.delete("/rooms/{code}", status_code=204)
def delete_room(room: TeachersRoom, services: TheServices) -> None:
    """Delete the room with all its students' names and games."""
    teacher.delete_room(services, room)


@api.patch("/rooms/{code}/players/{id}")
def change_seat(id: str, change: SeatChange, room: TeachersRoom, services: TheServices) -> SeatView:
    seat = seating.change_seat(services, room, id, seating.SeatChange(**change.model_dump()))
    return SeatView(seat.id, seat.name)


@api.get("/rooms/{code}/claims")
def waiting_claims(room: TeachersRoom, services: TheServices) -> list[ClaimView]:
    return [
        ClaimView(each.claim.id, each.claim.name, each.seat.id if each.seat else None)
        for each in claims.waiting(services, room)
    ]


@api.patch("/rooms/{code}/claims", status_code=204)
def settle_claims(settlement: Settlement, room: TeachersRoom, services: TheServices) -> None:
    claims.settle(services, room, settlement.approve, settlement.decline)


@api.get("/rooms/{code}/activity")
async def activity_of_room(room: TeachersRoom, services: TheServices) -> ActivityCode:
    """The room's words, for a class whose phones cannot reach it. It has no title, for the view."""
    wanted = ActivityRequest(
        entries=as_sent(room.words_in_play()),
        kind="hardword" if room.options.kind == "hardword" else "forca",
        show_hints=room.options.show_hints,
        picture=room.options.picture,
        **languages_sent(room.languages),
    )
    return await services.workers.run(make_code, wanted, current_language())
