"""A list's languages and homework, and the list that a room came from."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("lists", sa.Column("word_language", sa.String(8)))
    op.add_column("lists", sa.Column("hint_language", sa.String(8)))
    op.add_column("games", sa.Column("languages", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("languages", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("list_id", sa.String(32)))
    op.create_table(
        "homework",
        sa.Column(
            "list_id",
            sa.String(32),
            sa.ForeignKey("lists.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("lines", sa.Text, nullable=False),
        sa.Column("codes", sa.Text, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )
