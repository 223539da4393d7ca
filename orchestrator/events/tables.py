"""The log, and how far each tenant's has come. A trigger numbers each event as it commits."""

from sqlalchemy import BigInteger, Column, Index, Table, Text, Uuid, text
from sqlalchemy.dialects.postgresql import JSONB

from orchestrator.tables import metadata
from servicekit.db.types import Timestamp

lifecycle_heads = Table(
    "lifecycle_heads",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("last_sequence", BigInteger, nullable=False),
)

lifecycle_events = Table(
    "lifecycle_events",
    metadata,
    Column("event_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("sequence", BigInteger),  # Null only within the transaction that adds it.
    Column("type", Text, nullable=False),
    Column("occur_time", Timestamp, nullable=False),
    Column("session_id", Uuid, nullable=False),
    Column("party_id", Uuid, nullable=False),
    Column("partner_id", Uuid),
    Column("market", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("previous_stage", Text),
    Column("handoff_reason", Text),
    Column("sale", JSONB(none_as_null=True)),
    Index("lifecycle_events_in_order", "tenant_id", "sequence", unique=True),
    Index("lifecycle_events_by_time", "occur_time"),
    Index("lifecycle_sales", "session_id", postgresql_where=text("sale IS NOT NULL")),
)
