"""Saved games. A game is stored as its start plus its events, and loads by replay."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from palpite.db.database import Database
from palpite.db.tables import events, games, room_games, rooms, seats
from palpite.features.play.models import Event, History, Mode, Placement, RoomOptions, SavedGame
from palpite.games.common import Guess, Status
from palpite.games.game import Game, Options
from palpite.games.registry import KIND_OF_PUZZLE, KINDS, puzzle_of
from palpite.i18n import Language
from palpite.web.queries import player_of
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word
from palpite.words.packed import PackedEntries

GUESS = "guess"
HINT = "hint "  # And then its level.
UNKNOWN = "unknown "  # And then the place of the secret.
_REMEMBERED_GAMES = 2000  # More than any built-in pool holds.
_BATCH = 500  # Databases limit the number of values in a query.


_NEWEST_FIRST = games.select().order_by(games.c.started_at.desc())
_PLACEMENTS = (
    sa.select(*room_games.c["game_id", "round", "word", "number", "total", "dealt_on", "risked"])
    .add_columns(*seats.c["name", "device_id", "active", "removed", "near_misses_count"])
    .add_columns(*rooms.c["code", "options", "words", "voided", "rounds", "closed_at", "closes_at"])
    .select_from(room_games.join(seats).join(rooms))
    .where(room_games.c.game_id.in_(sa.bindparam("ids")))
)
EVENTS = sa.select(*events.c["game_id", "turn", "type", "data"]).order_by(events.c.turn)
_EVENTS_OF = EVENTS.where(events.c.game_id.in_(sa.bindparam("ids")))


def add(database: Database, saved: SavedGame) -> None:
    """Nothing is added if the player already has a game of that day's puzzle."""
    with suppress(sa.exc.IntegrityError), database.transaction() as connection:
        insert(connection, saved)


def insert(connection: sa.Connection, saved: SavedGame) -> None:
    row = {name: value for name, value in vars(saved).items() if name in games.c}
    row |= start_columns(saved.game) | outcome(saved, saved.started_at)
    connection.execute(games.insert(), row)


def add_hint(database: Database, saved: SavedGame, level: int, now: datetime) -> None:
    taken = saved.hint_levels.index(level) + 1
    # The same hint on the same turn is stored once.
    with suppress(sa.exc.IntegrityError), database.transaction() as connection:
        connection.execute(events.insert(), _note(saved, f"{HINT}{level}", now))
        further = games.update().where(games.c.id == saved.id, games.c.hints < taken)
        connection.execute(further, {"hints": taken})


def set_unknown(
    database: Database, saved: SavedGame, place: int, is_unknown: bool, now: datetime
) -> None:
    with suppress(sa.exc.IntegrityError), database.transaction() as connection:
        if is_unknown:
            insert_unknown(connection, saved, place, now)
        else:
            mark = {"game_id": saved.id, "type": f"{UNKNOWN}{place}"}
            connection.execute(events.delete().filter_by(**mark))


def insert_unknown(connection: sa.Connection, saved: SavedGame, place: int, now: datetime) -> None:
    connection.execute(events.insert(), _note(saved, f"{UNKNOWN}{place}", now))


def _note(saved: SavedGame, kind: str, now: datetime) -> dict[str, object]:
    """An event that is not a guess."""
    return _row(saved, Event(len(saved.game.guesses), kind, {}, now))


def _last_guess(saved: SavedGame, now: datetime) -> dict[str, object]:
    *earlier, guess = saved.game.guesses
    return _row(saved, Event(len(earlier), GUESS, {guess.of: guess.text}, now))


def _row(saved: SavedGame, event: Event) -> dict[str, object]:
    return {"game_id": saved.id, **vars(event)}


def update_options(database: Database, saved: SavedGame) -> None:
    options = start_columns(saved.game)["options"]
    with database.transaction() as connection:
        connection.execute(games.update().filter_by(id=saved.id, turns=0), {"options": options})


def find(database: Database, game_id: str) -> SavedGame | None:
    return _first(database, id=game_id)


def find_daily(
    database: Database, player_id: str, puzzle: str, language: Language, day: date
) -> SavedGame | None:
    return _first(database, player_id=player_id, puzzle=puzzle, language=language, day=day)


