"""Opt-outs that the orchestrator has yet to pass on to the outbox, which identity cannot call."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import delete, literal, select, tuple_
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from identity_svc.contacts.rules import Channel
from identity_svc.contacts.tables import new_opt_outs
from identity_svc.tables import parties
from servicekit.database import among
from servicekit.records import Record
from servicekit.statements import Statement

MOST_AT_ONCE = 500

_SOME = Statement(select(new_opt_outs).limit(MOST_AT_ONCE))


class NewOptOut(Record):
    tenant_id: UUID
    party_id: UUID
    channel: Channel


async def announce(db: AsyncConnection, tenant_id: UUID, barred: Collection[str]) -> None:
    """A barred email address closes every channel, and a barred number only WhatsApp."""
    by_email, by_phone = among(parties.c.email, barred), among(parties.c.phone, barred)
    for channel, is_closed in (Channel.EMAIL, by_email), (Channel.WHATSAPP, by_email | by_phone):
        closed = select(parties.c.tenant_id, parties.c.id, literal(channel.value))
        closed = closed.where(parties.c.tenant_id == tenant_id, is_closed)
        adding = insert(new_opt_outs).from_select(["tenant_id", "party_id", "channel"], closed)
        await db.execute(adding.on_conflict_do_nothing())


@dataclass(frozen=True, slots=True)
class News:
    engine: AsyncEngine

    async def some(self) -> list[NewOptOut]:
        async with self.engine.connect() as db:
            return [NewOptOut(**row) for row in await _SOME.rows(db)]

    async def clear(self, tenant_id: UUID, passed_on: Collection[NewOptOut]) -> None:
        key = tuple_(new_opt_outs.c.party_id, new_opt_outs.c.channel)
        these = key.in_([(each.party_id, each.channel) for each in passed_on])
        async with self.engine.begin() as db:
            await db.execute(
                delete(new_opt_outs).where(new_opt_outs.c.tenant_id == tenant_id, these)
            )
