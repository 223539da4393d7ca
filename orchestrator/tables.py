"""The `orchestration` schema. LangGraph keeps its own tables in `checkpoint`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    Uuid,
    text,
)

from servicekit.audit import audit_table
from servicekit.database import Timestamp
from servicekit.limits import limits_table

metadata = MetaData()

audit_events = audit_table(metadata)
rate_limits = limits_table(metadata)

sessions = Table(
    "sessions",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("party_id", Uuid, nullable=False),
    Column("market", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("waiting_for", Text),
    Column("mode", Text, nullable=False),
    Column("handoff_reason", Text),
    Column("name_sealed", LargeBinary),
    Column("question_sealed", LargeBinary),
    Column("interrupt_id", Text),
    Column("turn_id", Uuid),
    Column("case_revision", Integer, nullable=False),
    Column("last_sequence", BigInteger, nullable=False),
    Column("agent_wanted_time", Timestamp),
    Column("create_time", Timestamp, nullable=False),
    Column("update_time", Timestamp, nullable=False),
    Index("sessions_by_age", "tenant_id", "create_time", "id"),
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
)

inputs = Table(
    "inputs",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("session_id", ForeignKey(sessions.c.id), nullable=False, index=True),
    Column("digest", LargeBinary, nullable=False),
    Column("sealed", LargeBinary, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("session_id", ForeignKey(sessions.c.id), primary_key=True),
    Column("sequence", BigInteger, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("sealed", LargeBinary, nullable=False),
)

leases = Table(
    "leases",
    metadata,
    Column("thread_id", Uuid, primary_key=True),
    Column("fence", BigInteger, nullable=False),
    Column("expires_at", Timestamp),  # Null while no run is under way.
    Index("leases_held", "expires_at", postgresql_where=text("expires_at IS NOT NULL")),
)