def find_unfinished(
    database: Database, player_id: str, kind: str, modes: Sequence[Mode]
) -> SavedGame | None:
    """The player's latest game of this kind in one of these modes, unless it is over."""
    query = of_kind(player_id, kind).where(games.c.mode.in_(modes)).limit(1)
    with database.reading() as connection:
        rows = connection.execute(query).all()
        found = load(connection, [row for row in rows if row.status == Status.PLAYING])
    return found[0] if found else None


def events_of(database: Database, player_id: str) -> dict[str, list[Event]]:
    """By game."""
    query = events.select().join(games).where(games.c.player_id == player_id)
    by_game = defaultdict(list)
    with database.reading() as connection:
        for row in connection.execute(query.order_by(events.c.happened_at, events.c.turn)):
            by_game[row.game_id].append(Event(row.turn, row.type, row.data, row.happened_at))
    return by_game


def turns_of_hint(database: Database, game_id: str, level: int) -> Sequence[int]:
    query = sa.select(events.c.turn).filter_by(game_id=game_id, type=f"{HINT}{level}")
    with database.reading() as connection:
        return connection.scalars(query).all()


def all_of(database: Database, player_id: str) -> list[SavedGame]:
    return _select(database, player_id=player_id)


def words_dealt(database: Database, player_id: str, kind: str) -> list[str]:
    """The secrets of the player's games of this kind, oldest first."""
    query = of_kind(player_id, kind).with_only_columns(games.c.secrets).limit(_REMEMBERED_GAMES)
    with database.reading() as connection:
        dealt = connection.scalars(query).all()
    return [secret["word"] for game in reversed(dealt) for secret in game]


def load(connection: sa.Connection, rows: Sequence[Any]) -> list[SavedGame]:
    """The games of these rows, with their guesses applied."""
    batches = (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))
    return [saved for batch in batches for saved in _load_batch(connection, batch)]


def histories(rows: Iterable[Any]) -> dict[str, History]:
    """By game, from rows of `EVENTS`. A game with none has an empty one."""
    by_game: dict[str, History] = defaultdict(History)
    for game_id, turn, kind, data in rows:
        if kind == GUESS:
            ((of, text),) = data.items()
            by_game[game_id].guesses.append(Guess(of, text))
        elif kind.startswith(HINT):
            by_game[game_id].hint_turns.append(turn)
        elif kind.startswith(UNKNOWN):
            by_game[game_id].unknown.add(int(kind.removeprefix(UNKNOWN)))
    return by_game


def _load_batch(connection: sa.Connection, rows: Sequence[Any]) -> list[SavedGame]:
    history = histories(connection.execute(_EVENTS_OF, {"ids": [row.id for row in rows]}))
    rooms_of = _placements(connection, [row.id for row in rows if row.mode == "room"])
    return [
        _replay(row, history[row.id], rooms_of.get(row.id))
        for row in rows
        if row.mode != "room" or row.id in rooms_of  # Else its room was deleted just now.
    ]


def _placements(connection: sa.Connection, ids: list[str]) -> dict[str, Placement]:
    rows = connection.execute(_PLACEMENTS, {"ids": ids}) if ids else ()
    return {row.game_id: _placement(row) for row in rows}


def _placement(row: Any) -> Placement:
    entries = PackedEntries(row.words)
    entry = entries[row.word]
    return Placement(
        code=row.code,
        name=row.name,
        device_id=row.device_id if row.active else None,
        number=row.number,
        total=row.total,
        options=RoomOptions(**row.options),
        entry=entry,
        near_misses_count=row.near_misses_count,
        words=entries.words(),
        risked=row.risked,
        closed_at=row.closed_at,
        closes_at=row.closes_at,
        removed=row.removed,
        voided=row.word in row.voided or not same_word(row.dealt_on, entry.word),
        is_round_over=row.round < row.rounds,
    )


def _replay(row: Any, history: History, room: Placement | None) -> SavedGame:
    game = start_from_row(row)
    if room and not room.voided and row.status == Status.PLAYING:
        # It takes the teacher's latest hint and answers, on which no replay depends.
        secret = replace(room.entry, word=game.secrets[0].word)
        game = KINDS[game.kind].start([secret], game.options)
    for guess in history.guesses:
        game = game.apply(guess)
    return SavedGame(
        id=row.id,
        player_id=row.player_id,
        mode=row.mode,
        language=row.language,
        day=row.day,
        source=row.source,
        list_id=row.list_id,
        languages=row.languages,
        asked_length=row.asked_length,
        hints=row.hints,
        hinted_at=history.hinted_at,
        unknown=frozenset(history.unknown),
        started_at=row.started_at,
        game=game,
        room=room,
    )


def outcome(saved: SavedGame, now: datetime) -> dict[str, object]:
    game = saved.game
    return {
        "mode": saved.mode,  # A daily game that ends late becomes an archive game.
        "status": game.status,
        "turns": len(game.guesses),
        "errors": game.errors,
        "tries_left": game.tries_left,
        "score": game.score,
        "moved_at": now,
    }


def of_kind(player_id: str, kind: str) -> sa.Select[Any]:
    """The newest first."""
    puzzles = [puzzle.name for puzzle in KINDS[kind].puzzles]
    return _NEWEST_FIRST.where(games.c.player_id == player_id, games.c.puzzle.in_(puzzles))


def _first(database: Database, **equal: object) -> SavedGame | None:
    found = _select(database, **equal)
    return found[0] if found else None


def _select(database: Database, **equal: object) -> list[SavedGame]:
    with database.reading() as connection:
        return load(connection, connection.execute(_NEWEST_FIRST.filter_by(**equal)).all())


class LockedGames:
    """Games whose rows are locked, so that nobody else can move in them meanwhile."""

    def __init__(self, connection: sa.Connection, ids: Collection[str]) -> None:
        self._connection = connection
        # In order of id, so that two servers never each lock a game that the other wants.
        query = games.select().where(games.c.id.in_(ids)).order_by(games.c.id).with_for_update()
        rows = connection.execute(query).all()
        self._games = {saved.id: saved for saved in load(connection, rows)}
        self.appended: list[SavedGame] = []
        self.attempts: list[dict[str, object]] = []

    def find(self, sender_id: str, game_id: str) -> SavedGame | None:
        """A room's game is for the device that holds its seat, and any other is for its player."""
        saved = self._games.get(game_id)
        if saved is None:
            return None
        if saved.room:
            return saved if saved.room.device_id == sender_id else None
        is_own = saved.player_id == player_of(self._connection, sender_id)
        return saved if is_own else None

    def append_guess(self, saved: SavedGame) -> None:
        """Store the newest guess of `saved`. The events' key allows one for each game and turn."""
        self._games[saved.id] = saved
        self.appended.append(saved)

    def record_attempt(self, saved: SavedGame, room: Placement, status: Status) -> None:
        """Store a room game's `risked`, and its `status` as `Attempt` has it."""
        self._games[saved.id] = replace(saved, room=room)
        self.attempts.append({"id": saved.id, "status": status, "risked": room.risked})


@contextmanager
def lock_for_moves(
    database: Database, ids: Collection[str], now: datetime
) -> Iterator[LockedGames]:
    """The guesses appended in the block are durable once it ends."""
    with database.transaction() as connection:
        locked = LockedGames(connection, ids)
        yield locked
        if moved := locked.appended:
            connection.execute(events.insert(), [_last_guess(saved, now) for saved in moved])
            outcomes = [{"game_id": saved.id, **outcome(saved, now)} for saved in moved]
            statement = games.update().where(games.c.id == sa.bindparam("game_id"))
            connection.execute(statement, outcomes)
        if locked.attempts:
            statement = room_games.update().where(room_games.c.game_id == sa.bindparam("id"))
            connection.execute(statement, locked.attempts)


def start_columns(game: Game) -> dict[str, object]:
    """A game's start is the same three columns in a game, a daily word and a challenge."""
    return {
        "puzzle": puzzle_of(game).name,
        "secrets": [asdict(secret) for secret in game.secrets],
        "options": vars(game.options),
    }


def start_from_row(row: Any) -> Game:
    return KIND_OF_PUZZLE[row.puzzle].start(secrets_of(row), Options(**row.options))


def secrets_of(row: Any) -> list[Entry]:
    """JSON has no tuples, and the first release's games have no `also`."""
    return [Entry(**{**secret, "also": tuple(secret.get("also", ()))}) for secret in row.secrets]
