"""The recall step: a word from its hint alone."""

from collections.abc import Sequence

from palpite.features.classrooms import grades, progress
from palpite.features.classrooms.grades import Mark
from palpite.features.classrooms.login import Visit
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import attempts
from palpite.features.play.moves import require_room_access
from palpite.web.services import Services
from palpite.words.entry import Entry
from palpite.words.letters import fold, show
from palpite.words.near_misses import likeness


def question(room: Room, word: int) -> str:
    """The hint alone, unless other words share it, as a topic is shared."""
    entry = room.words[word]
    alike = {fold(other.word) for other in room.words if _hint_of(other) == _hint_of(entry)}
    asked = str(entry.safe_clue)
    return f"{asked} ({fold(entry.word)[0]}…)" if len(alike) > 1 else asked


def answer(
    services: Services, visit: Visit, round_: int, number: int, typed: str, asked: str | None = None
) -> None:
    """Answer the question `number` of a round. An answer sent again changes nothing.

    `asked` is the question that was shown, in case the teacher has changed the words since.
    """
    room, seat, now = visit.room, visit.seated, services.clock()
    require_room_access(closed=room.is_closed(now), removed=seat.removed)
    made = grades.marks_of_seat(services, room, seat)
    dealt = progress.in_this_round(room, made)
    if (round_, number) != (room.rounds, progress.questions_answered(dealt.values()) + 1):
        return
    word = _word_asked(room, seat.id, made, asked)
    if word is None:
        return
    fitting = [mark for mark in dealt.values() if _share_a_question(room, mark, dealt[word])]
    kept_with = _where_to_keep(room, typed, dealt[word], fitting).attempt.word
    key = _question_key(room, word)
    shared = {mark.attempt.word: key for mark in fitting} if len(fitting) > 1 else {}
    attempts.add_recall(services.database, room, seat.id, kept_with, show(typed), shared, now)
    made = grades.marks_of_seat(services, room, seat)
    place = progress.seat_progress_of(progress.next_step(room, seat.id, made), made)
    attempts.save_progress(services.database, room, seat.id, place, now)


def _word_asked(room: Room, seat_id: str, made: Sequence[Mark], asked: str | None) -> int | None:
    due = progress.next_step(room, seat_id, made)
    if due and due.task == "recall" and asked in (None, question(room, due.word)):
        return due.word
    # A word that counts again may have come before the one on the student's screen.
    for word, mark in progress.in_this_round(room, made).items():
        if asked and mark.is_over and mark.awaits_recall and asked == question(room, word):
            return word
    return None


def _share_a_question(room: Room, one: Mark, other: Mark) -> bool:
    if not (one.is_over and one.has_recall):
        return False
    if one.attempt.shared_question and one.attempt.shared_question == other.attempt.shared_question:
        return True
    return _question_key(room, one.attempt.word) == _question_key(room, other.attempt.word)


def _where_to_keep(room: Room, typed: str, due: Mark, fitting: Sequence[Mark]) -> Mark:
    """An answer is kept with the word that it is most like, where the teacher may accept it."""

    def may_keep(mark: Mark) -> bool:
        is_spare = not mark.counts and mark.typed is None  # Or a wrong answer would cost nothing.
        is_right = room.words[mark.attempt.word].answers_to(typed)
        return mark.attempt.typed is None and (is_right or not is_spare)

    free = filter(may_keep, [due, *fitting])
    return max(free, key=lambda mark: likeness(room.words[mark.attempt.word], typed))


def _hint_of(entry: Entry) -> str:
    return (entry.clue or "").casefold()


def _question_key(room: Room, word: int) -> str:
    """It is the same for all words that one question fits."""
    entry = room.words[word]
    return fold(entry.word)[0] + _hint_of(entry)
