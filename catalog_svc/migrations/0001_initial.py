"""Versions of products and of market rules, and the audit trail."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

from servicekit.migrate.steps import create_audit_events, make_append_only

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "versions",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("market", sa.Text, nullable=False),
        sa.Column("name", JSONB, nullable=False),
        sa.Column("effective_date", sa.Date),
        sa.Column("definition", sa.Text),
        sa.Column("digest", sa.Text),
        sa.Column("files", sa.LargeBinary),
        sa.Column("sample", sa.Boolean, nullable=False),
        sa.Column("publish_time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("publisher_id", sa.Uuid, nullable=False),
        sa.Column("request_id", sa.Uuid),
    )
    make_append_only("versions")
    op.create_table(
        "requests",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("request_id", sa.Uuid, primary_key=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
    )
    create_audit_events()
