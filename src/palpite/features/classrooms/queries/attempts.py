"""What each student did with each of their words, and how far they have got.

A seat's progress is a cache of its attempts, in one row, so a live page costs the same all lesson.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import Moment, events, games, room_games, rooms, seat_progress, seats
from palpite.features.classrooms.models import Attempt, LiveProgress, Room, SeatProgress
from palpite.features.classrooms.queries.rooms import require
from palpite.features.play.models import SavedGame
from palpite.features.play.queries import games as saved_games
from palpite.features.play.queries.games import GUESS
from palpite.games.common import Status

_ACTIVE_AT = sa.case(
    (games.c.moved_at > seat_progress.c.active_at, games.c.moved_at),
    else_=seat_progress.c.active_at,
)
_LIVE_PROGRESS = (
    sa.select(seats.c.id, seat_progress.c.details, games.c.status, games.c.tries_left, _ACTIVE_AT)
    .select_from(seats.join(seat_progress).outerjoin(games, games.c.id == seat_progress.c.game_id))
    .where(seats.c.room_code == sa.bindparam("code"))
)
_IS_IDLE = sa.bindparam("idle_since", type_=Moment) >= _ACTIVE_AT
_FINGERPRINT = _LIVE_PROGRESS.with_only_columns(
    sa.func.count(),
    sa.func.count(games.c.id),
    sa.func.max(seat_progress.c.active_at),
    sa.func.count().filter(games.c.status == Status.PLAYING),
    sa.func.count().filter(games.c.tries_left == 1),
    sa.func.count().filter(_IS_IDLE),
    sa.func.max(_ACTIVE_AT).filter(_IS_IDLE),  # One may wake just as another dozes off.
)
_UPDATE_PROGRESS = seat_progress.update().where(seat_progress.c.seat_id == sa.bindparam("seat"))

_GAME_AT = sa.select(room_games.c.game_id).filter_by(
    seat_id=sa.bindparam("seat_id"), round=sa.bindparam("round"), word=sa.bindparam("word")
)
_EDITION_AND_GAME = (
    sa.select(rooms.c.edition, _GAME_AT.scalar_subquery())
    .join_from(rooms, seats)
    .where(seats.c.id == sa.bindparam("seat_id"))
)

_GAME_IN_PLAY = sa.case((room_games.c.status == Status.PLAYING, room_games.c.game_id))
_COLUMNS = {**room_games.c, "game_in_play": _GAME_IN_PLAY.label("game_in_play")}
_FACTS = [_COLUMNS[name] for name in Attempt._fields]
_ATTEMPTS = (
    sa.select(sa.func.aggregate_strings(room_games.c.seat_id, " "), *_FACTS)
    .where(room_games.c.seat_id.in_(sa.bindparam("seat_ids")))
    .group_by(*_FACTS)
    .order_by(*_FACTS)
)


def of_seats(database: Database, seat_ids: list[str]) -> list[tuple[Attempt, list[str]]]:
    """Each different attempt, by round and word, with those of the seats that made it."""
    with database.reading() as connection:
        rows = connection.execute(_ATTEMPTS, {"seat_ids": seat_ids}).all()
    return [(Attempt(*facts), made_by.split()) for made_by, *facts in rows]


def words_guessed(
    database: Database, seat_ids: Collection[str]
) -> dict[tuple[str, int, int], list[str]]:
    """By seat, round and word, in order. Single letters are left out."""
    guessed = events.c.data["word"].as_string()
    query = (
        sa.select(room_games.c.seat_id, room_games.c.round, room_games.c.word, guessed)
        .join_from(room_games, events, events.c.game_id == room_games.c.game_id)
        .where(room_games.c.seat_id.in_(seat_ids), events.c.type == GUESS)
        .where(guessed.is_not(None))
    )
    by_attempt = defaultdict(list)
    with database.reading() as connection:
        for seat_id, round_, place, word in connection.execute(query.order_by(events.c.turn)):
            by_attempt[seat_id, round_, place].append(word)
    return by_attempt


def add_game(
    database: Database, new: SavedGame, room: Room, place: SeatProgress, has_recall: bool
) -> str | None:
    """The id of the seat's game at that place: `new`, unless another request has just dealt it.

    None if the room has changed since it was read, or the seat is gone.
    """
    row = {"seat_id": new.player_id, "round": place.round, "word": place.word}
    with database.transaction(lock=f"room {room.code}") as connection:
        edition, game_id = connection.execute(_EDITION_AND_GAME, row).first() or (None, None)
        if edition != room.edition:
            return None
        if game_id:
            return str(game_id)
        saved_games.insert(connection, new)
        dealt = {
            "game_id": new.id,
            "number": place.number,
            "total": place.total,
            "dealt_on": new.game.secrets[0].word,
            "has_recall": has_recall,
        }
        connection.execute(room_games.insert(), row | dealt)
        _write_progress(connection, new.player_id, place, new.started_at)
    return new.id


def add_recall(
    database: Database,
    room: Room,
    seat_id: str,
    word: int,
    typed: str,
    shared_questions: Mapping[int, str],
    now: datetime,
) -> None:
    """Not if the round has just ended, nor a second answer, which the events' key refuses.

    `shared_questions` has the question for each word that it fitted, if it fitted several.
    """
    this_round = {"seat_id": seat_id, "round": room.rounds}
    game_id = sa.select(room_games.c.game_id).filter_by(**this_round, word=word).scalar_subquery()
    turn = sa.select(games.c.turns).filter_by(id=game_id).scalar_subquery()
    event = events.insert().values(
        game_id=game_id, turn=turn, type="recall", data={"word": typed}, happened_at=now
    )
    update = room_games.update().filter_by(**this_round)
    with _locked(database, room) as connection:
        latest = require(connection, room.code)
        if latest.rounds == room.rounds and not latest.is_closed(now):
            connection.execute(event)
            connection.execute(update.filter_by(word=word), {"typed": typed})
            for fitting, question in shared_questions.items():
                unnoted = update.filter_by(word=fitting, shared_question=None)
                connection.execute(unnoted.values(shared_question=question))


def _write_progress(
    connection: sa.Connection, seat_id: str, place: SeatProgress, now: datetime
) -> None:
    """The caller holds the room's lock."""
    row = {"game_id": place.game_id, "details": vars(place), "active_at": now}
    if connection.execute(_UPDATE_PROGRESS, {"seat": seat_id, **row}).rowcount == 0:
        connection.execute(seat_progress.insert(), {"seat_id": seat_id, **row})


