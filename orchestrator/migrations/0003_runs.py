"""Follow-up runs."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "runs",
        sa.Column("run_id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("lead_id", sa.Uuid, nullable=False, index=True),
        sa.Column("actor_role", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Uuid, nullable=False),
        sa.Column("model_plan", JSONB, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("approval_id", sa.Uuid),
        sa.Column("failed_node", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("create_time", sa.DateTime(timezone=True), nullable=False),
        sa.Column("update_time", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("runs_by_age", "runs", ["tenant_id", "create_time", "run_id"])
    op.create_index("runs_by_status", "runs", ["tenant_id", "status", "create_time", "run_id"])
    op.create_index(
        "runs_open",
        "runs",
        ["lead_id"],
        unique=True,
        postgresql_where=sa.text("status NOT IN ('COMPLETED', 'CANCELLED')"),
    )
