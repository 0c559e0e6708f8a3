"""The teacher's pages."""

from fastapi import APIRouter, Request, Response

from palpite.errors import Forbidden
from palpite.play import lists
from palpite.play.rooms import board, projector, teacher, worksheet
from palpite.play.rooms.report import LABELS, report
from palpite.web.hosting.addresses import hosts, shareable
from palpite.web.rendering.pages import render
from palpite.web.routes.dependencies import PlayerId, TheServices
from palpite.web.routes.rooms.access import TeachersRoom, TeacherToken
from palpite.words.letters import comparable

router = APIRouter(prefix="/sala")


@router.get("")
def create(request: Request, player_id: PlayerId, services: TheServices) -> Response:
    values = {"model": None, "library": lists.latest_first(services, player_id)}
    return render(request, "rooms/create.html", values)


@router.get("/{code}/copiar")
def create_from(
    request: Request, room: TeachersRoom, player_id: PlayerId, services: TheServices
) -> Response:
    values = {"model": room, "library": lists.latest_first(services, player_id)}
    return render(request, "rooms/create.html", values)


@router.get("/{code}/professor")
def live_board(request: Request, code: str, token: TeacherToken, services: TheServices) -> Response:
    try:
        room = teacher.authorise(services, code, token)
    except Forbidden as refusal:  # The token may be in the fragment, which only a script can read.
        return render(request, "rooms/gate.html", {"code": comparable(code), "error": refusal}, 403)
    values = {
        "room": room,
        "closed": room.is_closed(services.clock()),
        "closes_at": room.closes_at and room.closes_at.astimezone(services.zone),
        "max_rounds": teacher.MAX_ROUNDS,
        "standings": board.standings(services, room),
        "labels": LABELS,
        "join_url": shareable(request, f"/sala/{room.code}"),
        "teacher_url": f"{request.base_url}{teacher.teacher_path(room.code, token)[1:]}",
    }
    return render(request, "rooms/board.html", values)


@router.get("/{code}/projetor")
def projector_page(
    request: Request, room: TeachersRoom, services: TheServices, host: str = ""
) -> Response:
    offered = hosts(request)
    host = host if host in offered else offered[0]
    arrivals = projector.arrivals(services, room)
    values = {
        "code": room.code,
        "join_url": shareable(request, f"/sala/{room.code}", host),
        "door": shareable(request, "/sala", host).removeprefix("http://"),
        "other_hosts": [other for other in offered if other != host],
        "student_count": arrivals.count,
        "names": arrivals.names,
    }
    return render(request, "rooms/projector.html", values)


@router.get("/{code}/relatorio")
def results(request: Request, room: TeachersRoom, services: TheServices) -> Response:
    students, words = report(services, room)
    outcomes = {str(label): outcome for outcome, label in LABELS.items()}
    values = {"room": room, "students": students, "words": words, "outcomes": outcomes}
    return render(request, "rooms/report.html", values)


@router.get("/{code}/folha")
def worksheet_page(request: Request, room: TeachersRoom) -> Response:
    values = {"room": room, "questions": worksheet.questions(room)}
    return render(request, "rooms/worksheet.html", values)
