"""Games' scores, tries left and asked lengths, Hardword's errors, and replies kept for retries."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The rules as they stood when these games were played: each puzzle's boards and tries.
_HARDWORD = {"hardword": (1, 6), "dueto": (2, 7), "quarteto": (4, 9)}

_games = sa.table(
    "games",
    *map(sa.column, ["id", "puzzle", "status", "turns", "errors", "tries_left", "score"]),
    sa.column("secrets", sa.JSON),
)
_events = sa.table("events", sa.column("game_id"), sa.column("type"), sa.column("data", sa.JSON))


def upgrade() -> None:
    op.add_column("games", sa.Column("tries_left", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("score", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("asked_length", sa.Integer))
    _fill_outcomes()
    _discount_solved_boards()
    op.create_table(
        "replies",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("player_id", sa.String(32), nullable=False, index=True),
        sa.Column("request_digest", sa.String(64), nullable=False),
        sa.Column("content", sa.Text),
        sa.Column("expires_at", sa.DateTime, nullable=False, index=True),
    )


def _fill_outcomes() -> None:
    game = _games.c
    forca = _games.update().where(game.puzzle == "forca")
    op.execute(forca.values(score=game.errors, tries_left=6 - game.errors))
    for puzzle, (boards, tries) in _HARDWORD.items():
        rows = _games.update().where(game.puzzle == puzzle)
        op.execute(rows.values(score=game.turns, tries_left=tries - game.turns, errors=game.turns))
        op.execute(rows.where(game.status == "won").values(errors=game.turns - boards))


def _discount_solved_boards() -> None:
    """A game that is not won may have solved some boards. Such a guess is spelt as its secret."""
    game = _games.c
    guesses = (
        sa.select(game.id, game.secrets, _events.c.data)
        .join_from(_games, _events, _events.c.game_id == game.id)
        .where(game.puzzle.in_(["dueto", "quarteto"]), game.status != "won")
        .where(_events.c.type == "guess")
    )
    for row in op.get_bind().execute(guesses).all():
        if row.data["word"] in [secret["word"].upper() for secret in row.secrets]:
            op.execute(_games.update().where(game.id == row.id).values(errors=game.errors - 1))
