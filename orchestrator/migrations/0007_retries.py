"""When a session's failed step is next tried in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("retry_time", sa.DateTime(timezone=True)))
    op.add_column(
        "sessions", sa.Column("failure_count", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_index(
        "sessions_retrying",
        "sessions",
        ["retry_time"],
        postgresql_where=sa.text("retry_time IS NOT NULL"),
    )
