"""The teacher's pages."""

import hashlib
from collections.abc import Mapping
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from palpite.errors import Forbidden
from palpite.features.classrooms import (
    board,
    claims,
    classes,
    gradebook,
    grades,
    marks,
    projector,
    report,
    sizes,
    summary,
    teacher,
    visits,
    worksheet,
)
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.routes.access import (
    LINK_COOKIE,
    TeachersRoom,
    room_taught,
    token_of,
)
from palpite.features.classrooms.short_names import short_names
from palpite.features.lists import library
from palpite.i18n import current_language
from palpite.web.addresses import hosts, shareable
from palpite.web.dependencies import PlayerId, TheServices, services_of
from palpite.web.rendering import Gather, render, render_offloaded
from palpite.web.services import Services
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
async def live_board(request: Request, code: str, player_id: PlayerId) -> Response:
    try:
        room = await to_thread.run_sync(room_taught, request, code)
    except Forbidden as refusal:  # The token may be in the fragment, which only a script can read.
        values = {"code": comparable(code), "error": refusal}
        return render(request, "classrooms/teacher_login.html", values, 403)
    addresses = await to_thread.run_sync(_addresses_on_the_board, request, room)
    return await _live_page(request, room, "board", addresses, partial(_board, room, player_id))


@router.get("/{code}/projetor")
async def projector_page(request: Request, room: TeachersRoom, host: str = "") -> Response:
    addresses = await to_thread.run_sync(_addresses_on_the_wall, request, room, host)
    return await _live_page(request, room, "projector", addresses, partial(_wall, room))


@router.get("/{code}/relatorio")
async def results(
    request: Request,
    room: TeachersRoom,
    services: TheServices,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    gather, is_heavy = partial(_report, room, page), await sizes.have_many_games(services, [room])
    return await render_offloaded(
        request, "classrooms/report.html", {"room": room}, gather, is_heavy
    )


@router.get("/{code}/folha")
def worksheet_page(request: Request, room: TeachersRoom) -> Response:
    values = {
        "room": room,
        "questions": worksheet.questions(room),
        "bank": worksheet.word_bank(room),
    }
    return render(request, "classrooms/worksheet.html", values)


def _create_page(
    request: Request, services: Services, player_id: str, model: Room | None
) -> Response:
    values = {
        "max_words": teacher.MAX_WORDS,
        "max_title_length": teacher.MAX_TITLE_LENGTH,
        "model": model,
        "model_words": model.words_in_play() if model else [],
        "library": library.latest_first(services, player_id),
        "rooms": teacher.rooms_of(services, player_id),
        "classes": classes.of_teacher(services, player_id),
    }
    return render(request, "classrooms/create.html", values)


def _addresses_on_the_board(request: Request, room: Room) -> dict[str, object]:
    token = request.cookies.get(LINK_COOKIE) or token_of(request)
    link = f"{request.base_url}{teacher.teacher_path(room.code, token)[1:]}"
    return {
        "join_url": shareable(request, f"/sala/{room.code}"),
        "teacher_url": link if teacher.is_its_token(room, token) else None,
    }


def _addresses_on_the_wall(request: Request, room: Room, host: str) -> dict[str, object]:
    offered = hosts(request)
    shown = host if host in offered else offered[0]
    return {
        "host": shown,
        "qr_url": shareable(request, f"/sala/{room.code}?k={visits.key_of(room)}", shown),
        "door": shareable(request, "/entrar", shown).removeprefix("http://"),
        "other_hosts": [other for other in offered if other != shown],
    }


async def _live_page(
    request: Request, room: Room, page: str, addresses: Mapping[str, object], gather: Gather
) -> Response:
    """A page that keeps asking for itself. Such a poll gets only the live part, or 304."""
    services, is_poll = services_of(request), "if-none-match" in request.headers
    if is_poll:  # A poll only reads, and the teacher must be told too.
        await to_thread.run_sync(services.database.check_health_if_in_doubt, services.clock())
    fingerprint = await to_thread.run_sync(board.fingerprint, services, room)
    state = (fingerprint, addresses, current_language())
    tag = f'"{hashlib.sha256(repr(state).encode()).hexdigest()[:16]}"'
    # A proxy that compresses the page marks its tag as weak.
    if request.headers.get("if-none-match", "").removeprefix("W/") == tag:
        return Response(status_code=304, headers={"etag": tag})
    template = f"classrooms/{page}_live.html" if is_poll else f"classrooms/{page}.html"
    values, is_heavy = {"room": room, **addresses}, await sizes.is_crowded(services, room)
    response = await render_offloaded(request, template, values, gather, is_heavy)
    response.headers["etag"] = tag
    return response


def _board(room: Room, player_id: str, services: Services) -> dict[str, object]:
    roll = classes.roll_of(services, room)
    standings = {each.seat.id: each for each in board.standings(services, room)}
    seats = classes.with_full_names([each.seat for each in standings.values()], roll)
    present = [each for each in standings.values() if not each.seat.removed]
    closed, missing = room.is_closed(services.clock()), classes.missing(seats, roll)
    someone_started = any(each.has_started for each in standings.values())
    someone_finished = any(each.has_finished_round(room.rounds) for each in present)
    all_finished = not missing and all(each.finished for each in present)
    return {
        "closed": closed,
        "outcome_labels": report.LABELS,
        "max_rounds": teacher.MAX_ROUNDS,
        "seats": seats,
        "cards": [(seat, standings[seat.id], standings[seat.id].word_in(room)) for seat in seats],
        "present": len(present),
        "someone_started": someone_started,
        "may_follow_up": someone_finished or (closed and someone_started),
        "cuts_graded_round_short": room.rounds == 1 and not closed and not all_finished,
        "roll": roll,
        "has_roll": bool(roll),
        "short_names": short_names(roll),
        "missing": missing,
        "claims": claims.waiting(services, room),
        "classes": classes.of_teacher(services, player_id),
    }


def _wall(room: Room, services: Services) -> dict[str, object]:
    return {"wall": projector.wall(services, room)}


def _report(room: Room, page: int, services: Services) -> dict[str, object]:
    graded = summary.of_room(services, room)
    pages = marks.in_batches(room, graded.students) or [[]]
    page = min(page, len(pages))
    return {
        "graded": graded,
        "outcome_labels": report.LABELS,
        "rule": grades.rule(room),
        "passing": grades.PASSING,
        "left_out": gradebook.left_out(classes.roll_of(services, room)),
        "page": page,
        "pages": pages,
        "detail": report.detail(services, room, pages[page - 1]),
    }
