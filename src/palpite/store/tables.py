"""The schema as the code sees it. Every change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("mode", sa.String(16), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("secrets", sa.JSON, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    # The outcome could be replayed from the events; it is kept here for quick statistics.
    sa.Column("status", sa.String(8), nullable=False),
    sa.Column("turns", sa.Integer, nullable=False),
    sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
    sa.Index("games_of_player", "player_id", "kind", "started_at"),
)

events = sa.Table(
    "events",
    metadata,
    # This key is what lets only one of two racing guesses have a turn.
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("type", sa.String(16), primary_key=True),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("happened_at", sa.DateTime(timezone=True), nullable=False),
)
