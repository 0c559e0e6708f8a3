"""Any number of named lists for each player, and the list that a game was dealt from."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_own_lists = sa.table("own_lists", *map(sa.column, ["player_id", "size", "lines", "saved_at"]))


def upgrade() -> None:
    op.add_column("games", sa.Column("list_id", sa.String(32)))
    lists = op.create_table(
        "lists",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player_id", sa.String(32), nullable=False, index=True),
        sa.Column("share_key", sa.String(32), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
    )
    # One at a time and inside the database, since each may have megabytes.
    for player_id in op.get_bind().scalars(sa.select(_own_lists.c.player_id)).all():
        new = {"id": _new_key(), "share_key": _new_key(), "name": "", "version": 1}
        row = sa.select(*_own_lists.c, *map(sa.literal, new.values()))
        row = row.where(_own_lists.c.player_id == player_id)
        op.execute(lists.insert().from_select([*_own_lists.c.keys(), *new], row))
    op.drop_table("own_lists")


def _new_key() -> str:
    return secrets.token_urlsafe(12)
