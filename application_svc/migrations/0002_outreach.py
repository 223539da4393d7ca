"""Leads, runs' values, reports and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.alter_column("approvals", "case_id", nullable=True)
    op.add_column("approvals", sa.Column("lead_id", sa.Uuid()))
    op.create_index("ix_approvals_lead_id", "approvals", ["lead_id"])
    op.create_table(
        "leads",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("number", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("party_id", sa.Uuid(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("priority", sa.Text(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
    )
    op.create_index("ix_leads_party_id", "leads", ["party_id"])
    op.create_index("leads_by_score", "leads", ["tenant_id", "score", "number"])
    op.create_table(
        "follow_ups",
        sa.Column("run_id", sa.Uuid(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("lead_id", sa.Uuid(), sa.ForeignKey("leads.id"), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
    )
    op.create_index("ix_follow_ups_lead_id", "follow_ups", ["lead_id"])
    op.create_table(
        "reports",
        sa.Column("run_id", sa.Uuid(), sa.ForeignKey("follow_ups.run_id"), primary_key=True),
        sa.Column("number", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
    )
    op.create_index("reports_by_tenant", "reports", ["tenant_id", "number"])
    op.create_table(
        "messages",
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("number", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("lead_id", sa.Uuid(), sa.ForeignKey("leads.id"), nullable=False),
        sa.Column("approval_id", sa.Uuid(), sa.ForeignKey("approvals.id"), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True)),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
    )
    op.create_index("ix_messages_lead_id", "messages", ["lead_id"])
    op.create_index("messages_by_tenant", "messages", ["tenant_id", "number"])
    op.create_index("messages_by_status", "messages", ["tenant_id", "status", "number"])
    op.create_index(
        "messages_due", "messages", ["due_at"], postgresql_where=sa.text("due_at IS NOT NULL")
    )
    op.create_index(
        "messages_dead", "messages", ["channel"], postgresql_where=sa.text("status = 'DEAD'")
    )
    op.create_table(
        "whatsapp_chats",
        sa.Column("phone_digest", sa.LargeBinary(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid(), primary_key=True),
        sa.Column("message_id", sa.Uuid(), sa.ForeignKey("messages.id"), nullable=False),
        sa.Column("number", sa.BigInteger(), sa.Identity(), nullable=False),
    )
    op.create_table(
        "whatsapp_windows",
        sa.Column("phone_digest", sa.LargeBinary(), primary_key=True),
        sa.Column("heard_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "whatsapp_ids",
        sa.Column("digest", sa.LargeBinary(), primary_key=True),
        sa.Column("message_id", sa.Uuid(), sa.ForeignKey("messages.id"), nullable=False),
    )
    op.create_table(
        "webhook_events",
        sa.Column("digest", sa.LargeBinary(), primary_key=True),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
    )
