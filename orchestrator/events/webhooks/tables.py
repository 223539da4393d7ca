"""Webhook endpoints, and the delivery of each event to each of them."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text, Uuid
from sqlalchemy.dialects.postgresql import ARRAY

from orchestrator.events.tables import lifecycle_events
from orchestrator.tables import metadata
from servicekit.db.types import Sealed, Timestamp

webhook_endpoints = Table(
    "webhook_endpoints",
    metadata,
    Column("endpoint_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False, index=True),
    Column("partner_id", Uuid),
    Column("event_types", ARRAY(Text), nullable=False),
    Column("target_sealed", Sealed, nullable=False),
    Column("create_time", Timestamp, nullable=False),
    Column("disable_time", Timestamp),
    Column("last_fault", Text),
    Column("busy_since", Timestamp),
    Column("paused_until", Timestamp),
)

webhook_deliveries = Table(
    "webhook_deliveries",
    metadata,
    Column(
        "event_id", ForeignKey(lifecycle_events.c.event_id, ondelete="CASCADE"), primary_key=True
    ),
    Column(
        "endpoint_id",
        ForeignKey(webhook_endpoints.c.endpoint_id, ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("status", Text, nullable=False, server_default="PENDING"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("attempt_time", Timestamp),
    Column("fault", Text),
    Column("response_status", Integer),
    Column("due_time", Timestamp),
    Index("webhook_deliveries_by_status", "endpoint_id", "status"),
)
