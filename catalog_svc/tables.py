"""The catalog's tables."""

from sqlalchemy import Column, Integer, MetaData, Table, Text, Uuid

from servicekit.audit import audit_table
from servicekit.database import Timestamp

metadata = MetaData()

# Append-only: a quote names its version, and must be able to find it unchanged for ever.
product_versions = Table(
    "product_versions",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("market", Text, nullable=False),
    # JSON, but not JSONB, which would lose the order of needs and of steps.
    Column("definition", Text, nullable=False),
    Column("published_at", Timestamp, nullable=False),
)

audit_events = audit_table(metadata)
