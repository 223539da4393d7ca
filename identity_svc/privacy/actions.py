"""Finding a person, exporting and erasing their parties, and pruning expired rows."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field
from pydantic_core import to_json
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc import tables
from identity_svc.marketing.store import ContactStore
from identity_svc.parties.store import get_party
from identity_svc.privacy import matching, store
from identity_svc.privacy.matching import DataSubject, PartySummary, RequestedAddresses
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db import delete
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.db.types import among
from servicekit.errors import conflict, invalid, not_found
from servicekit.types.contact_details import clean_email, clean_name
from servicekit.types.record import Record

_MOST_OTHERS = 20


class NamedPerson(Record):
    full_name: Annotated[str, AfterValidator(clean_name)]
    date_of_birth: date


class FindPerson(Record):
    party_ids: frozenset[UUID] = Field(max_length=100)
    email: Annotated[str, AfterValidator(clean_email)] | None = None
    named: NamedPerson | None = None


class EraseParties(WriteRequest):
    stored_name = "EraseParties"
    party_ids: tuple[UUID, ...]
    opt_out: bool


class Erased(Record):
    parties: int
    opted_out: bool


class Prune(Record):
    before_time: datetime


class ListOldContacts(Record):
    before_time: datetime
    after: store.OldContact | None = None


@dataclass(frozen=True, slots=True)
class PrivacyActions:
    engine: Engine
    contacts: ContactStore
    idempotency: IdempotencyStore
    audit: Audit
    clock: Clock

    async def linked(self, caller: Caller, party_id: UUID) -> list[UUID]:
        async with self.engine.autocommit() as db:
            return await store.linked(db, caller, await _one(db, caller, party_id))

    async def find(self, caller: Caller, request: FindPerson) -> DataSubject:
        if sum(map(bool, (request.party_ids, request.email, request.named))) != 1:
            raise invalid("party_ids", "Give exactly one of party_ids, email and named.")
        async with self.engine.autocommit() as db:
            if named := request.named:
                namesakes = await store.by_name(db, caller, named.full_name, named.date_of_birth)
                return DataSubject(parties=(), others=namesakes[-_MOST_OTHERS:])
            if request.email:
                first = (await store.by_email(db, caller, request.email))[:1]
            else:
                first = await store.by_id(db, caller, request.party_ids)
            if len(first) < (len(request.party_ids) or 1):
                raise not_found("person")
            person, known = DataSubject(parties=first), 0
            given = (party.details for party in first if party.details)
            asked = [
                RequestedAddresses(each.email, None if request.email else each.phone)
                for each in given
            ]
            while len(person.parties) > known:  # A party that joins can bring a new proof.
                known = len(person.parties)
                person = matching.add_matches(
                    person, await store.neighbours(db, caller, person), asked
                )
        if any(request.email in other.addresses for other in person.others):
            message = "More than one person has that email address. Name one of their parties."
            raise conflict("SEVERAL_PEOPLE", message)
        return person.but(others=person.others[-_MOST_OTHERS:])

    async def export(self, caller: Caller, party_id: UUID) -> dict[str, str]:
        async with self.engine.autocommit() as db:
            summary = await _one(db, caller, party_id)
            party = await get_party(db, caller, party_id)
            document = {
                **summary.model_dump(include={"party_id", "session_id", "details", "create_time"}),
                **party.model_dump(include={"market", "verification"}),
                **await store.history(db, party_id),
                "opted_out": await self.contacts.barred(db, caller.tenant_id, summary.addresses),
            }
        return {f"parties/{party_id}.json": to_json(document, indent=2).decode()}

    async def erase(self, caller: Caller, request: EraseParties) -> Erased:
        tenant_id, parties = caller.tenant_id, tables.parties

        async def write(db: AsyncConnection) -> Erased:
            await self.contacts.lock(db, tenant_id)
            person = DataSubject(parties=await store.by_id(db, caller, request.party_ids))
            if request.opt_out and person.addresses:
                digests = [self.contacts.digest(tenant_id, each) for each in person.addresses]
                await self.contacts.bar(db, tenant_id, digests, self.clock())
            party_ids = [party.party_id for party in person.parties]
            sessions = [party.session_id for party in person.parties if party.session_id]
            await delete.delete_cascading(db, parties, among(parties.c.id, party_ids))
            await self.idempotency.forget(db, tenant_id, of_sessions=sessions, naming=party_ids)
            for party_id in party_ids:
                await self.audit.record(db, caller, "party.erased", party_id)
            barred = await self.contacts.barred(db, tenant_id, person.addresses)
            return Erased(parties=len(party_ids), opted_out=bool(barred))

        return await self.idempotency.once(caller, request, Erased, write)

    async def old_contacts(self, request: ListOldContacts) -> list[store.OldContact]:
        async with self.engine.autocommit() as db:
            return await store.old_contacts(db, request.before_time, request.after)

    async def prune(self, request: Prune) -> bool:
        now, before, parties = self.clock(), request.before_time, tables.parties
        is_old = parties.c.id == tables.documents.c.party_id, parties.c.created_at < before
        expired = {
            tables.otp_challenges: tables.otp_challenges.c.expires_at < now,
            tables.rate_limits: tables.rate_limits.c.resets_at < now,
            tables.sign_ins: tables.sign_ins.c.expires_at < now,
            tables.documents: select(parties.c.id).where(*is_old).exists(),
            tables.requests: tables.requests.c.created_at < before,
        }
        return await delete.prune(self.engine, expired)


async def _one(db: AsyncConnection, caller: Caller, party_id: UUID) -> PartySummary:
    if not (found := await store.by_id(db, caller, [party_id])):
        raise not_found("party")
    return found[0]
