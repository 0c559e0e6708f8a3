"""Taking a room's words one by one, and seeing how they went."""

from dataclasses import dataclass, replace

from palpite.features.classrooms import grades, marks, visits
from palpite.features.classrooms.marks import Outcome
from palpite.features.classrooms.models import Room, Seat
from palpite.features.classrooms.progress import Step, kind_of, next_step, whereabouts_of
from palpite.features.classrooms.queries import attempts, rooms, seat_progress
from palpite.features.classrooms.visits import Visit
from palpite.features.play import viewing
from palpite.features.play.models import SavedGame
from palpite.features.play.moves import require_welcome
from palpite.games.game import Options
from palpite.web.quota import charge_room_quota
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.near_misses import is_near_miss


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


def step(services: Services, room: Room, seat: Seat) -> Step | None:
    """None if the student has finished, or the room is closed."""
    if room.is_closed(services.clock()):
        return None
    return next_step(room, seat.id, marks.of_seat(services, room, seat))


def may_export_games(services: Services, seat: Seat) -> bool:
    """Not while their words are still to be asked from their hints."""
    room = rooms.find(services.database, seat.room_code)
    if room is None or not seat.active:
        return False
    return not room.options.recall or step(services, room, seat) is None


def results(services: Services, visit: Visit) -> Results:
    room, seat, now = visit.room, visit.seated, services.clock()
    made = marks.of_seat(services, room, seat)
    unfinished_first = sorted(made, key=lambda mark: mark.is_over)
    latest = {mark.attempt.word: mark for mark in unfinished_first if mark.counts}
    learned, to_review, withheld = [], [], 0
    for word, mark in sorted(latest.items()):
        entry = room.words[word]
        is_unseen = mark.outcome in (Outcome.MISSED, Outcome.PLAYING)
        if is_unseen and room.withholds_lost_words(now):
            withheld += 1
        elif is_unseen or mark.went_badly:
            to_review.append(ToReview(entry, mark.typed, is_near_miss(entry, mark.typed or "")))
        else:
            learned.append(entry)
    grade = grades.score_of(room, seat, made).grade
    return Results(grade=grade, learned=learned, to_review=to_review, withheld=withheld)


def next_game(services: Services, visit: Visit) -> SavedGame | None:
    """The student's game in play, or else a new one. None if no word is left to play for now."""
    room, seat, visitor = visit.room, visit.seated, visit.visitor
    require_welcome(closed=False, removed=seat.removed)
    if room.is_closed(services.clock()):
        return None
    made = marks.of_seat(services, room, seat)
    due = next_step(room, seat.id, made)
    place = whereabouts_of(due, made)
    if due is None or due.task != "play":
        seat_progress.save(services.database, room, seat.id, place, services.clock())
        return None
    game_id = due.game_id
    if game_id is None:
        if room.held:
            return None
        charge_room_quota(services, visitor.address)
        new = _new_game(services, room, seat, due.word)
        place = replace(place, game_id=new.id, has_started=True)
        has_recall = room.options.recall and bool(room.words[due.word].clue)
        game_id = attempts.add_game(services.database, new, room, place, has_recall)
    if game_id is None:  # The teacher changed the room just now.
        return next_game(services, visits.visit(services, visitor, room.code))
    return viewing.get(services, visitor.player_id, visitor.device_id, game_id)


def _new_game(services: Services, room: Room, seat: Seat, word: int) -> SavedGame:
    options = Options(any_letters=True, show_hint=room.options.show_hints)
    return SavedGame(
        player_id=seat.id,
        mode="room",
        language=room.language,
        started_at=services.clock(),
        game=kind_of(room, word).start([room.words[word]], options),
    )
