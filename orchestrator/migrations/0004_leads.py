"""Imports of leads, and the sweep for sessions that become leads."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("swept_time", sa.DateTime(timezone=True)))
    op.create_index(
        "sessions_unswept",
        "sessions",
        ["stage", "update_time"],
        postgresql_where=sa.text("""
            (swept_time IS NULL OR swept_time < update_time)
            AND stage IN ('IDENTITY', 'PROFILING', 'RECOMMENDATION', 'APPLICATION', 'DECLINED')
            AND mode = 'AUTO' AND turn_id IS NULL AND agent_wanted_time IS NULL
        """),
    )
    op.create_table(
        "lead_imports",
        sa.Column("import_id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("actor_role", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Uuid, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("market", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("total_rows", sa.Integer, nullable=False),
        sa.Column("imported", sa.Integer, nullable=False),
        sa.Column("duplicates", sa.Integer, nullable=False),
        sa.Column("rejected_rows", sa.Integer, nullable=False),
        sa.Column("ignored_sealed", sa.LargeBinary, nullable=False),
        sa.Column("create_time", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "lead_import_batches",
        sa.Column("import_id", sa.Uuid, sa.ForeignKey("lead_imports.import_id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("sealed", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "lead_import_rejections",
        sa.Column("import_id", sa.Uuid, sa.ForeignKey("lead_imports.import_id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("sheet", sa.Text),
        sa.Column("row", sa.Integer, nullable=False),
        sa.Column("causes", ARRAY(sa.Text), nullable=False),
    )
