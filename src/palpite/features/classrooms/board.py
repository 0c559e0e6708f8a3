"""The live view of a room: who is on which word, and who is stuck."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from palpite.features.classrooms import marks
from palpite.features.classrooms.models import Room, Seat, Sighting, Whereabouts
from palpite.features.classrooms.progress import next_step, whereabouts_of
from palpite.features.classrooms.queries import seat_progress, seats
from palpite.games.common import Status
from palpite.web.services import Services

STUCK_AFTER = timedelta(seconds=60)


@dataclass(frozen=True, kw_only=True)
class Standing:
    seat: Seat
    place: Whereabouts | None  # None while it is being worked out.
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
    sightings = seat_progress.of_room(services.database, room.code)
    if unknown := [s for s in taken if s.id not in sightings or sightings[s.id].is_outdated]:
        _work_out(services, room, unknown)
        sightings = seat_progress.of_room(services.database, room.code)
    now = services.clock()
    return [_standing(room, seat, sightings.get(seat.id), now) for seat in taken]


def fingerprint(services: Services, room: Room) -> tuple[object, ...]:
    """While this stays the same, so do the room's live pages."""
    now = services.clock()
    students = seat_progress.fingerprint(services.database, room.code, now - STUCK_AFTER)
    return (room.revision, room.is_closed(now), *students)


def _work_out(services: Services, room: Room, unknown: list[Seat]) -> None:
    """After a word is changed every seat is unknown, and a huge room then takes several polls."""
    places = {
        seat.id: whereabouts_of(next_step(room, seat.id, made), made)
        for seat, made in marks.of_seats(services, room, marks.in_batches(room, unknown)[0])
    }
    seat_progress.fill_in(services.database, room, places, services.clock())


def _standing(room: Room, seat: Seat, seen: Sighting | None, now: datetime) -> Standing:
    if seen is None:
        return Standing(seat=seat, place=None)
    place = seen.whereabouts
    is_there = seat.active and not seat.removed and not room.is_closed(now) and not room.held
    is_at_work = is_there and place.has_started and place.task is not None
    return Standing(
        seat=seat,
        place=place,
        idle=is_at_work and now - seen.active_at >= STUCK_AFTER,
        last_chance=is_at_work and seen.status == Status.PLAYING and seen.tries_left == 1,
    )
