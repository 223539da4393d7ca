"""Finds a person's parties, and reads a party's history for an export."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Table, select, text, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.parties.store import within_reach
from identity_svc.privacy.matching import DataSubject, PartyDetails, PartySummary
from identity_svc.tables import IS_LISTED, consents, documents, parties, verification_attempts
from servicekit.auth.tokens import Caller
from servicekit.db.types import among
from servicekit.types.contact_details import name_key
from servicekit.types.record import Record

_MOST_LINKED = 100
_OLD_AT_ONCE = 1_000


class OldContact(Record):
    party_id: UUID
    tenant_id: UUID
    create_time: datetime


async def by_id(
    db: AsyncConnection, caller: Caller, party_ids: Collection[UUID]
) -> list[PartySummary]:
    return await _summaries(db, caller, among(parties.c.id, party_ids))


async def by_email(db: AsyncConnection, caller: Caller, email: str) -> list[PartySummary]:
    return await _summaries(db, caller, parties.c.email == email)


async def by_name(db: AsyncConnection, caller: Caller, name: str, born: date) -> list[PartySummary]:
    found, key = await _summaries(db, caller, parties.c.date_of_birth == born), name_key(name)
    return [each for each in found if each.details and name_key(each.details.full_name) == key]


async def neighbours(
    db: AsyncConnection, caller: Caller, person: DataSubject
) -> list[PartySummary]:
    by_address = among(parties.c.email, person.addresses) | among(parties.c.phone, person.addresses)
    return await _summaries(db, caller, by_address | among(parties.c.proof, person.proofs))


async def linked(db: AsyncConnection, caller: Caller, party: PartySummary) -> list[UUID]:
    if party.proof is None:
        return []
    query = (
        select(parties.c.id)
        .where(within_reach(caller), parties.c.proof == party.proof)
        .where(parties.c.id != party.party_id)
        .order_by(parties.c.created_at.desc())
        .limit(_MOST_LINKED)
    )
    return list(await db.scalars(query))


async def old_contacts(
    db: AsyncConnection, before: datetime, after: OldContact | None
) -> list[OldContact]:
    order = parties.c.created_at, parties.c.id
    query = select(*order, parties.c.tenant_id).where(text(IS_LISTED), order[0] < before)
    if after:
        query = query.where(tuple_(*order) > (after.create_time, after.party_id))
    rows = await db.execute(query.order_by(*order).limit(_OLD_AT_ONCE))
    return [
        OldContact(party_id=row.id, tenant_id=row.tenant_id, create_time=row.created_at)
        for row in rows
    ]


async def history(db: AsyncConnection, party_id: UUID) -> dict[str, Any]:
    async def rows(table: Table, *names: str) -> list[dict[str, Any]]:
        """In the order of the first column."""
        columns = table.c[names]
        query = select(*columns).where(table.c.party_id == party_id).order_by(columns[0])
        return [row._asdict() for row in await db.execute(query)]

    return {
        "consents": await rows(consents, "record_time", "purpose", "granted", "wording"),
        "verification_steps": await rows(verification_attempts, "created_at", "outcome"),
        "id_documents": await rows(documents, "type"),
    }


async def _summaries(
    db: AsyncConnection, caller: Caller, which: ColumnElement[bool]
) -> list[PartySummary]:
    query = select(parties).where(within_reach(caller), which).order_by(parties.c.created_at)
    return [
        PartySummary(
            party_id=row.id,
            session_id=row.session_id,
            details=row.full_name and PartyDetails(**row._mapping),
            verified=row.verified_at is not None,
            proof=row.proof,
            create_time=row.created_at,
        )
        for row in await db.execute(query)
    ]
