"""The teachers' page: their lists, rooms and classes."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from palpite.features.activities.page import LIST_PAGE_VALUES
from palpite.features.classrooms import classes, teacher
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import rooms
from palpite.features.classrooms.routes.dependencies import TeachersRoom
from palpite.features.lists import queries as lists
from palpite.features.lists.editor import as_sent, languages_sent
from palpite.web.dependencies import PlayerId, TheServices, identify
from palpite.web.rendering import render
from palpite.web.services import Services

pages = APIRouter(dependencies=[Depends(identify)])


@pages.get("/list")
@pages.get("/sala")
def teachers_page(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    return _page(request, services, player_id, model=None)


@pages.get("/sala/{code}/copiar")
def use_room_again(
    request: Request, room: TeachersRoom, player_id: PlayerId, services: TheServices
) -> Response:
    return _page(request, services, player_id, model=room)


@pages.get("/sala/{code}/folha")
def print_room(room: TeachersRoom) -> Response:
    return RedirectResponse(f"/sala/{room.code}/copiar#room/{room.code}/print")


def _page(request: Request, services: Services, player_id: str, model: Room | None) -> Response:
    values = {
        **LIST_PAGE_VALUES,
        "max_title_length": teacher.MAX_TITLE_LENGTH,
        "model": model,
        "class_id": model.class_id if model else request.query_params.get("class"),
        "model_list": _as_list(services, player_id, model) if model else None,
        "rooms": rooms.taught_by(services.database, player_id),
        "classes": classes.of_teacher(services, player_id),
    }
    return render(request, "account/teachers.html", values)


def _as_list(services: Services, player_id: str, room: Room) -> dict[str, object]:
    """A room's words, and how they stand to the list that they came from. See `RoomList`."""
    entries = as_sent(room.words_in_play())
    own: dict[str, object] = {
        "name": room.title,
        "entries": entries,
        **languages_sent(room.languages),
    }
    found = lists.find(services.database, player_id=player_id, id=room.list_id)
    if found is None:
        return own
    saved, words = found
    return own | {
        "list_id": saved.id,
        "differs": len(words) != len(entries) or as_sent(words) != entries,
        "is_older": room.made_at < saved.saved_at,
    }
