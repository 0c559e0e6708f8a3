"""The pages that span features: the home page, the library's and linking a device."""

from fastapi import APIRouter, Request, Response

from palpite.features.activities.page import LIST_PAGE_VALUES
from palpite.features.classrooms import login
from palpite.features.lists import library as lists
from palpite.features.play import daily
from palpite.i18n import current_language
from palpite.web.dependencies import PlayerId, TheServices
from palpite.web.rendering import render
from palpite.web.visitor import device_id_of

router = APIRouter()


@router.get("/")
def home(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    values = {
        "today": statistics.today(services, player_id, current_language()),
        "rooms": login.open_rooms(services, device_id_of(request)),
        "built_in_words": services.words is None,
    }
    return render(request, "account/home.html", values)


@router.get("/list")
def library(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    values = {**LIST_PAGE_VALUES, "library": lists_of(services.database, player_id)}
    return render(request, "lists/list.html", values)


@router.get("/link")
def link(request: Request) -> Response:
    return render(request, "account/link.html", {})
