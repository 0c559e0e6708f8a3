"""Rooms, their teachers, and changes to their words."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import (
    devices,
    games,
    replies,
    room_games,
    rooms,
    seat_progress,
    seats,
    teachers,
)
from palpite.errors import NotFound
from palpite.features.classrooms.models import Room, RoomSummary
from palpite.features.play.models import RoomOptions
from palpite.i18n import _
from palpite.words.equivalents import same_word
from palpite.words.packed import PackedEntries

STUDENT_COUNT = (
    sa.select(sa.func.count())
    .where(seats.c.room_code == rooms.c.code, ~seats.c.removed)
    .scalar_subquery()
    .label("students")
)
_ROOM = rooms.select().where(rooms.c.code == sa.bindparam("code"))
_REVISE = (
    rooms.update().where(rooms.c.code == sa.bindparam("room")).values(revision=rooms.c.revision + 1)
)


class NoSuchRoom(NotFound):
    """A person who asked for its page is shown the form for a code."""


def no_such_room() -> NoSuchRoom:
    return NoSuchRoom("no_such_room", _("There is no room with this code."))


def add(database: Database, room: Room) -> bool:
    """False if its code is taken."""
    stored = {"words": PackedEntries.pack(room.words), "options": asdict(room.options)}
    try:
        with database.transaction() as connection:
            connection.execute(rooms.insert(), vars(room) | stored)
    except sa.exc.IntegrityError:
        return False
    return True


def find(database: Database, code: str) -> Room | None:
    with database.reading() as connection:
        row = connection.execute(_ROOM, {"code": code}).first()
    return _from_row(row) if row else None


def newest_first(database: Database) -> list[tuple[Room, int]]:
    """Every room, with its number of students."""
    query = rooms.select().add_columns(STUDENT_COUNT).order_by(rooms.c.made_at.desc())
    with database.reading() as connection:
        return [(_from_row(row), row.students) for row in connection.execute(query)]


def of_class(database: Database, class_id: str) -> list[Room]:
    """The oldest first."""
    query = rooms.select().filter_by(class_id=class_id).order_by(rooms.c.made_at)
    with database.reading() as connection:
        return [_from_row(row) for row in connection.execute(query)]


def update(database: Database, code: str, **changes: object) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        revise(connection, code, **changes)


def start_round(database: Database, code: str, round_: int, **changes: object) -> None:
    with database.transaction(lock=f"room {code}") as connection:
        revise(connection, code, rounds=round_, **changes)
        start_edition(connection, code)


def revise(connection: sa.Connection, code: str, **changes: object) -> None:
    """Even with no changes, this tells the room's live pages that something is new."""
    if connection.execute(_REVISE, {"room": code, **changes}).rowcount == 0:
        raise no_such_room()


def start_edition(connection: sa.Connection, code: str) -> None:
    """Whatever was worked out from the room as it stood is out of date."""
    connection.execute(rooms.update().filter_by(code=code).values(edition=rooms.c.edition + 1))
    its_seats = sa.select(seats.c.id).filter_by(room_code=code)
    connection.execute(seat_progress.delete().where(seat_progress.c.seat_id.in_(its_seats)))


def require(connection: sa.Connection, code: str) -> Room:
    row = connection.execute(_ROOM, {"code": code}).first()
    if row is None:
        raise no_such_room()
    return _from_row(row)


def delete(database: Database, code: str) -> None:
    """A seat's games at a time, so that other rooms' moves get in between."""
    with database.reading() as connection:
        seat_ids = connection.scalars(sa.select(seats.c.id).filter_by(room_code=code)).all()
    for seat_id in seat_ids:
        with database.transaction(lock=f"room {code}") as connection:
            _delete_games(connection, seats.c.id == seat_id)
    with database.transaction(lock=f"room {code}") as connection:
        _delete_games(connection, seats.c.room_code == code)  # Any that were dealt meanwhile.
        # A reply that is kept for a retry may hold a student's name.
        students = sa.select(seats.c.device_id).filter_by(room_code=code)
        linked_to = sa.select(devices.c.player_id).where(devices.c.id.in_(students))
        connection.execute(
            replies.delete().where(replies.c.player_id.in_(students.union(linked_to)))
        )
        connection.execute(seats.delete().filter_by(room_code=code))
        connection.execute(rooms.delete().filter_by(code=code))


def _delete_games(connection: sa.Connection, of_seats: sa.ColumnElement[bool]) -> None:
    played = sa.select(room_games.c.game_id).join(seats).where(of_seats)
    connection.execute(games.delete().where(games.c.id.in_(played)))


def _from_row(row: Any) -> Room:
    """The row may have other columns after the room's."""
    columns: dict[str, Any] = dict(zip(rooms.c.keys(), row, strict=False))
    columns |= {"words": PackedEntries(row.words), "options": RoomOptions(**row.options)}
    return Room(**columns)


def add_teacher(database: Database, player_id: str, room: Room) -> None:
    row = {"player_id": player_id, "room_code": room.code}
    with database.transaction(lock=f"room {room.code}") as connection:
        require(connection, room.code)  # It may have been deleted just now.
        connection.execute(teachers.delete().filter_by(**row))
        connection.execute(teachers.insert(), {**row, "token_digest": room.token_digest})


def remove_teacher(database: Database, player_id: str, code: str) -> None:
    with database.transaction() as connection:
        connection.execute(teachers.delete().filter_by(player_id=player_id, room_code=code))


def teaches(database: Database, player_id: str, room: Room) -> bool:
    query = sa.select(teachers.c.token_digest).filter_by(player_id=player_id, room_code=room.code)
    with database.reading() as connection:
        return room.token_digest in connection.scalars(query).all()


def taught_by(database: Database, player_id: str) -> list[RoomSummary]:
    """The newest first."""
    kind = rooms.c.options["kind"].as_string().label("kind")
    query = sa.select(*rooms.c["code", "title", "class_id", "made_at"], kind, STUDENT_COUNT)
    query = query.where(_is_taught_by(player_id)).order_by(rooms.c.made_at.desc())
    with database.reading() as connection:
        return [RoomSummary(**row) for row in connection.execute(query).mappings()]


def _is_taught_by(player_id: str) -> sa.ColumnElement[bool]:
    keys = sa.select(*teachers.c["room_code", "token_digest"]).filter_by(player_id=player_id)
    return sa.tuple_(rooms.c.code, rooms.c.token_digest).in_(keys)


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
        room = change(require(connection, code))
        revise(
            connection,
            code,
            words=PackedEntries.pack(room.words),
            voided=room.voided,
            former_forms=room.former_forms,
            words_at_end=room.words_at_end,
        )
        start_edition(connection, code)
        if room.rounds > 1 or room.is_being_graded(now):
            _cancel_questions_with_no_hint(connection, room)
        for answer in answers_judged:
            _drop_old_marks(connection, code, word, answer)


def resume_graded_round(database: Database, code: str) -> None:
    """What was changed while it was closed now reaches the students who have not finished."""
    with database.transaction(lock=f"room {code}") as connection:
        revise(connection, code, words_at_end={})
        start_edition(connection, code)
        _cancel_questions_with_no_hint(connection, require(connection, code))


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
