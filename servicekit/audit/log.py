"""Who did what. A row is written in the transaction that it records, and can never be changed."""

from dataclasses import dataclass
from uuid import UUID

from opentelemetry import trace
from sqlalchemy import (
    BigInteger,
    Column,
    Computed,
    Identity,
    Index,
    MetaData,
    Table,
    Text,
    Uuid,
)
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.auth.tokens import NOBODY, OPERATOR, SYSTEM, Caller
from servicekit.clock import Clock
from servicekit.db.compiled import add_row
from servicekit.db.types import Timestamp


def audit_table(metadata: MetaData) -> Table:
    return Table(
        "audit_events",
        metadata,
        Column("id", BigInteger, Identity(), primary_key=True),
        Column("tenant_id", Uuid, nullable=False),
        Column("occurred_at", Timestamp, nullable=False),
        Column("actor_role", Text, nullable=False),
        Column("actor_id", Uuid, nullable=False),
        Column("session_id", Uuid),
        Column("action", Text, nullable=False),
        Column(
            "subject", Text, Computed("split_part(action, '.', 1)", persisted=True), nullable=False
        ),
        Column("entity_id", Text, nullable=False),
        Column("detail", JSONB, nullable=False),
        Column("trace_id", Text),
        Index("audit_events_by_time", "tenant_id", "occurred_at", "id"),
        Index("audit_events_by_actor", "actor_id", "occurred_at", "id"),
        Index("audit_events_by_session", "session_id", "occurred_at", "id"),
        Index("audit_events_by_subject", "tenant_id", "subject", "occurred_at", "id"),
    )


def actor_role(role: str, actor_id: UUID, action: str) -> str:
    """The role to record. Actors with no token are shown as what they are, not as their role."""
    if actor_id == NOBODY and action.startswith("sign_in."):
        return "ANONYMOUS"
    return {OPERATOR: "OPERATOR", SYSTEM: "SYSTEM"}.get(actor_id, role)


@dataclass(frozen=True, slots=True)
class Audit:
    table: Table
    clock: Clock

    async def record(
        self,
        db: AsyncConnection,
        caller: Caller,
        action: str,
        entity_id: object,
        **detail: str | int | None,
    ) -> None:
        """`action` is `subject.verb`. `detail` is for IDs and enums: never sealed or erased."""
        span = trace.get_current_span().get_span_context()
        row = {
            "tenant_id": caller.tenant_id,
            "occurred_at": self.clock(),
            "actor_role": actor_role(caller.role, caller.subject, action),
            "actor_id": caller.subject,
            "session_id": caller.session_id,
            "action": action,
            "entity_id": str(entity_id),
            "detail": detail,
            "trace_id": trace.format_trace_id(span.trace_id) if span.is_valid else None,
        }
        await add_row(db, self.table, row)
