"""What each student did with each of their words."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import events, games, room_games, rooms, seats
from palpite.features.classrooms.models import Attempt, Room, Whereabouts
from palpite.features.classrooms.queries import seat_progress
from palpite.features.classrooms.queries.rooms import require
from palpite.features.play.models import SavedGame
from palpite.features.play.queries import games as saved_games
from palpite.features.play.queries.games import GUESS


def of_seats(database: Database, seat_ids: Collection[str]) -> dict[str, list[Attempt]]:
    """By seat. One that has none gives an empty list."""
    query = sa.select(*room_games.c[Attempt._fields]).where(room_games.c.seat_id.in_(seat_ids))
    by_seat = defaultdict(list)
    with database.reading() as connection:
        for row in connection.execute(query).all():
            attempt = Attempt(*row)
            by_seat[attempt.seat_id].append(attempt)
    return by_seat


def words_guessed(database: Database, seat_ids: Collection[str]) -> dict[str, list[str]]:
    """By game, in order. Single letters are left out."""
    guessed = events.c.data["word"].as_string()
    query = (
        sa.select(events.c.game_id, guessed)
        .join_from(room_games, events, events.c.game_id == room_games.c.game_id)
        .where(room_games.c.seat_id.in_(seat_ids), events.c.type == GUESS)
        .where(guessed.is_not(None))
    )
    by_game = defaultdict(list)
    with database.reading() as connection:
        for game_id, word in connection.execute(query.order_by(events.c.turn)):
            by_game[game_id].append(word)
    return by_game


def add_game(
    database: Database, new: SavedGame, room: Room, place: Whereabouts, has_recall: bool
) -> str | None:
    """The id of the seat's game at that place: `new`, unless another request has just dealt it.

    None if the room has changed since it was read, or the seat is gone.
    """
    row = {"seat_id": new.player_id, "round": place.round, "word": place.word}
    edition = sa.select(rooms.c.edition).join(seats).where(seats.c.id == new.player_id)
    with database.transaction(lock=f"room {room.code}") as connection:
        if connection.scalar(edition) != room.edition:
            return None
        if game_id := connection.scalar(sa.select(room_games.c.game_id).filter_by(**row)):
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
        seat_progress.write(connection, new.player_id, place, new.started_at)
    return new.id


def add_recall(
    database: Database,
    room: Room,
    game_id: str,
    typed: str,
    shared_questions: Mapping[str, str],
    now: datetime,
) -> None:
    """Not if the round has just ended, nor a second answer, which the events' key refuses.

    `shared_questions` has the question for each game that it fitted, if it fitted several.
    """
    turn = sa.select(games.c.turns).filter_by(id=game_id).scalar_subquery()
    event = events.insert().values(
        game_id=game_id, turn=turn, type="recall", data={"word": typed}, happened_at=now
    )
    with suppress(sa.exc.IntegrityError), database.transaction(f"room {room.code}") as connection:
        latest = require(connection, room.code)
        if latest.rounds == room.rounds and not latest.is_closed(now):
            connection.execute(event)
            connection.execute(room_games.update().filter_by(game_id=game_id), {"typed": typed})
            for fitting, question in shared_questions.items():
                unnoted = room_games.update().filter_by(game_id=fitting, shared_question=None)
                connection.execute(unnoted.values(shared_question=question))
