"""A teacher's changes to a room's words, and the marks that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from typing import Any

import sqlalchemy as sa

from palpite.games.common import Status
from palpite.records import Room
from palpite.store import rooms, starts, whereabouts
from palpite.store.database import Database
from palpite.store.tables import games, room_games, seats
from palpite.words.entry import Entry
from palpite.words.equivalents import same_word
from palpite.words.packed import PackedEntries

_MOST_ANSWERS = 3000

_DEALT = sa.select(games.c.id, games.c.secrets).select_from(seats.join(room_games).join(games))
_LOST_ON_A_WORD = (
    sa.select(room_games.c.game_id, room_games.c.word, room_games.c.lost_on.label("typed"))
    .select_from(seats.join(room_games))
    .where(room_games.c.lost_on.is_not(None))
)
_RECALL_ANSWERS = (
    sa.select(*room_games.c["game_id", "word", "typed"])
    .select_from(seats.join(room_games))
    .where(room_games.c.typed != "")
)


def wrong_answers(
    database: Database, code: str, risked_in: Collection[int]
) -> dict[int, Counter[str]]:
    """By word, what was typed for it in the recall step, or risked in a game of `risked_in`."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    with database.reading() as connection:
        for query in (
            _RECALL_ANSWERS.where(room_games.c.recalled.is_(False)),
            _LOST_ON_A_WORD.where(room_games.c.word.in_(risked_in), ~room_games.c.accepted),
        ):
            answers = _counting_in(query, code).where(~seats.c.removed).subquery()
            key = answers.c["word", "typed"]
            commonest = sa.select(*key, sa.func.count().label("students")).group_by(*key)
            commonest = commonest.order_by(sa.func.count().desc()).limit(_MOST_ANSWERS)
            for row in connection.execute(commonest):
                counts[row.word][row.typed] += row.students
    return counts


def change_word(
    database: Database,
    code: str,
    word: int,
    change: Callable[[Entry], Entry],
    voided: bool | None,
    is_risked: bool,
) -> None:
    """`is_risked` if a whole word that loses its game is an answer, as it is in Forca."""
    with database.transaction(lock=f"room {code}") as connection:
        room = rooms.require(connection, code)
        words = list(room.words)
        before, words[word] = words[word], change(words[word])
        if not same_word(before.word, words[word].word):
            _void_games_on_other_words(connection, code, word, words[word])
        elif before.also != words[word].also:
            _mark_again(connection, _RECALL_ANSWERS, "recalled", room, word, words[word])
            if is_risked:
                _mark_again(connection, _LOST_ON_A_WORD, "accepted", room, word, words[word])
        _correct_games_in_play(connection, code, word, words[word])
        voided_words = set(room.voided)
        if voided is not None:
            voided_words = (voided_words | {word}) if voided else (voided_words - {word})
        changes = {"words": PackedEntries.pack(words), "voided": sorted(voided_words)}
        rooms.revise(connection, code, edition=room.edition + 1, **changes)
        whereabouts.forget(connection, code)


def _counting_in(query: sa.Select[Any], code: str) -> sa.Select[Any]:
    return query.where(seats.c.room_code == code, ~room_games.c.voided)


def _void_games_on_other_words(connection: sa.Connection, code: str, word: int, new: Entry) -> None:
    """Those that were dealt on `new` count again, so a mistaken correction can be undone."""
    dealt = _DEALT.where(seats.c.room_code == code, room_games.c.word == word)
    for row in connection.execute(dealt).all():
        is_on_another = not same_word(starts.secrets_of(row)[0].word, new.word)
        connection.execute(room_games.update().filter_by(game_id=row.id), {"voided": is_on_another})


def _correct_games_in_play(connection: sa.Connection, code: str, word: int, new: Entry) -> None:
    """Each has its own copy of the entry. No replay depends on its hint or its other answers."""
    dealt = _counting_in(_DEALT, code).where(room_games.c.word == word)
    for row in connection.execute(dealt.where(games.c.status == Status.PLAYING)).all():
        secret = {**row.secrets[0], "hint": new.hint, "also": new.also}
        connection.execute(games.update().filter_by(id=row.id), {"secrets": [secret]})


def _mark_again(
    connection: sa.Connection, answers: sa.Select[Any], mark: str, room: Room, word: int, new: Entry
) -> None:
    query = _counting_in(answers, room.code).where(room_games.c.word == word)
    for row in connection.execute(query).all():
        marked = room_games.update().filter_by(game_id=row.game_id)
        connection.execute(marked, {mark: new.answers_to(row.typed)})