def save_progress(
    database: Database, room: Room, seat_id: str, place: SeatProgress, now: datetime
) -> None:
    with _locked(database, room) as connection:
        if _is_current(connection, room):
            _write_progress(connection, seat_id, place, now)
        else:
            connection.execute(seat_progress.delete().filter_by(seat_id=seat_id))


def fill_in_progress(
    database: Database, room: Room, places: Mapping[str, SeatProgress], now: datetime
) -> None:
    """By seat. A row that a student's own step has written meanwhile is newer, and stays."""
    with _locked(database, room) as connection:
        if not _is_current(connection, room):
            return
        sightings = _live_progress(connection, room.code)
        for seat_id, place in places.items():
            seen = sightings.get(seat_id)
            if seen is None or seen.is_outdated:
                _write_progress(connection, seat_id, place, seen.active_at if seen else now)


def live_progress(database: Database, code: str) -> dict[str, LiveProgress]:
    """By seat."""
    with database.reading() as connection:
        return _live_progress(connection, code)


def fingerprint(database: Database, code: str, idle_since: datetime) -> tuple[object, ...]:
    """It changes when a student takes a step, ends a game, is on their last try or is idle."""
    with database.reading() as connection:
        found = connection.execute(_FINGERPRINT, {"code": code, "idle_since": idle_since})
        return tuple(found.one())


def _live_progress(connection: sa.Connection, code: str) -> dict[str, LiveProgress]:
    rows = connection.execute(_LIVE_PROGRESS, {"code": code})
    return {
        seat_id: LiveProgress(
            seat_progress=SeatProgress(**details), status=status, tries_left=tries, active_at=at
        )
        for seat_id, details, status, tries, at in rows
    }


@contextmanager
def _locked(database: Database, room: Room) -> Iterator[sa.Connection]:
    """Nothing is written if a seat was deleted just now."""
    with (
        suppress(sa.exc.IntegrityError),
        database.transaction(lock=f"room {room.code}") as connection,
    ):
        yield connection


def _is_current(connection: sa.Connection, room: Room) -> bool:
    edition: int | None = connection.scalar(sa.select(rooms.c.edition).filter_by(code=room.code))
    return edition == room.edition
