"""The `identity` schema."""

from pathlib import Path

from sqlalchemy import (
    ARRAY,
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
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
from sqlalchemy.dialects.postgresql import JSONB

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

tenants = Table(
    "tenants",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", Text, nullable=False),
    Column("host", Text, unique=True),
    Column("second_factor_required", Boolean, nullable=False, server_default=false()),
)

staff = Table(
    "staff",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False),
    Column("email", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("deactivated", Boolean, nullable=False, server_default=false()),
    Column("password_hash", Text),
    Column("oidc_subject", Text),
    Column("invitation_digest", LargeBinary, unique=True),
    Column("invitation_expires_at", Timestamp),
    Column("invitation_issuer_id", Uuid),  # A member or an API key.
    Column("last_sign_in_time", Timestamp),
    # Each token carries it, so raising it revokes them all, whatever any clock says.
    Column("token_generation", Integer, nullable=False, server_default="0"),
    Column("totp_key_sealed", Sealed),
    Column("totp_step", BigInteger),  # That of the last code, so that none works twice.
    Column("recovery_codes", ARRAY(Text), nullable=False, server_default="{}"),  # Digests.
    UniqueConstraint("tenant_id", "email"),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("member_id", ForeignKey(staff.c.id), nullable=False, index=True),
    Column("expires_at", Timestamp, nullable=False),
    Column("awaits_code", Boolean, nullable=False, server_default=false()),
)

brands = Table(
    "brands",
    metadata,
    Column("tenant_id", ForeignKey(tenants.c.id), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("brand", JSONB, nullable=False),
)

partners = Table(
    "partners",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("origins", ARRAY(Text), nullable=False),
    Column("create_time", Timestamp, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("key_digest", LargeBinary, nullable=False, unique=True),
    Column("hint", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("scopes", ARRAY(Text), nullable=False),
    Column("revoked", Boolean, nullable=False, server_default=false()),
    Column("create_time", Timestamp, nullable=False),
    Column("expire_time", Timestamp),
    Column("last_use_time", Timestamp),
    Column("creator_id", Uuid),  # A member or another key.
    Column("partner_id", ForeignKey(partners.c.id)),
    Column("carrier", Text),
)

# Those that came from a file or the API. Whoever gives their own details gives a birth date too.
IS_LISTED = "session_id IS NULL AND date_of_birth IS NULL"

parties = Table(
    "parties",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False),
    Column("session_id", Uuid),
    Column("market", Text, nullable=False),
    Column("full_name", Text),
    Column("email", Text),
    Column("phone", Text),
    Column("date_of_birth", Date),
    Column("voucher", Text),
    Column("verification_method", Text),
    Column("verified_at", Timestamp),
    Column("verified_by", Uuid),
    Column("proof", Text),  # Parties with the same one are the same person.
    Column("challenge_id", Uuid),
    Column("wrong_codes", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Index("parties_listed", "created_at", postgresql_where=text(IS_LISTED)),
    Index("parties_by_email", "email"),
    Index("parties_by_phone", "phone"),
    Index("parties_by_proof", "proof", postgresql_where=text("proof IS NOT NULL")),
)

party_terms = Table(
    "party_terms",
    metadata,
    Column("tenant_id", Uuid, nullable=False),
    Column("party_id", ForeignKey(parties.c.id), primary_key=True),
    Column("term", Text(collation="C"), primary_key=True),  # Or several, with spaces between.
    # The function starts each term as the tenant's ID starts, so a search reads no other's.
    Index(
        "party_terms_by_term",
        text("search_vector(tenant_id, term)"),
        postgresql_using="gin",
        postgresql_with={"fastupdate": "off"},
    ),
)

# Append-only, except that it is deleted with its party.
consents = Table(
    "consents",
    metadata,
    Column("id", BigInteger, Identity(), primary_key=True),
    Column("party_id", ForeignKey(parties.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("purpose", Text, nullable=False),
    Column("granted", Boolean, nullable=False),
    Column("wording", Text, nullable=False),
    Column("wording_version", Text, nullable=False),
    Column("record_time", Timestamp, nullable=False),
    Column("asserted_by", Uuid),
)

documents = Table(
    "documents",
    metadata,
    Column("party_id", ForeignKey(parties.c.id), primary_key=True),
    Column("type", Text, nullable=False),
    Column("number_sealed", Sealed, nullable=False),
    Column("number_digest", LargeBinary, nullable=False),
)

otp_challenges = Table(
    "otp_challenges",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("party_id", ForeignKey(parties.c.id), nullable=False, index=True),
    Column("code_digest", LargeBinary, nullable=False),
    Column("expires_at", Timestamp, nullable=False),
    Column("sent_at", Timestamp),
    Column("turned_away", Boolean, nullable=False, server_default="false"),
)

# Append-only, except that it is deleted with its party.
verification_attempts = Table(
    "verification_attempts",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("party_id", ForeignKey(parties.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("outcome", Text, nullable=False),
    Column("tries_left", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)
