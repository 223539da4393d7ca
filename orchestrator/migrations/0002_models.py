"""Model routes, prompts and calls, and the plan that each session pins."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

from servicekit.migrate import steps

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    steps.create_requests()
    op.add_column("sessions", sa.Column("model_plan", JSONB, nullable=False, server_default="{}"))
    op.alter_column("sessions", "model_plan", server_default=None)
    op.create_table(
        "model_routes",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("task", sa.Text, primary_key=True),
        sa.Column("candidates", JSONB),
        sa.Column("prompt_version", sa.Integer, nullable=False),
    )
    op.create_table(
        "model_prompts",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("task", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    steps.make_append_only("model_prompts")
    op.create_table(
        "model_calls",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("thread_id", sa.Uuid, nullable=False, index=True),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("prompt_version", sa.Integer, nullable=False),
        sa.Column("attempts", JSONB, nullable=False),
        sa.Column("used", sa.Boolean, nullable=False),
        sa.Column("input_tokens", sa.BigInteger, nullable=False),
        sa.Column("output_tokens", sa.BigInteger, nullable=False),
        sa.Column("cost_usd", sa.Numeric, nullable=False),
        sa.Column("output_sealed", sa.LargeBinary),
        sa.Column("create_time", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("model_calls_by_time", "model_calls", ["tenant_id", "create_time"])
