"""Classes, claims on seats, teachers' rooms, marking, and closing apart from the deadline."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_rooms = sa.table("rooms", sa.column("closed_at"), sa.column("closes_at", sa.DateTime))
_seats = sa.table("seats", *map(sa.column, ["id", "room_code", "player_id", "device_id", "shared"]))
_room_games = sa.table(
    "room_games", *map(sa.column, ["game_id", "status", "lost_on", "recalled", "typed"])
)
_games = sa.table("games", *map(sa.column, ["id", "status", "turns"]))
_events = sa.table(
    "events", *map(sa.column, ["game_id", "turn", "type"]), sa.column("data", sa.JSON)
)


def upgrade() -> None:
    _add_columns()
    _add_tables()
    _keep_closed_rooms_closed()
    _find_devices()
    _copy_endings()
    _copy_recall_answers()


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _of_room() -> sa.Column[str]:
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room_code", sa.String(16), room, nullable=False, index=True)


def _of_player() -> sa.Column[str]:
    return sa.Column("player_id", sa.String(32), nullable=False, index=True)


def _add_columns() -> None:
    op.add_column("rooms", sa.Column("class_id", sa.String(32), index=True))
    op.add_column("rooms", _flag("held"))
    op.add_column("rooms", sa.Column("voided", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("rooms", sa.Column("edition", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("closed_at", sa.DateTime))
    op.add_column("seats", sa.Column("device_id", sa.String(32)))
    op.add_column("seats", sa.Column("pupil_id", sa.String(32)))
    op.add_column("seats", _flag("shared"))
    op.add_column("seats", _flag("taken_back"))
    op.add_column(
        "room_games", sa.Column("status", sa.String(16), nullable=False, server_default="playing")
    )
    op.add_column("room_games", sa.Column("lost_on", sa.Text))
    op.add_column("room_games", sa.Column("typed", sa.Text))
    op.add_column("room_games", _flag("accepted"))
    op.add_column("room_games", _flag("voided"))


def _add_tables() -> None:
    seat = sa.ForeignKey("seats.id", ondelete="CASCADE")
    op.create_table(
        "whereabouts",
        sa.Column("seat_id", sa.String(32), seat, primary_key=True),
        sa.Column("game_id", sa.String(32)),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("active_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "claims",
        sa.Column("id", sa.String(32), primary_key=True),
        _of_room(),
        _of_player(),
        sa.Column("device_id", sa.String(32), nullable=False),
        sa.Column("seat_id", sa.String(32)),
        sa.Column("pupil_id", sa.String(32)),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("declined", sa.Boolean, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "teachers",
        _of_room(),
        _of_player(),
        sa.Column("token_digest", sa.String(64), nullable=False),
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), primary_key=True),
        _of_player(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("roll", sa.JSON, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
    )


def _keep_closed_rooms_closed() -> None:
    """Closing by hand used to set the deadline, so the two cannot be told apart."""
    now = datetime.now(UTC).replace(tzinfo=None)
    closed = _rooms.update().where(_rooms.c.closes_at <= now)
    op.execute(closed.values(closed_at=_rooms.c.closes_at, closes_at=None))


def _find_devices() -> None:
    """A device is its own player until it is linked."""
    seat, other = _seats.c, _seats.alias("other").c
    op.execute(_seats.update().values(device_id=seat.player_id))
    same_device = sa.exists().where(
        other.room_code == seat.room_code, other.player_id == seat.player_id, other.id != seat.id
    )
    op.execute(_seats.update().where(same_device).values(shared=True))


def _copy_endings() -> None:
    game, event = _games.c, _events.c
    is_its_game = game.id == _room_games.c.game_id
    status = sa.select(game.status).where(is_its_game)
    op.execute(_room_games.update().values(status=status.scalar_subquery()))
    last_word = sa.select(event.data["word"].as_string()).where(
        is_its_game, event.game_id == game.id, event.turn == game.turns - 1, event.type == "guess"
    )
    lost = _room_games.update().where(_room_games.c.status == "lost")
    op.execute(lost.values(lost_on=last_word.scalar_subquery()))


def _copy_recall_answers() -> None:
    answer = sa.select(_events.c.data["word"].as_string()).where(
        _events.c.game_id == _room_games.c.game_id, _events.c.type == "recall"
    )
    asked = _room_games.update().where(_room_games.c.recalled.is_not(None))
    op.execute(asked.values(typed=answer.limit(1).scalar_subquery()))
