"""A teacher's decisions about a room's words."""

from collections.abc import Callable, Collection
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import room_games, seats
from palpite.features.classrooms.models import Room
from palpite.features.classrooms.queries import rooms
from palpite.words.equivalents import same_word
from palpite.words.packed import PackedEntries


def change_word(
    database: Database,
    code: str,
    word: int,
    change: Callable[[Room], Room],
    answers_judged: Collection[str],
    now: datetime,
) -> None:
    """Store the words that `change` gives the room, while it holds still."""
    with database.transaction(lock=f"room {code}") as connection:
        room = change(rooms.require(connection, code))
        rooms.revise(
            connection,
            code,
            words=PackedEntries.pack(room.words),
            voided=room.voided,
            former_forms=room.former_forms,
            words_at_end=room.words_at_end,
        )
        rooms.start_edition(connection, code)
        if room.rounds > 1 or room.is_being_graded(now):
            _cancel_questions_with_no_hint(connection, room)
        for answer in answers_judged:
            _drop_old_marks(connection, code, word, answer)


def resume_graded_round(database: Database, code: str) -> None:
    """What was changed while it was closed now reaches the students who have not finished."""
    with database.transaction(lock=f"room {code}") as connection:
        rooms.revise(connection, code, words_at_end={})
        rooms.start_edition(connection, code)
        _cancel_questions_with_no_hint(connection, rooms.require(connection, code))


def _cancel_questions_with_no_hint(connection: sa.Connection, room: Room) -> None:
    """For good, or a later hint would cost those who finished meanwhile half of the word."""
    places = [place for place, entry in enumerate(room.words) if not entry.clue]
    its_seats = sa.select(seats.c.id).filter_by(room_code=room.code)
    unanswered = room_games.update().filter_by(round=room.rounds, has_recall=True, typed=None)
    cancelled = unanswered.where(room_games.c.seat_id.in_(its_seats), room_games.c.word.in_(places))
    connection.execute(cancelled.values(has_recall=False))


def _drop_old_marks(connection: sa.Connection, code: str, word: int, answer: str) -> None:
    """The teacher's word on an answer outranks the mark that it came with."""
    has_one = room_games.c.old_won.is_not(None) | room_games.c.old_recalled.is_not(None)
    query = room_games.select().join(seats).filter_by(room_code=code)
    for row in connection.execute(query.where(room_games.c.word == word, has_one)).all():
        update = room_games.update().filter_by(game_id=row.game_id)
        if any(same_word(answer, risked) for risked in row.risked):
            connection.execute(update, {"old_won": None})
        if same_word(answer, row.typed or ""):
            connection.execute(update, {"old_recalled": None})
