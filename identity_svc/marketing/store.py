"""Reads and writes contacts, a batch at a time."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import compress
from uuid import UUID

from sqlalchemy import ColumnElement, bindparam, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.marketing.merge import Listing, phone_key
from identity_svc.marketing.model import ConsentAnswer, Contact
from identity_svc.marketing.rules import PURPOSES, current_consents
from identity_svc.marketing.tables import opt_outs, phone_keys, unsubscribe_links
from identity_svc.parties import search
from identity_svc.parties.model import Consent, Purpose
from identity_svc.parties.store import party_row, within_reach
from identity_svc.tables import consents, parties, tenants
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Hasher
from servicekit.db.compiled import Statement, add_rows
from servicekit.db.types import among
from servicekit.errors import not_found
from servicekit.types.record import Record

# A batch has thousands of digests of one tenant, and writing out its ID is a third of each.
_as_text = lru_cache(maxsize=256)(UUID.__str__)

_NEWEST_WITH = {
    column: Statement(
        select(parties.c.id, parties.c.session_id)
        .where(parties.c.tenant_id == bindparam("tenant_id"))
        .where(parties.c[column] == bindparam("address"))
        .order_by(parties.c.created_at.desc(), parties.c.id.desc())
        .limit(bindparam("most"))
    )
    for column in ("email", "phone")
}


class UnsubscribeLink(Record):
    tenant_id: UUID
    party_id: UUID
    address_digest: bytes
    locale: str


class Subscription(Record):
    tenant_id: UUID
    sender: str
    locale: str
    opted_out: bool


@dataclass(frozen=True, slots=True)
class ContactStore:
    hasher: Hasher

    async def by_id(
        self, db: AsyncConnection, caller: Caller, party_ids: Collection[UUID]
    ) -> list[Contact]:
        return await self._load(db, caller, among(parties.c.id, party_ids)) if party_ids else []

    async def by_addresses(
        self, db: AsyncConnection, caller: Caller, addresses: Collection[str]
    ) -> list[Contact]:
        has_one = among(parties.c.email, addresses) | among(parties.c.phone, addresses)
        return await self._load(db, caller, has_one)

    async def sharing_an_address(
        self, db: AsyncConnection, caller: Caller, party_id: UUID, most: int
    ) -> list[UUID]:
        """The party itself, and the `most` newest with each of its addresses."""
        own = await party_row(db, caller, party_id)
        if own["email"] is None:
            return []
        found = {party_id}
        for column, newest in _NEWEST_WITH.items():
            rows = await newest.rows(db, tenant_id=caller.tenant_id, address=own[column], most=most)
            found.update(id_ for id_, made_in in rows if caller.reaches(caller.tenant_id, made_in))
        return sorted(found)

    async def listed(
        self, db: AsyncConnection, caller: Caller, listings: Collection[Listing]
    ) -> list[Contact]:
        """The contacts from earlier lists that these listings may match."""
        keys = filter(None, map(phone_key, listings))
        digests = {self._key_digest(caller.tenant_id, key) for key in keys}
        filed = select(phone_keys.c.party_id).where(among(phone_keys.c.digest, digests))
        by_phone = among(parties.c.id, (await db.scalars(filed)).all())
        by_email = among(parties.c.email, {listing.email for listing in listings})
        by_id = among(parties.c.id, {each.party_id for each in listings if each.party_id})
        # Whoever gave their own details gave a birth date too.
        is_listed = parties.c.date_of_birth.is_(None)
        return await self._load(db, caller, (by_email | by_phone | by_id) & is_listed)

    async def history(
        self, db: AsyncConnection, tenant_id: UUID, emails: Collection[str]
    ) -> list[ConsentAnswer]:
        """What every party with one of these addresses has said to marketing, oldest first."""
        # Not a join, which with poor statistics would be planned as a walk through every consent.
        theirs = parties.c.tenant_id == tenant_id, among(parties.c.email, emails)
        found = await db.execute(select(parties.c.id, parties.c.email).where(*theirs))
        if not (email_of := {row.id: row.email for row in found}):
            return []
        said = select(consents.c.id, consents.c.party_id, consents.c.purpose, consents.c.granted)
        rows = await db.execute(said.where(among(consents.c.party_id, email_of)))
        return [
            ConsentAnswer(email_of[party_id], party_id, purpose, granted)
            for _, party_id, purpose, granted in sorted(map(tuple, rows))
            if purpose in PURPOSES
        ]

    async def lock(self, db: AsyncConnection, tenant_id: UUID) -> None:
        """Keeps the tenant's other batches and opt-outs waiting until the transaction ends."""
        key = func.hashtextextended(f"contacts/{tenant_id}", 0)
        await db.execute(select(func.pg_advisory_xact_lock(key)))

    async def add(
        self, db: AsyncConnection, tenant_id: UUID, contacts: Sequence[Contact], now: datetime
    ) -> None:
        rows = [
            {
                "id": contact.party_id,
                "tenant_id": tenant_id,
                "market": contact.market,
                "full_name": contact.full_name,
                "email": contact.email,
                "phone": contact.phone,
                "wrong_codes": 0,
                "created_at": now,
            }
            for contact in contacts
        ]
        await add_rows(db, parties, rows)
        await self._index_phones(db, tenant_id, contacts)
        await search.index_new(db, tenant_id, {contact.party_id: contact for contact in contacts})

    async def correct(
        self, db: AsyncConnection, tenant_id: UUID, contacts: Sequence[Contact]
    ) -> None:
        """Saves the names and addresses of contacts from lists."""
        if not contacts:
            return
        by_id = {each.party_id: each for each in contacts}
        rows = [
            {"party": c.party_id, "full_name": c.full_name, "email": c.email, "phone": c.phone}
            for c in contacts
        ]
        await db.execute(update(parties).where(parties.c.id == bindparam("party")), rows)
        await db.execute(delete(phone_keys).where(among(phone_keys.c.party_id, by_id)))
        await self._index_phones(db, tenant_id, contacts)
        await search.reindex(db, tenant_id, by_id)

    async def add_consents(self, db: AsyncConnection, new: Iterable[tuple[UUID, Consent]]) -> None:
        rows = [vars(consent) | {"party_id": party_id} for party_id, consent in new]
        await add_rows(db, consents, rows)

    def digest(self, tenant_id: UUID, address: str) -> bytes:
        return self.hasher.digest("opt-out", _as_text(tenant_id), address)

    async def barred(
        self, db: AsyncConnection, tenant_id: UUID, addresses: Iterable[str]
    ) -> frozenset[str]:
        by_digest = {self.digest(tenant_id, address): address for address in addresses}
        return frozenset(by_digest[digest] for digest in await self._on_list(db, by_digest))

    async def bar(
        self, db: AsyncConnection, tenant_id: UUID, digests: Iterable[bytes], now: datetime
    ) -> bool:
        """Adds addresses to the opt-out list. True if any was new."""
        rows = [
            {"address_digest": digest, "tenant_id": tenant_id, "created_at": now}
            for digest in set(digests)
        ]
        adding = insert(opt_outs).on_conflict_do_nothing().returning(opt_outs.c.address_digest)
        return bool((await db.execute(adding, rows)).all())

    async def add_refusals(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        refusals: Collection[tuple[str, Purpose]],
        now: datetime,
    ) -> None:
        """Keeps each no from an address that no party has, against a later file's yes."""
        if digests := [self._refusal_digest(tenant_id, *each) for each in refusals]:
            await self.bar(db, tenant_id, digests, now)

    async def refusals(
        self, db: AsyncConnection, tenant_id: UUID, listings: Iterable[Listing]
    ) -> set[tuple[str, Purpose]]:
        """Those of `add_refusals` that a listing's yes contradicts, by its email address."""
        by_digest = {
            self._refusal_digest(tenant_id, address, purpose): (each.email, purpose)
            for each in listings
            for purpose in compress(PURPOSES, (each.marketing_consent, each.whatsapp_consent))
            for address in filter(None, (each.email, each.phone))
        }
        return {by_digest[digest] for digest in await self._on_list(db, by_digest)}

    async def add_link(self, db: AsyncConnection, token: str, link: UnsubscribeLink) -> None:
        row = vars(link) | {"token_digest": self._token_digest(token)}
        await db.execute(insert(unsubscribe_links).on_conflict_do_nothing(), row)

    async def get_link(
        self, db: AsyncConnection, token: str
    ) -> tuple[UnsubscribeLink, Subscription]:
        links = unsubscribe_links
        is_barred = select(opt_outs).where(opt_outs.c.address_digest == links.c.address_digest)
        query = (
            select(links, tenants.c.name.label("sender"), is_barred.exists().label("opted_out"))
            .join(tenants)
            .where(links.c.token_digest == self._token_digest(token))
        )
        if (row := (await db.execute(query)).one_or_none()) is None:
            raise not_found("unsubscribe link")
        return UnsubscribeLink(**row._mapping), Subscription(**row._mapping)

    async def _index_phones(
        self, db: AsyncConnection, tenant_id: UUID, contacts: Iterable[Contact]
    ) -> None:
        rows = [
            {"digest": self._key_digest(tenant_id, key), "party_id": contact.party_id}
            for contact in contacts
            if (key := phone_key(contact))
        ]
        await add_rows(db, phone_keys, rows)

    async def _on_list(self, db: AsyncConnection, digests: Collection[bytes]) -> Iterable[bytes]:
        listed = opt_outs.c.address_digest
        return await db.scalars(select(listed).where(among(listed, digests)))

    def _refusal_digest(self, tenant_id: UUID, address: str, purpose: Purpose) -> bytes:
        return self.hasher.digest("refusal", _as_text(tenant_id), address, purpose)

    def _key_digest(self, tenant_id: UUID, key: str) -> bytes:
        return self.hasher.digest("phone-key", _as_text(tenant_id), key)

    def _token_digest(self, token: str) -> bytes:
        return self.hasher.digest("unsubscribe-check", token)

    async def _load(
        self, db: AsyncConnection, caller: Caller, which: ColumnElement[bool]
    ) -> list[Contact]:
        """Oldest first."""
        query = (
            select(parties)
            .where(which, within_reach(caller))
            .order_by(parties.c.created_at, parties.c.id)
        )
        # Not `IS NOT NULL`, for which poor statistics would have it read the whole index of emails.
        if not (rows := [row for row in await db.execute(query) if row.email]):
            return []
        answers = current_consents(
            await self.history(db, caller.tenant_id, {row.email for row in rows})
        )
        addresses = {address for row in rows for address in (row.email, row.phone) if address}
        barred = await self.barred(db, caller.tenant_id, addresses)
        return [
            Contact(
                **row._mapping,
                party_id=row.id,
                verified=row.verified_at is not None,
                answers=answers[row.id],
                barred=barred & {row.email, row.phone},
            )
            for row in rows
        ]
