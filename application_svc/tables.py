"""The `application` schema. A `sealed` column holds a record as sealed JSON."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from servicekit.audit import audit_table
from servicekit.database import Timestamp
from servicekit.idempotency import requests_table

metadata = MetaData()

audit_events = audit_table(metadata)
requests = requests_table(metadata)

cases = Table(
    "cases",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("market", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("party_id", Uuid, index=True),
    Column("applicant_sealed", LargeBinary),
    Column("needs_assessment_id", Uuid, nullable=False),
    Column("object_ids", ARRAY(Uuid), nullable=False),
    Column("recommendation_ids", ARRAY(Uuid), nullable=False),  # The latest set, best first.
    Column("created_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False),
)

insurable_objects = Table(
    "insurable_objects",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, index=True),
    Column("sealed", LargeBinary, nullable=False),
)

needs_assessments = Table(
    "needs_assessments",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False),
    Column("version", Integer, nullable=False),
    Column("objective", Text),
    Column("complete", Boolean, nullable=False),
    Column("sealed", LargeBinary, nullable=False),  # Some facts are free text.
    UniqueConstraint("case_id", "version"),
)

recommendations = Table(
    "recommendations",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("case_id", ForeignKey(cases.c.id), nullable=False, index=True),
    Column("needs_assessment_id", ForeignKey(needs_assessments.c.id), nullable=False),
    Column("product_code", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("decided_by", Text),
    Column("offer", JSONB, nullable=False),  # Rating facts only, so it is in the clear.
)

quotes = Table(
    "quotes",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("recommendation_id", ForeignKey(recommendations.c.id), nullable=False, unique=True),
    Column("currency", Text, nullable=False),
    Column("premium_minor", BigInteger, nullable=False),
    Column("previous_premium_minor", BigInteger),
    Column("renewal", Boolean, nullable=False),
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
    Column("sealed", LargeBinary, nullable=False),
)
