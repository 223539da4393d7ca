"""The `orchestration` schema. LangGraph keeps its own tables in `checkpoint`."""

from pathlib import Path

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Identity,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Numeric,
    Table,
    Text,
    Uuid,
    false,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from servicekit.audit.log import audit_table
from servicekit.crypto.keyring import keyring_tables
from servicekit.db.idempotency import requests_table
from servicekit.db.rate_limit import limits_table
from servicekit.db.types import Sealed, Timestamp

MIGRATIONS = Path(__file__).parent / "migrations"

metadata = MetaData()

audit_events = audit_table(metadata)
requests = requests_table(metadata)
keyring = keyring_tables(metadata)
rate_limits = limits_table(metadata)

# Sessions that wait for the customer or were declined, and have changed since the last sweep.
UNSWEPT = """
    (swept_time IS NULL OR swept_time < update_time)
    AND stage IN ('IDENTITY', 'PROFILING', 'RECOMMENDATION', 'APPLICATION', 'DECLINED')
    AND mode = 'AUTO' AND turn_id IS NULL AND agent_wanted_time IS NULL
"""
# Sessions whose conversation is still there, or has gone on since it was deleted.
UNPURGED = "(purge_time IS NULL OR purge_time < update_time)"

sessions = Table(
    "sessions",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("party_id", Uuid, nullable=False),
    Column("market", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("model_plan", JSONB, nullable=False),
    Column("stage", Text, nullable=False),
    Column("topic", Text),
    Column("waiting_for", Text),
    Column("mode", Text, nullable=False),
    Column("handoff_reason", Text),
    Column("resume_stage", Text),
    Column("partner_id", Uuid),
    Column("handover_sealed", Sealed),
    Column("name_sealed", Sealed),
    Column("question_sealed", Sealed),
    Column("interrupt_id", Text),
    Column("turn_id", Uuid),
    Column("is_stuck", Boolean, nullable=False, server_default="false"),
    Column("failure_count", Integer, nullable=False, server_default="0"),
    Column("retry_time", Timestamp),
    Column("case_revision", Integer, nullable=False),
    Column("last_sequence", BigInteger, nullable=False),
    Column("customer_inputs", Integer, nullable=False, server_default="0"),
    Column("agent_wanted_time", Timestamp),
    Column("has_asked_agent", Boolean, nullable=False),
    Column("agent_id", Uuid),
    Column("claim_expire_time", Timestamp),
    Column("draft_sealed", Sealed),
    Column("is_held", Boolean, nullable=False),
    Column("price_first", Boolean, nullable=False, server_default=false()),
    Column("was_asked_for_code", Boolean, nullable=False, server_default=false()),
    Column("furthest_stage", Text, nullable=False),
    Column("past_handoffs", ARRAY(Text), nullable=False),
    Column("submit_time", Timestamp),
    Column("outcome", Text),
    Column("create_time", Timestamp, nullable=False),
    Column("update_time", Timestamp, nullable=False),
    Column("swept_time", Timestamp),  # The `update_time` that the sweep for leads last saw.
    Column("purge_time", Timestamp),
    Column("expire_time", Timestamp),  # When its party, case and sale file are next looked at.
    Column("erased", Boolean, nullable=False, server_default=false()),
    Index("sessions_unpurged", "update_time", postgresql_where=text(UNPURGED)),
    Index("sessions_expiring", "expire_time", postgresql_where=text("expire_time IS NOT NULL")),
    Index("sessions_unswept", "stage", "update_time", postgresql_where=text(UNSWEPT)),
    Index("sessions_retrying", "retry_time", postgresql_where=text("retry_time IS NOT NULL")),
    Index("sessions_by_age", "tenant_id", "create_time", "id"),
    Index("sessions_by_stage", "tenant_id", "stage", "create_time", "id"),
    Index("sessions_by_party", "party_id"),
    Index(
        "sessions_claimed", "tenant_id", "agent_id", postgresql_where=text("agent_id IS NOT NULL")
    ),
    Index(
        "sessions_wanting_agent",
        "tenant_id",
        "agent_wanted_time",
        "id",
        postgresql_where=text("agent_wanted_time IS NOT NULL"),
    ),
)

links = Table(
    "links",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("session_id", ForeignKey(sessions.c.id), nullable=False, index=True),
    Column("token_digest", LargeBinary, nullable=False, unique=True),
    Column("expires_at", Timestamp, nullable=False),
    Column("locked", Boolean, nullable=False),  # A follow-up carried it, so it needs a code.
)

inputs = Table(
    "inputs",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("session_id", ForeignKey(sessions.c.id), nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("sealed", Sealed, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("session_id", ForeignKey(sessions.c.id), primary_key=True),
    Column("sequence", BigInteger, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("sealed", Sealed, nullable=False),
)

stream_seats = Table(
    "stream_seats",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("watcher", Uuid, nullable=False, index=True),  # Derived from a caller and a topic.
    Column("replica", Uuid, nullable=False),
    prefixes=["UNLOGGED"],
)

leases = Table(
    "leases",
    metadata,
    Column("thread_id", Uuid, primary_key=True),
    Column("fence", BigInteger, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("expires_at", Timestamp),  # Null while no run is under way.
    Index("leases_held", "expires_at", postgresql_where=text("expires_at IS NOT NULL")),
)

node_attempts = Table(
    "node_attempts",
    metadata,
    Column("thread_id", Uuid, primary_key=True),
    Column("id", BigInteger, Identity(), primary_key=True),
    Column("turn_id", Uuid),
    Column("node", Text, nullable=False),
    Column("start_time", Timestamp, nullable=False),
    Column("duration_ms", Integer, nullable=False),
    Column("error", Text),
    Column("category", Text),
    Column("checks", JSONB, nullable=False),
)

model_routes = Table(
    "model_routes",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("task", Text, primary_key=True),
    Column("candidates", JSONB),  # Null for the defaults.
    Column("prompt_version", Integer, nullable=False),
)

# Append-only.
model_prompts = Table(
    "model_prompts",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("task", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("text", Text, nullable=False),
)

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("thread_id", Uuid, nullable=False, index=True),
    Column("task", Text, nullable=False),
    Column("prompt_version", Integer, nullable=False),
    Column("attempts", JSONB, nullable=False),
    Column("used", Boolean, nullable=False),
    Column("input_tokens", BigInteger, nullable=False),
    Column("output_tokens", BigInteger, nullable=False),
    Column("cost_usd", Numeric, nullable=False),
    Column("output_sealed", Sealed),
    Column("create_time", Timestamp, nullable=False),
    Index("model_calls_by_time", "tenant_id", "create_time"),
)
