"""Service notices in the outbox. They belong to a case, and need no lead or approval."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.alter_column("messages", "lead_id", nullable=True)
    op.alter_column("messages", "approval_id", nullable=True)
    op.add_column("messages", sa.Column("case_id", sa.Uuid(), sa.ForeignKey("cases.id")))
    op.create_index("ix_messages_case_id", "messages", ["case_id"])
