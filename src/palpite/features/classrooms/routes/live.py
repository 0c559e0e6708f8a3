"""The pages that poll a room: the teacher's board and the projector."""

import hashlib
from collections.abc import Mapping
from functools import partial

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from palpite.errors import Forbidden
from palpite.features.classrooms import claims, classes, live, login, report, teacher
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import seats
from palpite.features.classrooms.rolls.short_names import short_names
from palpite.features.classrooms.routes.dependencies import (
    LINK_COOKIE,
    TeachersRoom,
    room_taught,
    token_of,
)
from palpite.i18n import current_language
from palpite.web.addresses import hosts, shareable
from palpite.web.dependencies import PlayerId, services_of
from palpite.web.rendering import Gather, render, render_offloaded
from palpite.web.services import Services
from palpite.words.letters import comparable

pages = APIRouter(prefix="/sala")

_MANY_SEATS = 100  # A live page reads a row for each.


@pages.get("/{code}/professor")
async def live_board(request: Request, code: str, player_id: PlayerId) -> Response:
    try:
        room = await to_thread.run_sync(room_taught, request, code)
    except Forbidden as refusal:  # The token may be in the fragment, which only a script can read.
        values = {"code": comparable(code), "error": refusal}
        return render(request, "classrooms/teacher_login.html", values, 403)
    addresses = await to_thread.run_sync(_board_addresses, request, room)
    return await _live_page(request, room, "board", addresses, partial(_board, room, player_id))


@pages.get("/{code}/projetor")
async def projector_page(request: Request, room: TeachersRoom, host: str = "") -> Response:
    addresses = await to_thread.run_sync(_projector_addresses, request, room, host)
    return await _live_page(request, room, "projector", addresses, partial(_projector, room))


def _board_addresses(request: Request, room: Room) -> dict[str, object]:
    token = request.cookies.get(LINK_COOKIE) or token_of(request)
    link = f"{request.base_url}{login.teacher_path(room.code, token)[1:]}"
    return {
        "join_url": shareable(request, f"/sala/{room.code}"),
        "teacher_url": link if login.is_its_token(room, token) else None,
    }


def _projector_addresses(request: Request, room: Room, host: str) -> dict[str, object]:
    offered = hosts(request)
    shown = host if host in offered else offered[0]
    return {
        "host": shown,
        "qr_url": shareable(request, f"/sala/{room.code}?k={login.key_of(room)}", shown),
        "join_address": shareable(request, "/entrar", shown).removeprefix("http://"),
        "other_hosts": [other for other in offered if other != shown],
    }


async def _live_page(
    request: Request, room: Room, page: str, addresses: Mapping[str, object], gather: Gather
) -> Response:
    """A page that keeps asking for itself. Such a poll gets only the live part, or 304."""
    services, is_poll = services_of(request), "if-none-match" in request.headers
    if is_poll:  # A poll only reads, and the teacher must be told too.
        await to_thread.run_sync(services.database.check_health_if_in_doubt, services.clock())
    fingerprint = await to_thread.run_sync(live.fingerprint, services, room)
    state = (fingerprint, addresses, current_language())
    tag = f'"{hashlib.sha256(repr(state).encode()).hexdigest()[:16]}"'
    # A proxy that compresses the page marks its tag as weak.
    if request.headers.get("if-none-match", "").removeprefix("W/") == tag:
        return Response(status_code=304, headers={"etag": tag})
    template = f"classrooms/{page}_live.html" if is_poll else f"classrooms/{page}.html"
    is_heavy = await to_thread.run_sync(seats.count, services.database, room.code) > _MANY_SEATS
    values = {"room": room, **addresses}
    response = await render_offloaded(request, template, values, gather, is_heavy)
    response.headers["etag"] = tag
    return response


def _board(room: Room, player_id: str, services: Services) -> dict[str, object]:
    roll = classes.roll_of(services, room)
    standings = {each.seat.id: each for each in live.standings(services, room)}
    named = classes.with_full_names([each.seat for each in standings.values()], roll)
    present = [each for each in standings.values() if not each.seat.removed]
    closed, missing = room.is_closed(services.clock()), classes.missing(named, roll)
    someone_started = any(each.has_started for each in standings.values())
    someone_finished = any(each.has_finished_round(room.rounds) for each in present)
    all_finished = not missing and all(each.finished for each in present)
    return {
        "closed": closed,
        "outcome_labels": report.LABELS,
        "max_rounds": teacher.MAX_ROUNDS,
        "seats": named,
        "cards": [(seat, standings[seat.id], standings[seat.id].word_in(room)) for seat in named],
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


def _projector(room: Room, services: Services) -> dict[str, object]:
    return {"view": live.projector_view(services, room)}
