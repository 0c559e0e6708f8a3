"""The teacher's pages."""

from random import Random

from fastapi import APIRouter, Request, Response

from palpite.errors import Forbidden
from palpite.games.hangman import Hangman
from palpite.play.rooms import board, teacher
from palpite.play.rooms.report import LABELS, report
from palpite.store import seats
from palpite.web.hosting.addresses import hosts, shareable
from palpite.web.middleware.visitor import TheServices
from palpite.web.rendering.pages import render
from palpite.web.routes.rooms.access import TeachersRoom, TeacherToken
from palpite.words.letters import comparable, letters_of

router = APIRouter(prefix="/sala")


@router.get("")
def create(request: Request) -> Response:
    return render(request, "rooms/create.html", {"model": None})


@router.get("/{code}/copiar")
def create_from(request: Request, room: TeachersRoom) -> Response:
    return render(request, "rooms/create.html", {"model": room})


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
def projector(
    request: Request, room: TeachersRoom, services: TheServices, host: str = ""
) -> Response:
    offered = hosts(request)
    host = host if host in offered else offered[0]
    names = [seat.name for seat in seats.of_room(services.database, room.code) if not seat.removed]
    answers = {comparable(entry.word) for entry in room.words}
    values = {
        "code": room.code,
        "join_url": shareable(request, f"/sala/{room.code}", host),
        "door": shareable(request, "/sala", host).removeprefix("http://"),
        "other_hosts": [other for other in offered if other != host],
        "student_count": len(names),
        # A student could put an answer on the wall by taking it as a name.
        "names": [
            name for name in names if answers.isdisjoint(map(comparable, [name, *name.split()]))
        ],
    }
    return render(request, "rooms/projector.html", values)


@router.get("/{code}/relatorio")
def results(request: Request, room: TeachersRoom, services: TheServices) -> Response:
    students, words = report(services.database, room)
    outcomes = {str(label): outcome for outcome, label in LABELS.items()}
    values = {"room": room, "students": students, "words": words, "outcomes": outcomes}
    return render(request, "rooms/report.html", values)


@router.get("/{code}/folha")
def worksheet(request: Request, room: TeachersRoom) -> Response:
    rng = Random(room.code)  # The same sheet at each printing.
    questions = [
        (entry, Hangman(entry).view().masked, _jumble(letters_of(entry.word), rng))
        for entry in room.words
    ]
    return render(request, "rooms/worksheet.html", {"room": room, "questions": questions})


def _jumble(letters: str, rng: Random) -> str:
    """The clue of a word that has no hint."""
    jumbled = "".join(rng.sample(letters, len(letters)))
    return jumbled if jumbled != letters else letters[1:] + letters[0]
