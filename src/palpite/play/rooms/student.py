"""Taking a room's words one by one, and seeing how they went."""

from dataclasses import dataclass, replace

from palpite.games.common import Status
from palpite.games.game import Options
from palpite.play import housekeeping, viewing
from palpite.play.moves import require_welcome
from palpite.play.rooms import grades, recall
from palpite.play.rooms.progress import (
    Outcome,
    Step,
    counts,
    kind_of,
    needs_practice,
    next_step,
    outcome_of,
    whereabouts_of,
)
from palpite.play.rooms.visits import Visit
from palpite.play.services import Services
from palpite.records import Attempt, Placement, Room, SavedGame, Seat
from palpite.store import attempts, rooms, whereabouts
from palpite.words.entry import Entry
from palpite.words.letters import show


@dataclass(frozen=True)
class ToReview:
    entry: Entry
    typed: str | None
    is_near_miss: bool


@dataclass(frozen=True, kw_only=True)
class Results:
    """Each word as it went in the latest round that finished it."""

    grade: float | None
    learned: list[Entry]
    to_review: list[ToReview]
    withheld: int  # Lost words that the room reveals only when it closes.


def step(services: Services, visit: Visit) -> Step | None:
    seat = visit.seated
    return next_step(visit.room, seat.id, attempts.of_seat(services.database, seat.id))


def results(services: Services, visit: Visit) -> Results | None:
    """None for a seat that was taken back, perhaps by a classmate, until the room closes."""
    room, seat, now = visit.room, visit.seated, services.clock()
    if seat.taken_back and not room.is_closed(now):
        return None
    made = [each for each in attempts.of_seat(services.database, seat.id) if counts(room, each)]
    made.sort(key=lambda attempt: (attempt.status != Status.PLAYING, attempt.round))
    latest = {attempt.word: attempt for attempt in made}
    learned, to_review, withheld = [], [], 0
    for word, attempt in sorted(latest.items()):
        entry = room.words[word]
        if outcome_of(attempt) is Outcome.MISSED and viewing.withholds_lost_words(room, now):
            withheld += 1
        elif needs_practice(attempt) or attempt.status == Status.PLAYING:
            is_near = recall.is_near_miss(entry, attempt.typed or "")
            to_review.append(ToReview(entry, attempt.typed, is_near))
        else:
            learned.append(entry)
    grade = grades.of_seats(services, room, [seat.id])[seat.id]
    return Results(grade=grade, learned=learned, to_review=to_review, withheld=withheld)


def next_game(services: Services, visit: Visit) -> SavedGame | None:
    """The student's game in play, or else a new one. None if no word is left to play for now."""
    room, seat, player_id = visit.room, visit.seated, visit.visitor.player_id
    require_welcome(closed=False, removed=seat.removed)
    if room.is_closed(services.clock()):
        return None
    made = attempts.of_seat(services.database, seat.id)
    due = next_step(room, seat.id, made)
    if due is None or due.task != "play":
        _note_whereabouts(services, visit, made)
        return None
    if due.attempt:
        return viewing.get(services, player_id, due.attempt.game_id)
    if room.held:
        return None
    housekeeping.spend_in_a_room(services, visit.visitor.address)
    options = Options(any_letters=True, show_hint=room.options.show_hints)
    new = SavedGame(
        player_id=player_id,
        mode="room",
        language=room.language,
        started_at=services.clock(),
        game=kind_of(room, due.word).start([room.words[due.word]], options),
    )
    place = whereabouts_of(room, due, made)
    game_id = attempts.add_game(services.database, new, room, seat, place)
    if game_id == new.id:
        return replace(new, room=_placement(room, seat, due))
    if game_id:
        return viewing.get(services, player_id, game_id)
    corrected = rooms.find(services.database, room.code)
    return next_game(services, replace(visit, room=corrected)) if corrected else None


def answer_recall(
    services: Services, visit: Visit, round_: int, number: int, typed: str, asked: str | None = None
) -> None:
    """Answer the recall question `number` of a round. An answer sent again changes nothing.

    With `asked`, neither does an answer to a question that the teacher has changed since.
    """
    room, seat = visit.room, visit.seated
    require_welcome(closed=room.is_closed(services.clock()), removed=seat.removed)
    made = attempts.of_seat(services.database, seat.id)
    due = next_step(room, seat.id, made)
    if not (
        due and due.attempt and (due.task, due.round, due.number) == ("recall", round_, number)
    ):
        return
    if asked not in (None, recall.question(room, due.word)):
        return
    used_up, marks = recall.mark(room, due.attempt, made, show(typed))
    attempts.add_recall(services.database, used_up, show(typed), marks, services.clock())
    _note_whereabouts(services, visit, attempts.of_seat(services.database, seat.id))


def _placement(room: Room, seat: Seat, due: Step) -> Placement:
    return Placement(
        code=room.code,
        name=seat.name,
        number=due.number,
        total=due.total,
        options=room.options,
        closes_at=room.closes_at,
        removed=False,
        voided=False,
    )


def _note_whereabouts(services: Services, visit: Visit, made: list[Attempt]) -> None:
    room, seat = visit.room, visit.seated
    place = whereabouts_of(room, next_step(room, seat.id, made), made)
    whereabouts.save(services.database, room.code, seat.id, place, services.clock())
