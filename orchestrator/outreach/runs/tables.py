"""Follow-up runs, in the `orchestration` schema."""

from sqlalchemy import Column, Index, Integer, Table, Text, Uuid, text
from sqlalchemy.dialects.postgresql import JSONB

from orchestrator.tables import metadata
from servicekit.db.types import Timestamp

# Runs that are over, and still have their checkpoints and model output.
UNPURGED_RUNS = "purge_time IS NULL AND status IN ('COMPLETED', 'CANCELLED')"

runs = Table(
    "runs",
    metadata,
    Column("run_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("lead_id", Uuid, nullable=False, index=True),
    Column("actor_role", Text, nullable=False),
    Column("actor_id", Uuid, nullable=False),
    Column("model_plan", JSONB, nullable=False),
    Column("status", Text, nullable=False),
    Column("approval_id", Uuid),
    Column("failed_node", Text),
    Column("revision", Integer, nullable=False),
    Column("create_time", Timestamp, nullable=False),
    Column("update_time", Timestamp, nullable=False),
    Column("purge_time", Timestamp),
    Index("runs_unpurged", "update_time", postgresql_where=text(UNPURGED_RUNS)),
    Index("runs_by_age", "tenant_id", "create_time", "run_id"),
    Index("runs_by_status", "tenant_id", "status", "create_time", "run_id"),
    Index(
        "runs_open",
        "lead_id",
        unique=True,
        postgresql_where=text("status NOT IN ('COMPLETED', 'CANCELLED')"),
    ),
)
