"""Retention, and requests to export or erase a person."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

revision = "0005"
down_revision = "0004"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("sessions", sa.Column("purge_time", _TIME))
    op.add_column("sessions", sa.Column("expire_time", _TIME))
    op.add_column(
        "sessions", sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("runs", sa.Column("purge_time", _TIME))
    op.create_table(
        "privacy_requests",
        sa.Column("privacy_request_id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("actor_role", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Uuid, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("party_ids", ARRAY(sa.Uuid), nullable=False),
        sa.Column("plan_sealed", sa.LargeBinary),
        sa.Column("export_sealed", sa.LargeBinary),
        sa.Column("name_digest", sa.LargeBinary),
        sa.Column("erased", JSONB),
        sa.Column("retained", JSONB, nullable=False),
        sa.Column("create_time", _TIME, nullable=False),
        sa.Column("complete_time", _TIME),
        sa.Index("privacy_requests_by_age", "tenant_id", "create_time", "privacy_request_id"),
    )
    for (table, name, column), where in {
        ("sessions", "unpurged", "update_time"): "purge_time IS NULL OR purge_time < update_time",
        ("sessions", "expiring", "expire_time"): "expire_time IS NOT NULL",
        ("runs", "unpurged", "update_time"): (
            "purge_time IS NULL AND status IN ('COMPLETED', 'CANCELLED')"
        ),
        ("privacy_requests", "holding", "complete_time"): (
            "plan_sealed IS NOT NULL OR export_sealed IS NOT NULL"
        ),
    }.items():
        op.create_index(f"{table}_{name}", table, [column], postgresql_where=sa.text(where))
