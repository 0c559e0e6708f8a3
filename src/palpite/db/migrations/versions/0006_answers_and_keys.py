"""What students typed in place of their marks, seats that belong to a device, teachers' keys."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from palpite.words.equivalents import same_word

revision = "0006"
down_revision = "0005"

_KEPT = ["seat_id", "round", "word", "game_id", "number", "total", "status", "typed"]
_old = sa.table(
    "old_room_games",
    *map(sa.column, [*_KEPT, "lost_on"]),
    sa.column("recalled", sa.Boolean),
    sa.column("accepted", sa.Boolean),
)
_rooms = sa.table("rooms", sa.column("code"), sa.column("words"), sa.column("options", sa.JSON))
_seats = sa.table("seats", *map(sa.column, ["id", "room_code", "active", "taken_back"]))
_games = sa.table("games", *map(sa.column, ["id", "puzzle"]), sa.column("secrets", sa.JSON))


def upgrade() -> None:
    # SQLite changes `seats` by making it anew, which it refuses while rows refer to it.
    op.execute("CREATE TABLE old_room_games AS SELECT * FROM room_games")
    op.drop_table("room_games")
    op.execute("DELETE FROM whereabouts")
    _tie_seats_to_devices()
    _fill_room_games(_create_room_games())
    op.drop_table("old_room_games")
    _give_games_to_their_seats()
    _name_each_games_list()
    for name in ("former_forms", "words_at_end"):
        op.add_column("rooms", sa.Column(name, sa.JSON, nullable=False, server_default="{}"))
    op.create_table(
        "teacher_keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player_id", sa.String(32), nullable=False, index=True),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _tie_seats_to_devices() -> None:
    """Whoever took a seat back with no teacher's word must now ask for it."""
    op.execute(_seats.update().where(_seats.c.taken_back).values(active=False))
    with op.batch_alter_table("seats") as seats:
        seats.drop_index("ix_seats_player_id")
        seats.drop_column("player_id")
        seats.drop_column("taken_back")
        seats.add_column(_flag("near_misses_count"))
        seats.add_column(_flag("practice_only"))
        seats.create_index("ix_seats_device_id", ["device_id"])
    with op.batch_alter_table("claims") as claims:
        claims.drop_index("ix_claims_player_id")
        claims.drop_column("player_id")
        claims.add_column(_flag("renames"))


def _create_room_games() -> sa.Table:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return op.create_table(
        "room_games",
        sa.Column("seat_id", sa.String(32), sa.ForeignKey("seats.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("word", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.String(32), game, nullable=False, unique=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("dealt_on", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False, server_default="playing"),
        sa.Column("risked", sa.Text, nullable=False, server_default=""),
        _flag("has_recall"),
        sa.Column("typed", sa.Text),
        sa.Column("shared_question", sa.Text),
        sa.Column("old_won", sa.Boolean),
        sa.Column("old_recalled", sa.Boolean),
    )


def _fill_room_games(room_games: sa.Table) -> None:
    connection = op.get_bind()
    op.create_index("old_games_of_seat", "old_room_games", ["seat_id"])
    played = sa.select(_old, _games.c.puzzle, _games.c.secrets).where(_games.c.id == _old.c.game_id)
    for room in connection.execute(_rooms.select()).all():
        entries = [line.split("\t") for line in room.words.split("\n")]
        its_seats = sa.select(_seats.c.id).where(_seats.c.room_code == room.code)
        for seat_id in connection.scalars(its_seats).all():
            rows = connection.execute(played.where(_old.c.seat_id == seat_id)).all()
            new = [_facts(row, entries[row.word], room.options.get("recall")) for row in rows]
            if new:
                connection.execute(room_games.insert(), new)


def _facts(row: Any, entry: list[str], room_has_recall: bool) -> dict[str, object]:
    """A stored mark is kept only where these give another, so that no grade changes."""
    word, hint, topic, *also = entry
    dealt_on = row.secrets[0]["word"]
    risked = (row.lost_on or "") if row.puzzle == "forca" else ""

    def if_it_differs(mark: bool | None, typed: str | None) -> bool | None:
        forms = [word, *also] if same_word(dealt_on, word) else [dealt_on]
        is_right = bool(typed) and any(same_word(typed or "", form) for form in forms)
        return None if mark == is_right else mark

    return {
        **{name: getattr(row, name) for name in _KEPT},
        "dealt_on": dealt_on,
        "risked": risked,
        "has_recall": bool(room_has_recall and (hint or topic)),
        "typed": None if row.recalled is None else row.typed or "",
        "old_won": if_it_differs(row.accepted, risked),
        "old_recalled": if_it_differs(row.recalled, row.typed),
    }


def _give_games_to_their_seats() -> None:
    op.execute(
        "UPDATE games SET player_id = (SELECT seat_id FROM room_games WHERE game_id = games.id) "
        "WHERE id IN (SELECT game_id FROM room_games)"
    )
    op.execute("DELETE FROM visits WHERE player_id IN (SELECT id FROM seats)")


def _name_each_games_list() -> None:
    """A game from before schema 0003 has no list's id, and stood for its player's latest list."""
    op.execute(
        "UPDATE games SET list_id = (SELECT id FROM lists WHERE lists.player_id = games.player_id "
        "ORDER BY saved_at DESC LIMIT 1) WHERE source = 'own list' AND list_id IS NULL"
    )
