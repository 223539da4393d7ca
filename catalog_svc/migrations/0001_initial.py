"""Product versions and the audit trail."""

import sqlalchemy as sa
from alembic import op

from servicekit.migrate.steps import create_audit_events, make_append_only

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "product_versions",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("market", sa.Text, nullable=False),
        sa.Column("definition", sa.Text, nullable=False),
        sa.Column("published_at", sa.DateTime(timezone=True), nullable=False),
    )
    make_append_only("product_versions")
    create_audit_events()
