"""The outbox's messages, and the webhook events that have been seen."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.outreach.model.drafts import Channel
from application_svc.outreach.model.messages import Message, MessageThread
from application_svc.outreach.requests import ListMessages
from application_svc.outreach.tables import leads, messages, webhook_events
from application_svc.pagination import Page, page
from application_svc.store_helpers import RecordSealer, check_session
from application_svc.tables import cases
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Hasher
from servicekit.db.compiled import Statement, add_if_new, put_rows
from servicekit.db.types import among
from servicekit.errors import not_found

_ONE = select(messages.c.sealed).where(
    messages.c.tenant_id == bindparam("tenant_id"), messages.c.id == bindparam("id")
)
_MESSAGE, _LOCKED_MESSAGE = Statement(_ONE), Statement(_ONE.with_for_update())
_TENANT = Statement(
    select(messages.c.tenant_id).where(
        messages.c.id == bindparam("id"), messages.c.channel == bindparam("channel")
    )
)
_LOCKED_CASE = Statement(
    select(cases.c.id)
    .where(cases.c.tenant_id == bindparam("tenant_id"), cases.c.id == bindparam("id"))
    .with_for_update()
)
_NOTICES = Statement(
    select(messages.c.id, messages.c.sealed)
    .where(messages.c.case_id == bindparam("id"))
    .order_by(messages.c.number)
)
_DUE = Statement(
    select(messages.c.tenant_id, messages.c.id)
    .where(messages.c.due_at <= bindparam("now"))
    # Tenants take turns. Each one's come at random, so that failing ones block no others.
    .order_by(func.row_number().over(partition_by=messages.c.tenant_id, order_by=func.random()))
    .limit(bindparam("size"))
)


class MessageKey(NamedTuple):
    tenant_id: UUID
    message_id: UUID


@dataclass(frozen=True, slots=True)
class MessageStore:
    sealer: RecordSealer
    hasher: Hasher

    async def get(
        self, db: AsyncConnection, tenant_id: UUID, message_id: UUID, *, lock: bool = False
    ) -> Message:
        query = _LOCKED_MESSAGE if lock else _MESSAGE
        if (sealed := await query.value(db, tenant_id=tenant_id, id=message_id)) is None:
            raise not_found("message")
        return self.sealer.open(Message, sealed, message_id)

    async def thread(self, db: AsyncConnection, lead_id: UUID) -> MessageThread:
        these = select(messages).where(messages.c.lead_id == lead_id).order_by(messages.c.number)
        return tuple(self._open(r) for r in await db.execute(these))

    async def lock_case(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> None:
        """Keeps two replicas from queuing one notice, and an erasure from missing it."""
        check_session(caller, case_id)
        if not await _LOCKED_CASE.value(db, tenant_id=caller.tenant_id, id=case_id):
            raise not_found("case")

    async def notices(self, db: AsyncConnection, case_id: UUID) -> MessageThread:
        rows = await _NOTICES.rows(db, id=case_id)
        return tuple(self.sealer.open(Message, sealed, row_id) for row_id, sealed in rows)

    async def to_parties(
        self, db: AsyncConnection, tenant_id: UUID, party_ids: Collection[UUID]
    ) -> MessageThread:
        theirs = leads.c.tenant_id == tenant_id, among(leads.c.party_id, party_ids)
        rows = await db.execute(select(messages).join(leads).where(*theirs))
        return tuple(self._open(row) for row in rows)

    def address_digest(self, tenant_id: UUID, address: str) -> str:
        return self.hasher.digest("message-address", tenant_id, address).hex()

    async def lock_address(self, db: AsyncConnection, digest: str) -> None:
        """Until the transaction ends, so that two leads of one person cannot both go first."""
        await db.execute(select(func.pg_advisory_xact_lock(func.hashtext(digest))))

    async def put(self, db: AsyncConnection, tenant_id: UUID, changed: MessageThread) -> None:
        rows = [
            {"id": m.message_id, "tenant_id": tenant_id, "due_at": m.due_time}
            | {"sealed": self.sealer.seal(m, m.message_id)}
            | {"case_id": m.session_id if m.notice else None}
            | m.model_dump(include={"lead_id", "approval_id", "channel", "status"})
            for m in changed
        ]
        await put_rows(db, messages, rows)

    async def page(
        self, db: AsyncConnection, tenant_id: UUID, request: ListMessages
    ) -> Page[Message]:
        chosen = [messages.c.tenant_id == tenant_id]
        if request.status:
            chosen.append(messages.c.status == request.status)
        if request.lead_id:
            chosen.append(messages.c.lead_id == request.lead_id)
        return await page(db, messages, chosen, request, self._open)

    async def due(self, db: AsyncConnection, now: datetime, size: int) -> list[MessageKey]:
        """Due messages in random order, so those that keep failing cannot crowd out the rest."""
        return [MessageKey(*row) for row in await _DUE.rows(db, now=now, size=size)]

    async def tenant_of(
        self, db: AsyncConnection, channel: Channel, message_id: UUID | None
    ) -> UUID | None:
        tenant_id: UUID | None = await _TENANT.value(db, id=message_id, channel=channel)
        return tenant_id

    async def is_new(
        self, db: AsyncConnection, channel: Channel, event_id: str, now: datetime
    ) -> bool:
        """True the first time that an event is seen. It waits for a concurrent duplicate."""
        row = {"digest": self.hasher.digest("webhook", channel, event_id), "received_at": now}
        return await add_if_new(db, webhook_events, row)

    def _open(self, row: Row[Any]) -> Message:
        return self.sealer.open(Message, row.sealed, row.id)
