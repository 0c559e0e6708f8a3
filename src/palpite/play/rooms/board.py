"""The live view of a room: who is on which word, and who is stuck."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from palpite.games.common import Status
from palpite.play.rooms.progress import Outcome, next_step, whereabouts_of
from palpite.play.services import Services
from palpite.records import Room, Seat, Sighting, Whereabouts
from palpite.store import attempts, seats, whereabouts

STUCK_AFTER = timedelta(seconds=60)
_GAMES_READ_IN_A_POLL = 10_000


@dataclass(frozen=True, kw_only=True)
class Standing:
    seat: Seat
    place: Whereabouts | None  # None while it is being worked out.
    outcomes: dict[str, int] = field(hash=False)  # Of the round that the student is in.
    idle: bool = False
    last_chance: bool = False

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
    sightings = whereabouts.of_room(services.database, room.code)
    if unknown := [seat.id for seat in taken if seat.id not in sightings]:
        _work_out(services, room, unknown)
        sightings = whereabouts.of_room(services.database, room.code)
    now = services.clock()
    return [_standing(room, seat, sightings.get(seat.id), now) for seat in taken]


def fingerprint(services: Services, room: Room) -> tuple[object, ...]:
    """While this stays the same, so do the room's live pages."""
    now = services.clock()
    students = whereabouts.fingerprint(services.database, room.code, now - STUCK_AFTER)
    return (room.revision, room.is_closed(now), *students)


def _work_out(services: Services, room: Room, seat_ids: list[str]) -> None:
    """After a word is changed every seat is unknown, and a huge room then takes several polls."""
    some = seat_ids[: max(_GAMES_READ_IN_A_POLL // (len(room.words) * room.rounds), 1)]
    made = attempts.of_seats(services.database, some)
    places = {
        seat_id: whereabouts_of(room, next_step(room, seat_id, made[seat_id]), made[seat_id])
        for seat_id in some
    }
    whereabouts.fill_in(services.database, room.code, places, services.clock())


def _standing(room: Room, seat: Seat, seen: Sighting | None, now: datetime) -> Standing:
    if seen is None:
        return Standing(seat=seat, place=None, outcomes={})
    place, outcomes = seen.whereabouts, dict(seen.whereabouts.outcomes)
    if seen.status not in (None, Status.PLAYING):  # They are on that game's end screen.
        latest = Outcome.SOLVED if seen.status == Status.WON else Outcome.MISSED
        outcomes[latest] = outcomes.get(latest, 0) + 1
        is_last = (place.round, place.number) == (room.rounds, place.total)
        if is_last and not room.options.recall:
            place = replace(place, task=None)
    is_there = seat.active and not seat.removed and not room.is_closed(now) and not room.held
    is_at_work = is_there and place.has_started and place.task is not None
    return Standing(
        seat=seat,
        place=place,
        outcomes=outcomes,
        idle=is_at_work and now - seen.active_at >= STUCK_AFTER,
        last_chance=is_at_work and seen.status == Status.PLAYING and seen.tries_left == 1,
    )
