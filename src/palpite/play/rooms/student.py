"""Joining a room, and taking its words one by one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from palpite.errors import Conflict, Forbidden, TooLarge
from palpite.games.game import Options
from palpite.i18n import _
from palpite.play import codes, viewing
from palpite.play.moves import require_welcome
from palpite.play.names import answers_to, distinct_name, read_name
from palpite.play.rooms.progress import Outcome, Step, kind_of, next_step, outcome_of
from palpite.play.services import Services
from palpite.records import Room, SavedGame, Seat
from palpite.store import rooms, seats
from palpite.words.entry import Entry
from palpite.words.letters import comparable, fold, show

MAX_PLAYERS = 1000


@dataclass(frozen=True)
class Visit:
    """A device at a room's door, or in one of its seats."""

    room: Room
    player_id: str
    seat: Seat | None

    @property
    def seated(self) -> Seat:
        if self.seat is None:
            raise Forbidden("not_in_the_room", _("Type your name to join the room first."))
        return self.seat


def visit(services: Services, player_id: str, address: str, typed: str) -> Visit:
    """A student who has a seat is not guessing, so no rate limit can put them out."""
    if seat := seats.find_active(services.database, comparable(typed), player_id):
        room = rooms.find(services.database, seat.room_code)
    else:
        room = codes.look_up(
            services, player_id, address, typed, lambda code: rooms.find(services.database, code)
        )
    if room is None:
        raise rooms.no_such_room()
    return Visit(room, player_id, seat)


def require_seat(visit: Visit, seat_id: str) -> None:
    """A page left open in another tab must not act for the student who has the device now."""
    if visit.seat and visit.seat.id != seat_id:
        message = _("This device has passed to another student. Reload the page.")
        raise Conflict("seat_changed", message)


def join(services: Services, visit: Visit, typed_name: str, returning: bool = False) -> Seat:
    """`returning` takes back the seat of that name that was left on this device."""
    room, name = visit.room, read_name(typed_name)

    def decide(taken: Sequence[Seat]) -> Seat:
        own = [seat for seat in taken if seat.player_id == visit.player_id]
        if active := next((seat for seat in own if seat.active), None):
            return active
        holders = (None, visit.player_id) if returning else (None,)  # None: the teacher freed it.
        free = [seat for seat in taken if seat.player_id in holders]
        free.sort(key=lambda seat: fold(seat.name) != fold(name))
        if earlier := next((seat for seat in free if answers_to(seat.name, name)), None):
            return replace(earlier, player_id=visit.player_id, active=True)
        require_welcome(closed=room.is_closed(services.clock()), removed=False)
        if room.locked:
            raise Forbidden("room_locked", _("The teacher has locked this room."))
        if len(taken) >= MAX_PLAYERS:
            raise TooLarge("room_full", _("A room may have {limit} players.", limit=MAX_PLAYERS))
        return Seat(
            room_code=room.code,
            player_id=visit.player_id,
            name=distinct_name(name, (seat.name for seat in taken)),
            joined_at=services.clock(),
        )

    return visit.seat or seats.arrange(services.database, room.code, decide)


def leave(services: Services, visit: Visit) -> None:
    """Pass the phone on. The seat waits there for its student to return."""

    def decide(taken: Sequence[Seat]) -> Seat:
        seat = next(seat for seat in taken if seat.id == visit.seated.id)
        require_welcome(closed=False, removed=seat.removed)  # Else leaving would undo a removal.
        return replace(seat, active=False)

    if visit.seat:
        seats.arrange(services.database, visit.room.code, decide)


def step(services: Services, visit: Visit) -> Step | None:
    seat = visit.seated
    return next_step(visit.room, seat.id, seats.attempts_of_seat(services.database, seat.id))


def names_left_here(services: Services, visit: Visit) -> list[str]:
    """Of the room's seats that are on this device."""
    own = seats.of_player(services.database, visit.player_id)
    return [seat.name for seat in own if seat.room_code == visit.room.code]


def results(services: Services, visit: Visit) -> list[tuple[Entry | None, Outcome]]:
    """How each finished word went in its latest round. A withheld word is `None`."""
    attempts = seats.attempts_of_seat(services.database, visit.seated.id)
    attempts.sort(key=lambda attempt: attempt.round)
    latest = {attempt.word: outcome_of(attempt) for attempt in attempts}
    withheld = viewing.withholds_lost_words(visit.room, services.clock())
    return [
        (None if withheld and outcome is Outcome.MISSED else visit.room.words[word], outcome)
        for word, outcome in latest.items()
        if outcome is not Outcome.PLAYING
    ]


def next_game(services: Services, visit: Visit) -> SavedGame | None:
    """The student's game in play, or else a new one. None if no word is left to play for now."""
    room, seat = visit.room, visit.seated
    require_welcome(closed=False, removed=seat.removed)
    due = None if room.is_closed(services.clock()) else step(services, visit)
    if due is None or due.task != "play":
        return None
    if due.attempt:
        return viewing.get(services, visit.player_id, due.attempt.game_id)
    options = Options(any_letters=True, show_hint=room.options.show_hints)
    new = SavedGame(
        player_id=visit.player_id,
        mode="room",
        language=room.language,
        started_at=services.clock(),
        game=kind_of(room, due.word).start([room.words[due.word]], options),
    )
    place = {"round": due.round, "word": due.word, "number": due.number, "total": due.total}
    return viewing.get(
        services, visit.player_id, seats.add_game(services.database, new, seat, place)
    )


def recall(services: Services, visit: Visit, round_: int, number: int, typed: str) -> None:
    """Answer the recall question `number` of a round. An answer sent again changes nothing."""
    require_welcome(closed=visit.room.is_closed(services.clock()), removed=visit.seated.removed)
    due = step(services, visit)
    if due and due.attempt and (due.task, due.round, due.number) == ("recall", round_, number):
        right = visit.room.words[due.word].answers_to(typed)
        seats.add_recall(services.database, due.attempt, show(typed), right, services.clock())
