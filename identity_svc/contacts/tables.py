"""Opt-outs. Neither table holds an address or depends on a party, so both outlast an erasure."""

from sqlalchemy import Column, ForeignKey, LargeBinary, Table, Text, Uuid

from identity_svc.tables import metadata, tenants
from servicekit.database import Timestamp

# Append-only.
opt_outs = Table(
    "opt_outs",
    metadata,
    Column("address_digest", LargeBinary, primary_key=True),  # Of the tenant and the address.
    Column("created_at", Timestamp, nullable=False),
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
