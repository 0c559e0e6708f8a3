"""The teacher's pages."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from palpite.errors import Forbidden
from palpite.i18n import current_language
from palpite.play import lists
from palpite.play.rooms import (
    board,
    classes,
    gradebook,
    grades,
    marking,
    projector,
    report,
    seating,
    summary,
    teacher,
    visits,
    worksheet,
)
from palpite.play.rooms.short_names import short_names
from palpite.play.services import Services
from palpite.records import Room
from palpite.web.hosting.addresses import hosts, shareable
from palpite.web.rendering.pages import render
from palpite.web.routes.dependencies import PlayerId, TheServices
from palpite.web.routes.rooms.access import TeachersRoom, TeacherToken
from palpite.words.letters import comparable

router = APIRouter(prefix="/sala")


@router.get("")
def create(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    return _create_page(request, services, player_id, model=None)


@router.get("/{code}/copiar")
def create_from(
    request: Request, room: TeachersRoom, player_id: PlayerId, services: TheServices
) -> Response:
    return _create_page(request, services, player_id, model=room)


@router.get("/{code}/professor")
def live_board(
    request: Request, code: str, token: TeacherToken, player_id: PlayerId, services: TheServices
) -> Response:
    try:
        room = teacher.authorise(services, code, token, player_id)
    except Forbidden as refusal:  # The token may be in the fragment, which only a script can read.
        return render(request, "rooms/gate.html", {"code": comparable(code), "error": refusal}, 403)

    def values() -> dict[str, object]:
        roll = classes.roll_of(services, room)
        standings = {each.seat.id: each for each in board.standings(services, room)}
        seats = classes.with_full_names([each.seat for each in standings.values()], roll)
        link = f"{request.base_url}{teacher.teacher_path(room.code, token)[1:]}"
        return {
            "closed": room.is_closed(services.clock()),
            "max_rounds": teacher.MAX_ROUNDS,
            "seats": seats,
            "standings": standings,
            "roll": roll,
            "short_names": short_names(roll),
            "missing": classes.missing(seats, roll),
            "claims": seating.waiting_claims(services, room),
            "classes": classes.of_teacher(services, player_id),
            "labels": report.LABELS,
            "join_url": shareable(request, f"/sala/{room.code}"),
            "teacher_url": link if teacher.is_its_token(room, token) else None,
        }

    return _live_page(request, services, room, "rooms/board.html", values)


@router.get("/{code}/projetor")
def projector_page(
    request: Request, room: TeachersRoom, services: TheServices, host: str = ""
) -> Response:
    def values() -> dict[str, object]:
        offered = hosts(request)
        shown = host if host in offered else offered[0]
        return {
            "wall": projector.wall(services, room),
            "host": shown,
            "qr_url": shareable(request, f"/sala/{room.code}?k={visits.key_of(room)}", shown),
            "door": shareable(request, "/entrar", shown).removeprefix("http://"),
            "other_hosts": [other for other in offered if other != shown],
        }

    return _live_page(request, services, room, "rooms/projector.html", values)


@router.get("/{code}/relatorio")
def results(
    request: Request,
    room: TeachersRoom,
    services: TheServices,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    graded, words = summary.graded(services, room), summary.by_word(services, room)
    pages = report.pages_of(room, graded.students) or [[]]
    page = min(page, len(pages))
    values = {
        "room": room,
        "graded": graded,
        "rule": grades.rule(room),
        "passing": grades.PASSING,
        "words": summary.least_known_first(words),
        "hardest": summary.hardest(words),
        "wrong_answers": marking.wrong_answers(services, room) if page == 1 else {},
        "left_out": gradebook.left_out(classes.roll_of(services, room)),
        "page": page,
        "pages": pages,
        "detail": report.detail(services, room, pages[page - 1]),
        "labels": report.LABELS,
    }
    return render(request, "rooms/report.html", values)


@router.get("/{code}/folha")
def worksheet_page(request: Request, room: TeachersRoom) -> Response:
    values = {"room": room, "questions": worksheet.questions(room)}
    return render(request, "rooms/worksheet.html", values)


def _create_page(
    request: Request, services: Services, player_id: str, model: Room | None
) -> Response:
    values = {
        "model": model,
        "model_words": model.words_in_play() if model else [],
        "library": lists.latest_first(services, player_id),
        "rooms": teacher.rooms_of(services, player_id),
        "classes": classes.of_teacher(services, player_id),
    }
    return render(request, "rooms/create.html", values)


def _live_page(
    request: Request,
    services: Services,
    room: Room,
    template: str,
    values: Callable[[], Mapping[str, object]],
) -> Response:
    """A page that asks for itself every second, and is answered 304 while nothing has changed."""
    state = (board.fingerprint(services, room), hosts(request), current_language())
    tag = f'"{hashlib.sha256(repr(state).encode()).hexdigest()[:16]}"'
    # A proxy that compresses the page marks its tag as weak.
    if request.headers.get("if-none-match", "").removeprefix("W/") == tag:
        return Response(status_code=304, headers={"etag": tag})
    response = render(request, template, {"room": room, **values()})
    response.headers["etag"] = tag
    return response
