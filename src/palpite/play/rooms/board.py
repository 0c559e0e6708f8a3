"""The teacher's live board: who is on which word, and who is stuck."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from palpite.play.rooms.progress import Outcome, Step, next_step, outcome_of
from palpite.play.services import Services
from palpite.records import Attempt, Room, Seat
from palpite.store import seats
from palpite.words.letters import fold

STUCK_AFTER = timedelta(seconds=60)


@dataclass(frozen=True)
class Standing:
    seat: Seat
    step: Step | None
    outcomes: Counter[Outcome]
    idle: bool
    last_chance: bool
    finished: bool  # Having played the latest round, so another would make sense.

    @property
    def stuck(self) -> bool:
        return self.idle or self.last_chance


def standings(services: Services, room: Room) -> list[Standing]:
    """In the order of the students' names."""
    attempts = defaultdict(list)
    for attempt in seats.attempts_of_room(services.database, room.code):
        attempts[attempt.seat_id].append(attempt)
    by_name = sorted(seats.of_room(services.database, room.code), key=lambda seat: fold(seat.name))
    return [_standing(room, seat, attempts[seat.id], services.clock()) for seat in by_name]


def _standing(room: Room, seat: Seat, attempts: list[Attempt], now: datetime) -> Standing:
    step = next_step(room, seat.id, attempts)
    may_play = not seat.removed and not room.is_closed(now)
    game = step.attempt if may_play and step and step.task == "play" else None
    return Standing(
        seat=seat,
        step=step,
        outcomes=Counter(map(outcome_of, attempts)),
        idle=game is not None and now - game.moved_at >= STUCK_AFTER,
        last_chance=game is not None and game.tries_left == 1,
        finished=step is None and any(attempt.round == room.rounds for attempt in attempts),
    )
