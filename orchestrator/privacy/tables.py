"""Requests to export or erase a person."""

from sqlalchemy import Column, Index, LargeBinary, Table, Text, Uuid, text
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from orchestrator.tables import metadata
from servicekit.db.types import Sealed, Timestamp

privacy_requests = Table(
    "privacy_requests",
    metadata,
    Column("privacy_request_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("actor_role", Text, nullable=False),
    Column("actor_id", Uuid, nullable=False),
    Column("digest", LargeBinary, nullable=False),
    Column("kind", Text, nullable=False),
    Column("party_ids", ARRAY(Uuid), nullable=False),
    Column("plan_sealed", Sealed),  # Only while it runs.
    Column("export_sealed", Sealed),
    Column("name_digest", LargeBinary),  # Finds the export of someone who has no party.
    Column("erased", JSONB(none_as_null=True)),
    Column("retained", JSONB, nullable=False),
    Column("create_time", Timestamp, nullable=False),
    Column("complete_time", Timestamp),
    Index("privacy_requests_by_age", "tenant_id", "create_time", "privacy_request_id"),
    Index(
        "privacy_requests_holding",
        "complete_time",
        postgresql_where=text("plan_sealed IS NOT NULL OR export_sealed IS NOT NULL"),
    ),
)
