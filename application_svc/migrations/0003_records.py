"""Whom cases name, and the indexes that erasing and pruning need."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "mentions",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("case_id", sa.Uuid, primary_key=True, index=True),
    )
    for table, column in (
        ("recommendations", "needs_assessment_id"),
        ("messages", "approval_id"),
        ("whatsapp_chats", "message_id"),
        ("whatsapp_ids", "message_id"),
        ("webhook_events", "received_at"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
