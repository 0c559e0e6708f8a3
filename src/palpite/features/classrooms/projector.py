"""What the projector shows the whole class."""

from dataclasses import dataclass
from typing import Literal

from palpite.features.classrooms import board, classes, summary
from palpite.features.classrooms.board import Standing
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.summary import WordResult
from palpite.web.services import Services
from palpite.words.equivalents import plain

_MOST_NAMES = 60


@dataclass(frozen=True, kw_only=True)
class Wall:
    phase: Literal["lobby", "playing", "finished", "results"]
    invites: bool
    students: int
    missing: int  # Of those on the roll.
    names: list[str]  # In the lobby, those that may be shown of the latest to arrive.
    finished: int
    share_done: float
    hardest: list[WordResult]


def wall(services: Services, room: Room) -> Wall:
    """The hardest words are answers, so they wait until the room is closed."""
    present = [each for each in board.standings(services, room) if not each.seat.removed]
    finished = sum(each.finished for each in present)
    all_finished = 0 < finished == len(present)
    closed = room.is_closed(services.clock())
    phase: Literal["lobby", "playing", "finished", "results"] = "lobby"
    if closed:
        phase = "results"
    elif all_finished:
        phase = "finished"
    elif not room.held and any(each.has_started for each in present):
        phase = "playing"
    latest = [each.seat.name for each in present[-_MOST_NAMES:]]
    missing = classes.missing([each.seat for each in present], classes.roll_of(services, room))
    return Wall(
        phase=phase,
        invites=not closed and not room.locked,
        students=len(present),
        missing=len(missing),
        names=_without_answers(room, latest) if phase == "lobby" else [],
        finished=finished,
        share_done=sum(map(_share_done, present)) / len(present) if present else 0,
        hardest=summary.of_room(services, room).hardest if phase == "results" else [],
    )


def _share_done(standing: Standing) -> float:
    if standing.place is None or standing.place.task != "play":
        return 0 if standing.place is None else 1
    return sum(standing.outcomes.values()) / standing.place.total


def _without_answers(room: Room, names: list[str]) -> list[str]:
    """A student could put an answer on the wall by taking it as a name."""
    answers = {plain(form) for entry in room.words for form in (entry.word, *entry.also)}
    return [name for name in names if answers.isdisjoint(map(plain, [name, *name.split()]))]
