"""Opt-outs and withdrawn consents that the orchestrator has yet to pass on to the outbox."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ColumnElement, delete, func, literal, select, tuple_
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.marketing.model import Channel, ContactVerdict
from identity_svc.marketing.rules import CONSENTS_NEEDED
from identity_svc.marketing.tables import new_opt_outs
from identity_svc.parties.model import Purpose
from identity_svc.tables import consents, parties
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine
from servicekit.db.types import among
from servicekit.types.record import Record

MOST_AT_ONCE = 500

_PENDING = Statement(select(new_opt_outs).limit(MOST_AT_ONCE))


class NewOptOut(Record):
    tenant_id: UUID
    party_id: UUID
    channel: Channel
    verdict: ContactVerdict


async def announce(db: AsyncConnection, tenant_id: UUID, barred: Collection[str]) -> None:
    """Adds opt-outs to the feed. A barred email closes every channel, a number only WhatsApp."""
    by_email, by_phone = among(parties.c.email, barred), among(parties.c.phone, barred)
    await _add(db, tenant_id, Channel.EMAIL, ContactVerdict.OPTED_OUT, by_email)
    await _add(db, tenant_id, Channel.WHATSAPP, ContactVerdict.OPTED_OUT, by_email | by_phone)


async def announce_refusals(
    db: AsyncConnection, tenant_id: UUID, refusals: Collection[tuple[str, Purpose]]
) -> None:
    """Adds refusals to the feed. A no withdraws the yes of every party with that email address."""
    # Not EXISTS, which PostgreSQL may turn round, to read every consent while an import adds them.
    has_agreed = (
        select(func.bool_or(consents.c.granted))
        .where(consents.c.party_id == parties.c.id, consents.c.purpose == Purpose.MARKETING)
        .scalar_subquery()
    )
    for channel in Channel:
        if emails := {email for email, purpose in refusals if purpose in CONSENTS_NEEDED[channel]}:
            theirs = among(parties.c.email, emails) & has_agreed.is_(True)
            await _add(db, tenant_id, channel, ContactVerdict.NO_CONSENT, theirs)


async def _add(
    db: AsyncConnection,
    tenant_id: UUID,
    channel: Channel,
    verdict: ContactVerdict,
    to: ColumnElement[bool],
) -> None:
    rows = select(parties.c.tenant_id, parties.c.id, literal(channel.value), literal(verdict.value))
    adding = insert(new_opt_outs).from_select(
        ["tenant_id", "party_id", "channel", "verdict"],
        rows.where(parties.c.tenant_id == tenant_id, to),
    )
    await db.execute(adding.on_conflict_do_nothing())


@dataclass(frozen=True, slots=True)
class OptOutFeed:
    engine: Engine

    async def pending(self) -> list[NewOptOut]:
        async with self.engine.autocommit() as db:
            return [NewOptOut(**row) for row in await _PENDING.rows(db)]

    async def clear(self, tenant_id: UUID, passed_on: Collection[NewOptOut]) -> None:
        key = tuple_(new_opt_outs.c.party_id, new_opt_outs.c.channel)
        these = key.in_([(each.party_id, each.channel) for each in passed_on])
        async with self.engine.begin() as db:
            await db.execute(
                delete(new_opt_outs).where(new_opt_outs.c.tenant_id == tenant_id, these)
            )
