"""Teachers' keys."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "teacher_keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player_id", sa.String(32), nullable=False, index=True),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )
