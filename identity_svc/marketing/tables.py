"""Opt-outs and their links, which outlast an erasure, and the index that finds duplicates."""

from sqlalchemy import Column, ForeignKey, LargeBinary, Table, Text, Uuid

from identity_svc.tables import metadata, parties, tenants
from servicekit.db.types import Timestamp

# Listed parties by phone number and name together, since thousands can share a switchboard.
phone_keys = Table(
    "phone_keys",
    metadata,
    Column("digest", LargeBinary, primary_key=True),  # Of the tenant and the key.
    Column("party_id", ForeignKey(parties.c.id), primary_key=True, index=True),
)

# Append-only. Under digests of another kind, it also has each no from someone who is not a party.
opt_outs = Table(
    "opt_outs",
    metadata,
    Column("address_digest", LargeBinary, primary_key=True),  # Of the tenant and the address.
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

# Each is deleted once the outbox has heard of it.
new_opt_outs = Table(
    "new_opt_outs",
    metadata,
    Column("party_id", Uuid, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("tenant_id", Uuid, nullable=False),
)

unsubscribe_links = Table(
    "unsubscribe_links",
    metadata,
    Column("token_digest", LargeBinary, primary_key=True),
    Column("tenant_id", ForeignKey(tenants.c.id), nullable=False),
    Column("party_id", Uuid, nullable=False),
    Column("address_digest", LargeBinary, nullable=False),
    Column("locale", Text, nullable=False),
)
