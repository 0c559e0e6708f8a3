"""The live views of a room: the teacher's board, and the projector that the class sees."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from palpite.features.classrooms import classes, grades, report
from palpite.features.classrooms.models import LiveProgress, Room, Seat, SeatProgress
from palpite.features.classrooms.progress import next_step, seat_progress_of
from palpite.features.classrooms.queries import attempts, seats
from palpite.features.classrooms.report import WordResult
from palpite.games.common import Status
from palpite.web.services import Services
from palpite.words.equivalents import plain

STUCK_AFTER = timedelta(seconds=60)

_MOST_NAMES = 60


@dataclass(frozen=True, kw_only=True)
class Standing:
    seat: Seat
    place: SeatProgress | None  # None while it is being worked out.
    idle: bool = False
    last_chance: bool = False

    @property
    def outcomes(self) -> dict[str, int]:
        """Of the round that the student is in."""
        return self.place.outcomes if self.place else {}

    @property
    def stuck(self) -> bool:
        return self.idle or self.last_chance

    @property
    def has_started(self) -> bool:
        return self.place is not None and self.place.has_started

    @property
    def finished(self) -> bool:
        return self.place is not None and self.place.task is None

    def has_finished_round(self, round_: int) -> bool:
        return self.place is not None and self.finished and self.place.round == round_

    def word_in(self, room: Room) -> str:
        return room.words[self.place.word].word if self.place else ""


def standings(services: Services, room: Room) -> list[Standing]:
    """In the order of arrival."""
    taken = seats.of_room(services.database, room.code)
    sightings = attempts.live_progress(services.database, room.code)
    if unknown := [s for s in taken if s.id not in sightings or sightings[s.id].is_outdated]:
        _work_out(services, room, unknown)
        sightings = attempts.live_progress(services.database, room.code)
    now = services.clock()
    return [_standing(room, seat, sightings.get(seat.id), now) for seat in taken]


def fingerprint(services: Services, room: Room) -> tuple[object, ...]:
    """While this stays the same, so do the room's live pages."""
    now = services.clock()
    students = attempts.fingerprint(services.database, room.code, now - STUCK_AFTER)
    return (room.revision, room.is_closed(now), *students)


def _work_out(services: Services, room: Room, unknown: list[Seat]) -> None:
    """After a word is changed every seat is unknown, and a huge room then takes several polls."""
    places = {
        seat.id: seat_progress_of(next_step(room, seat.id, made), made)
        for seat, made in grades.marks_of_seats(services, room, grades.in_batches(room, unknown)[0])
    }
    attempts.fill_in_progress(services.database, room, places, services.clock())


def _standing(room: Room, seat: Seat, seen: LiveProgress | None, now: datetime) -> Standing:
    if seen is None:
        return Standing(seat=seat, place=None)
    place = seen.seat_progress
    is_there = seat.active and not seat.removed and not room.is_closed(now) and not room.held
    is_at_work = is_there and place.has_started and place.task is not None
    return Standing(
        seat=seat,
        place=place,
        idle=is_at_work and now - seen.active_at >= STUCK_AFTER,
        last_chance=is_at_work and seen.status == Status.PLAYING and seen.tries_left == 1,
    )


@dataclass(frozen=True, kw_only=True)
class ProjectorView:
    phase: Literal["lobby", "playing", "finished", "results"]
    invites: bool
    students: int
    missing: int  # Of those on the roll.
    names: list[str]  # In the lobby, those that may be shown of the latest to arrive.
    finished: int
    share_done: float
    hardest: list[WordResult]


def projector_view(services: Services, room: Room) -> ProjectorView:
    """The hardest words are answers, so they wait until the room is closed."""
    present = [each for each in standings(services, room) if not each.seat.removed]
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
    summary = report.summary_of(room, report.marked_students(services, room)) if closed else None
    return ProjectorView(
        phase=phase,
        invites=not closed and not room.locked,
        students=len(present),
        missing=len(missing),
        names=_without_answers(room, latest) if phase == "lobby" else [],
        finished=finished,
        share_done=sum(map(_share_done, present)) / len(present) if present else 0,
        hardest=summary.hardest if summary else [],
    )


def _share_done(standing: Standing) -> float:
    if standing.place is None or standing.place.task != "play":
        return 0 if standing.place is None else 1
    return sum(standing.outcomes.values()) / standing.place.total


def _without_answers(room: Room, names: list[str]) -> list[str]:
    """A student could put an answer on the projector by taking it as a name."""
    answers = {plain(form) for entry in room.words for form in (entry.word, *entry.also)}
    return [name for name in names if answers.isdisjoint(map(plain, [name, *name.split()]))]
