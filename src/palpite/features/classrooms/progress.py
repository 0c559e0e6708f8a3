"""A student's way through a room: their next step, dealing its word, and their results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from palpite.features.classrooms import grades, login
from palpite.features.classrooms.grades import Mark, Outcome, voided_words, words_left_out
from palpite.features.classrooms.login import Visit
from palpite.features.classrooms.models import Room, Seat, SeatProgress
from palpite.features.classrooms.queries import attempts, rooms
from palpite.features.play import views
from palpite.features.play.models import SavedGame
from palpite.features.play.moves import require_room_access
from palpite.games.game import Kind, Options
from palpite.games.registry import KINDS, TAKES_ANY_WORD
from palpite.web.quota import charge_room_quota
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.near_misses import is_near_miss


@dataclass(frozen=True)
class Step:
    """The student's next task: word `number` of the round's `total`, to play or to recall."""

    task: Literal["play", "recall"]
    round: int
    word: int
    number: int
    total: int
    game_id: str | None = None  # If the word to play has been dealt.


def kind_of(room: Room, word: int) -> Kind:
    """The room's own game, unless that cannot take this word."""
    kind = KINDS[room.options.kind]
    return kind if kind.fits(room.words[word]) else TAKES_ANY_WORD


def in_this_round(room: Room, marks: Iterable[Mark]) -> dict[int, Mark]:
    """By word."""
    return {mark.attempt.word: mark for mark in marks if mark.attempt.round == room.rounds}


def next_step(room: Room, seat_id: str, marks: Sequence[Mark]) -> Step | None:
    dealt, words = in_this_round(room, marks), _words_of_this_round(room, marks)
    in_play = [word for word in words if word in dealt and not dealt[word].is_over]
    left = in_play + _shuffled(room, seat_id, "play", words - dealt.keys())
    if left:
        game_id = dealt[left[0]].attempt.game_in_play if in_play else None
        number = len(words) - len(left) + 1
        return Step("play", room.rounds, left[0], number, len(words), game_id)
    left = _shuffled(room, seat_id, "recall", {w for w in words if dealt[w].awaits_recall})
    if left:
        answered = questions_answered(dealt.values())
        return Step("recall", room.rounds, left[0], answered + 1, answered + len(left))
    return None


def questions_answered(marks: Iterable[Mark]) -> int:
    """Voided ones too, so that voiding a word never renumbers the question on a screen."""
    return sum(mark.typed is not None for mark in marks)


def seat_progress_of(step: Step | None, marks: Sequence[Mark]) -> SeatProgress:
    round_ = step.round if step else max((mark.attempt.round for mark in marks), default=1)
    outcomes = Counter(
        str(mark.outcome)
        for mark in marks
        if mark.attempt.round == round_ and mark.is_over and mark.counts
    )
    place = SeatProgress(task=None, round=round_, has_started=bool(marks), outcomes=dict(outcomes))
    return replace(place, **vars(step)) if step else place


def _words_of_this_round(room: Room, marks: Sequence[Mark]) -> set[int]:
    """All but those that are void, or that the student was seen to know in an earlier round."""
    latest = {mark.attempt.word: mark for mark in marks}
    known = {w for w, mark in latest.items() if mark.is_known and mark.attempt.round < room.rounds}
    void = words_left_out(room, marks) if room.rounds == 1 else voided_words(room, marks)
    return set(range(len(room.words))) - void - known


def _shuffled(room: Room, seat_id: str, task: str, words: set[int]) -> list[int]:
    """Each student has an order of their own, which voiding a word does not change."""
    count = len(room.words)
    order = Random(repr((seat_id, room.rounds, task))).sample(range(count), count)
    return [word for word in order if word in words]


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


def current_step(services: Services, room: Room, seat: Seat) -> Step | None:
    """None if the student has finished, or the room is closed."""
    if room.is_closed(services.clock()):
        return None
    return next_step(room, seat.id, grades.marks_of_seat(services, room, seat))


def may_export_games(services: Services, seat: Seat) -> bool:
    """Not while their words are still to be asked from their hints."""
    room = rooms.find(services.database, seat.room_code)
    if room is None or not seat.active:
        return False
    return not room.options.recall or current_step(services, room, seat) is None


def results(services: Services, visit: Visit) -> Results:
    room, seat, now = visit.room, visit.seated, services.clock()
    made = grades.marks_of_seat(services, room, seat)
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
    require_room_access(closed=False, removed=seat.removed)
    if room.is_closed(services.clock()):
        return None
    made = grades.marks_of_seat(services, room, seat)
    due = next_step(room, seat.id, made)
    place = seat_progress_of(due, made)
    if due is None or due.task != "play":
        attempts.save_progress(services.database, room, seat.id, place, services.clock())
        return None
    game_id = due.game_id
    if game_id is None:
        if room.held:
            return None
        if made:  # The first was counted with the seat.
            charge_room_quota(services, visitor.address, 1)
        new = _new_game(services, room, seat, due.word)
        place = replace(place, game_id=new.id, has_started=True)
        has_recall = room.options.recall and bool(room.words[due.word].clue)
        game_id = attempts.add_game(services.database, new, room, place, has_recall)
    if game_id is None:  # The teacher changed the room just now.
        return next_game(services, login.device_in_room(services, visitor, room.code))
    return views.own_game(services, seat.id, visitor.device_id, game_id)


def _new_game(services: Services, room: Room, seat: Seat, word: int) -> SavedGame:
    options = Options(any_letters=True, show_hint=room.options.show_hints)
    return SavedGame(
        player_id=seat.id,
        mode="room",
        language=room.language,
        languages=room.languages,
        started_at=services.clock(),
        game=kind_of(room, word).start([room.words[word]], options),
    )
