"""The catalog's tables."""

from pathlib import Path

from sqlalchemy import Boolean, Column, Date, Integer, LargeBinary, MetaData, Table, Text, Uuid
from sqlalchemy.dialects.postgresql import JSONB

from servicekit.audit.log import audit_table
from servicekit.db.types import Timestamp

MIGRATIONS = Path(__file__).parent / "migrations"

metadata = MetaData()

# Append-only: a quote names its version, and must be able to find it unchanged for ever.
versions = Table(
    "versions",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("code", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("market", Text, nullable=False),
    Column("name", JSONB, nullable=False),
    Column("effective_date", Date),  # Null if it has always held.
    # These three are null in a version that retires its product.
    # JSON, but not JSONB, which would lose the order of needs and of steps.
    Column("definition", Text),
    Column("digest", Text),
    Column("files", LargeBinary),  # A zip of what it was published from.
    Column("sample", Boolean, nullable=False),
    Column("publish_time", Timestamp, nullable=False),
    Column("publisher_id", Uuid, nullable=False),
    Column("request_id", Uuid),
)

# What makes a write safe to repeat. Its result is the versions that have its request ID.
requests = Table(
    "requests",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("request_id", Uuid, primary_key=True),
    Column("digest", LargeBinary, nullable=False),
)

audit_events = audit_table(metadata)
