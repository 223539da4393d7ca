"""Outreach's part of the `application` schema. Its approvals share the cases' table."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Identity,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    Uuid,
    func,
    text,
)

from application_svc.tables import approvals, cases, metadata
from servicekit.db.types import Sealed, Timestamp

__all__ = ["metadata"]

IS_DEAD = "status = 'DEAD'"
IS_LISTED = "source IN ('API', 'IMPORT')"  # Any other lead goes with its session.

leads = Table(
    "leads",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("tenant_id", Uuid, nullable=False),
    Column("party_id", Uuid, nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("priority", Text, nullable=False),
    Column("sealed", Sealed, nullable=False),
    Column("listed_at", Timestamp, nullable=False, server_default=func.now()),  # The last time.
    Index("leads_by_listing", "listed_at", postgresql_where=text(IS_LISTED)),
    Index("leads_by_score", "tenant_id", "score", "number"),
)

# The leads that each file had a row for, whether or not it made them.
imported_leads = Table(
    "imported_leads",
    metadata,
    Column("import_id", Uuid, primary_key=True),
    Column("lead_id", ForeignKey(leads.c.id), primary_key=True, index=True),
)

follow_ups = Table(
    "follow_ups",
    metadata,
    Column("run_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("lead_id", ForeignKey(leads.c.id), nullable=False, index=True),
    Column("sealed", Sealed, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("run_id", ForeignKey(follow_ups.c.run_id), primary_key=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("tenant_id", Uuid, nullable=False),
    Column("sealed", Sealed, nullable=False),
    Index("reports_by_tenant", "tenant_id", "number"),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("number", BigInteger, Identity(), nullable=False),
    Column("tenant_id", Uuid, nullable=False),
    # A follow-up has the first two, and a notice the third.
    Column("lead_id", ForeignKey(leads.c.id), index=True),
    Column("approval_id", ForeignKey(approvals.c.id), index=True),
    Column("case_id", ForeignKey(cases.c.id), index=True),
    Column("channel", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("due_at", Timestamp),
    Column("sealed", Sealed, nullable=False),
    Index("messages_by_tenant", "tenant_id", "number"),
    Index("messages_by_status", "tenant_id", "status", "number"),
    Index("messages_dead", "channel", postgresql_where=text(IS_DEAD)),
    Index("messages_due", "due_at", postgresql_where=text("due_at IS NOT NULL")),
)

# A WhatsApp reply may name only its sender, so each number is remembered, by a keyed digest.
# So is each other ID that Meta has for its owner, in a row of its own.
whatsapp_chats = Table(
    "whatsapp_chats",
    metadata,
    Column("phone_digest", LargeBinary, primary_key=True),
    Column("tenant_id", Uuid, primary_key=True),
    # The tenant's latest to it.
    Column("message_id", ForeignKey(messages.c.id), nullable=False, index=True),
    Column("number", BigInteger, Identity(), nullable=False),  # Drawn anew at each sending.
)

# When each number last wrote. Meta's 24 hours are the operator's, not a tenant's.
whatsapp_windows = Table(
    "whatsapp_windows",
    metadata,
    Column("phone_digest", LargeBinary, primary_key=True),
    Column("heard_at", Timestamp, nullable=False),
)

# Meta's ID for each of our messages, by which a reply quotes one.
whatsapp_ids = Table(
    "whatsapp_ids",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("message_id", ForeignKey(messages.c.id), nullable=False, index=True),
)

webhook_events = Table(
    "webhook_events",
    metadata,
    Column("digest", LargeBinary, primary_key=True),  # WhatsApp's IDs spell the phone number.
    Column("received_at", Timestamp, nullable=False, index=True),
)

# How far the operator's mailbox has been read. Nothing in it is changed, so people can read it too.
mailboxes = Table(
    "mailboxes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("validity", BigInteger, nullable=False),
    Column("uid", BigInteger, nullable=False),
    Column("checked_at", Timestamp, nullable=False),
)
