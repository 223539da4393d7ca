"""The `application` schema. A `sealed` column holds a record as sealed JSON."""

from pathlib import Path

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    ForeignKeyConstraint,
    Identity,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    false,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from servicekit.audit.log import audit_table
from servicekit.crypto.keyring import keyring_tables
from servicekit.db.idempotency import requests_table
from servicekit.db.types import Sealed, Timestamp

MIGRATIONS = Path(__file__).parent / "migrations"

metadata = MetaData()

audit_events = audit_table(metadata)
requests = requests_table(metadata)
keyring = keyring_tables(metadata)

cases = Table(
    "cases",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("market", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("party_id", Uuid, index=True),
    Column("partner_id", Uuid),
    Column("partner_name", Text),
    Column("applicant_sealed", Sealed),
    Column("needs_assessment_id", Uuid, nullable=False),
    Column("lookups_sealed", Sealed),
    Column("object_ids", ARRAY(Uuid), nullable=False),
    Column("recommendation_ids", ARRAY(Uuid), nullable=False),  # The latest set, best first.
    Column("approval_id", Uuid),  # The latest, as is the next.
    Column("withdrawal_id", Uuid),
    Column("created_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False),
)

insurable_objects = Table(
    "insurable_objects",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, index=True),
    Column("sealed", Sealed, nullable=False),
)

needs_assessments = Table(
    "needs_assessments",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False),
    Column("version", Integer, nullable=False),
    Column("objective", Text),
    Column("complete", Boolean, nullable=False),
    Column("sealed", Sealed, nullable=False),  # Some facts are free text.
    UniqueConstraint("case_id", "version"),
)

recommendations = Table(
    "recommendations",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, index=True),
    Column("needs_assessment_id", ForeignKey(needs_assessments.c.id), nullable=False, index=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("product_code", Text, nullable=False),
    Column("tier", Text),
    Column("status", Text, nullable=False),
    Column("decided_by", Text),
    Column("sealed", Sealed, nullable=False),
)

quotes = Table(
    "quotes",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("recommendation_id", ForeignKey(recommendations.c.id), nullable=False, unique=True),
    Column("currency", Text, nullable=False),
    Column("premium_minor", BigInteger, nullable=False),
    Column("expires_at", Timestamp, nullable=False),
)

applications = Table(
    "applications",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, unique=True),
    Column("status", Text, nullable=False),
    Column("product_code", Text),
    Column("submission_ref", Text),
    Column("sealed", Sealed, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("case_id", ForeignKey(cases.c.id), primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("market", Text, nullable=False),
    Column("objective", Text, nullable=False),
    Column("inputs", JSONB, nullable=False),  # Rating facts only, so they are in the clear.
    Column("rated_at", Timestamp, nullable=False),
    Index("ratings_by_tenant", "tenant_id", "case_id"),
)

product_copies = Table(
    "product_copies",
    metadata,
    Column("digest", LargeBinary, primary_key=True),  # The content's SHA-256.
    Column("content", LargeBinary, nullable=False),
)
evidence = Table(
    "evidence",
    metadata,
    Column("case_id", ForeignKey(cases.c.id), primary_key=True),
    Column("sealed", Sealed, nullable=False),
)

approvals = Table(
    "approvals",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("tenant_id", Uuid, nullable=False),
    Column("case_id", ForeignKey(cases.c.id), index=True),
    Column("lead_id", Uuid, index=True),  # A draft's approval has this in place of a case.
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("content_hash", Text, nullable=False),
    Column("staff_id", Uuid),
    Column("created_at", Timestamp, nullable=False),
    Column("sealed", Sealed, nullable=False),
    Index("approvals_by_status", "tenant_id", "status", "number"),
)

withdrawals = Table(
    "withdrawals",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("sealed", Sealed, nullable=False),
)

sale_files = Table(
    "sale_files",
    metadata,
    Column("case_id", Uuid, primary_key=True),  # No foreign key: a file outlives its case.
    Column("version", Integer, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("signed_at", Timestamp, nullable=False),
    Column("sealed", Sealed, nullable=False),
    Column("booked", Boolean, nullable=False, server_default=false()),  # It is in the ledger.
    Index("sale_files_unbooked", "tenant_id", postgresql_where=text("NOT booked")),
)

ledger_entries = Table(
    "ledger_entries",
    metadata,
    Column("case_id", Uuid, primary_key=True),
    Column("is_reversal", Boolean, primary_key=True),  # A sale is undone at most once.
    Column("file_version", Integer, nullable=False),
    Column("tenant_id", Uuid, nullable=False),
    Column("kind", Text, nullable=False),
    Column("occur_time", Timestamp, nullable=False),
    Column("day", Date, nullable=False),
    Column("market", Text, nullable=False),
    Column("submission_ref", Text, nullable=False),
    Column("cancellation_ref", Text),
    Column("policy_number", Text),
    Column("status", Text, nullable=False),
    Column("product_code", Text, nullable=False),
    Column("product_version", Integer, nullable=False),
    Column("product_name", Text, nullable=False),
    Column("tier", Text),
    Column("carrier", Text, nullable=False),
    Column("partner_id", Uuid),
    Column("partner_name", Text),
    Column("region", Text),
    Column("cover_start_date", Date, nullable=False),
    Column("cover_end_date", Date, nullable=False),
    Column("billing_period", Text, nullable=False),
    Column("currency", Text, nullable=False),
    Column("premium_minor", BigInteger, nullable=False),
    Column("taxes_minor", BigInteger, nullable=False),
    Column("fees_minor", BigInteger, nullable=False),
    Column("total_minor", BigInteger, nullable=False),
    Column("commission_minor", BigInteger, nullable=False),
    Column("refund_minor", BigInteger),
    ForeignKeyConstraint(
        ["case_id", "file_version"],
        [sale_files.c.case_id, sale_files.c.version],
        ondelete="CASCADE",
    ),
    Index("ledger_in_order", "tenant_id", "day", "occur_time"),
    Index("ledger_by_submission_ref", text("upper(submission_ref)")),
    Index("ledger_by_cancellation_ref", text("upper(cancellation_ref)")),
    Index("ledger_by_policy_number", text("upper(policy_number)")),
)

mentions = Table(
    "mentions",
    metadata,
    Column("digest", LargeBinary, primary_key=True),  # Of the tenant, a name and a birth date.
    Column("case_id", Uuid, primary_key=True, index=True),  # It lasts as long as the sale file.
)
