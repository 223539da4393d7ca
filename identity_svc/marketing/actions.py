"""The business actions on contacts. Each writes in one transaction."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import product
from uuid import UUID

from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.marketing import objections, opt_out_feed, rules
from identity_svc.marketing.merge import ContactMerger, Listing
from identity_svc.marketing.model import Channel, Contact, ContactVerdict
from identity_svc.marketing.objections import Objection
from identity_svc.marketing.store import ContactStore, Subscription, UnsubscribeLink
from identity_svc.parties.model import Consent, ConsentChoice, Purpose
from identity_svc.parties.requests import PartyRequest
from identity_svc.parties.rules import as_consent
from servicekit.audit.log import Audit
from servicekit.auth.tokens import NOBODY, Caller, Role
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.batches import plan_for_batch
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.errors import not_found
from servicekit.i18n.translator import LocaleCode
from servicekit.types.contact_details import clean_email, clean_phone
from servicekit.types.ids import derive_id
from servicekit.types.markets import MARKETS
from servicekit.types.record import Record

MOST_AT_ONCE = 1_000

# The wording that is recorded with a consent when we showed the person none.
_LISTED = "As stated by whoever supplied the contact."
_REFUSED = "Said no to marketing."
_OPTED_OUT = "Opted out of all marketing."


class RecordContacts(WriteRequest):
    stored_name = "RecordContacts"
    listings: tuple[Listing, ...] = Field(max_length=MOST_AT_ONCE)
    is_current: bool
    corrects: bool = False


class RecordObjections(WriteRequest):
    stored_name = "RecordObjections"
    objections: tuple[Objection, ...] = Field(max_length=MOST_AT_ONCE)


class Recorded(Record):
    party_ids: tuple[UUID, ...] = ()  # What release 0.1.0 stored in place of the contacts.
    # As the batch left them, so that a repeat gets the same answer whatever was recorded since.
    contacts: tuple[Contact, ...] = ()


class OptOut(PartyRequest):
    stored_name = "OptOut"


class AuthorizeContact(Record):
    party_id: UUID
    channel: Channel
    locale: LocaleCode | None = None
    validate_only: bool


class Authorization(Record):
    verdict: ContactVerdict
    not_before: datetime | None = None
    address: str | None = None
    full_name: str | None = None
    unsubscribe_token: str | None = None


@dataclass(frozen=True, slots=True)
class Contacts:
    engine: Engine
    store: ContactStore
    idempotency: IdempotencyStore
    audit: Audit
    hasher: Hasher
    clock: Clock

    async def get(self, caller: Caller, party_ids: tuple[UUID, ...]) -> list[Contact]:
        async with self.engine.begin() as db:
            await plan_for_batch(db, len(party_ids))
            found = {each.party_id: each for each in await self.store.by_id(db, caller, party_ids)}
        return [found[party_id] for party_id in party_ids if party_id in found]

    async def find(self, caller: Caller, written: str) -> list[Contact]:
        """Newest first."""
        with suppress(ValueError):
            address = clean_email(written) if "@" in written else clean_phone(written)
            async with self.engine.autocommit() as db:
                return (await self.store.by_addresses(db, caller, [address]))[::-1]
        return []

    async def sharing_an_address(self, caller: Caller, party_id: UUID, most: int) -> list[UUID]:
        async with self.engine.autocommit() as db:
            return await self.store.sharing_an_address(db, caller, party_id, most)

    async def record(self, caller: Caller, request: RecordContacts) -> list[Contact]:
        tenant_id, now = caller.tenant_id, self.clock()
        emails = {listing.email for listing in request.listings}
        phones = {listing.phone for listing in request.listings if listing.phone}

        async def write(db: AsyncConnection) -> Recorded:
            await plan_for_batch(db, len(request.listings))
            await self.store.lock(db, tenant_id)
            known = {c.party_id: c for c in await self.store.listed(db, caller, request.listings)}
            barred = await self.store.barred(db, tenant_id, emails | phones)
            barred = barred.union(*(contact.barred for contact in known.values()))
            refusals = rules.refusals(
                await self.store.refusals(db, tenant_id, request.listings),
                await self.store.history(db, tenant_id, emails),
            )
            merger = ContactMerger(known.values(), barred, refusals)
            batch = f"contact/{tenant_id}/{request.request_id}"
            party_ids = [
                merger.merge(
                    listing,
                    derive_id(batch, place),
                    is_current=request.is_current,
                    corrects=request.corrects,
                )
                for place, listing in enumerate(request.listings)
            ]
            new = merger.new_contacts()
            # First, so that the outbox hears of a consent that ends with an address.
            changed = [
                (was, contact)
                for was in known.values()
                if (contact := merger.contacts[was.party_id]).but(answers=was.answers) != was
            ]
            await self.store.correct(db, tenant_id, [contact for _, contact in changed])
            if merger.opted_out:  # Before the new ones are added: no message waits for them.
                await opt_out_feed.announce(db, tenant_id, merger.opted_out)
            withdrawals = (subject for subject, granted in merger.answers.items() if not granted)
            refused = {
                (merger.contacts[party_id].email, purpose) for party_id, purpose in withdrawals
            }
            await opt_out_feed.announce_refusals(db, tenant_id, refused)
            await self.store.add(db, tenant_id, new, now)
            # A no stays with the address that it was said from.
            left_behind = {
                (was.email, purpose)
                for was, contact in changed
                for purpose, granted in was.answers.items()
                if not granted and was.email != contact.email
            }
            await self.store.add_refusals(db, tenant_id, left_behind, now)
            asserted = [
                (party_id, _consent(purpose, granted, _LISTED, caller.subject, now))
                for (party_id, purpose), granted in merger.answers.items()
            ]
            await self.store.add_consents(db, asserted)
            if digests := [self.store.digest(tenant_id, each) for each in merger.opted_out]:
                await self.store.bar(db, tenant_id, digests, now)
            opt_outs = sum(listing.opted_out for listing in request.listings)
            counts = {"listed": len(party_ids), "new": len(new), "opted_out": opt_outs}
            counts["corrected"] = len(changed)
            await self.audit.record(db, caller, "contact.recorded", request.request_id, **counts)
            # Those that were known are read again, since other parties' answers bear on theirs.
            again = await self.store.by_id(db, caller, known.keys() & party_ids)
            left = {contact.party_id: contact for contact in (*new, *again)}
            return Recorded(contacts=[left[party_id] for party_id in party_ids])

        recorded = await self.idempotency.once(caller, request, Recorded, write)
        return list(recorded.contacts) or await self.get(caller, recorded.party_ids)

    async def record_objections(self, caller: Caller, request: RecordObjections) -> None:
        tenant_id, now, listed = caller.tenant_id, self.clock(), request.objections

        async def contacts_at(
            db: AsyncConnection, *these: Iterable[str]
        ) -> dict[str, list[Contact]]:
            found = await self.store.by_addresses(db, caller, set().union(*these))
            return objections.by_address(found)

        async def write(db: AsyncConnection) -> Recorded:
            await plan_for_batch(db, len(listed))
            await self.store.lock(db, tenant_id)
            by_phone = await contacts_at(db, *(each.phones for each in listed))
            everyones_emails = [objections.emails_of(each, by_phone) for each in listed]
            by_email = await contacts_at(db, *everyones_emails)
            barred: set[str] = set()
            strangers: set[tuple[str, Purpose]] = set()
            withdrawn: dict[tuple[UUID, Purpose], str] = {}  # With the party's email address.
            for objection, emails in zip(listed, everyones_emails, strict=True):
                theirs = [contact for email in emails for contact in by_email.get(email, ())]
                barred |= objections.addresses_to_bar(objection, emails, theirs)
                strangers |= objections.strangers_refusals(objection, emails, by_email)
                for contact, purpose in product(theirs, objection.withdrawn):
                    if objections.changes(objection, contact.answers.get(purpose)):
                        withdrawn[contact.party_id, purpose] = contact.email
            await self.store.add_refusals(db, tenant_id, strangers, now)
            if barred:
                digests = [self.store.digest(tenant_id, address) for address in barred]
                await self.store.bar(db, tenant_id, digests, now)
                await opt_out_feed.announce(db, tenant_id, barred)
            refused = {(email, purpose) for (_, purpose), email in withdrawn.items()}
            await opt_out_feed.announce_refusals(db, tenant_id, refused)
            withdrawals = [
                (party_id, _consent(purpose, False, _REFUSED, caller.subject, now))
                for party_id, purpose in withdrawn
            ]
            await self.store.add_consents(db, withdrawals)
            counts = {"listed": len(listed), "addresses": len(barred), "withdrawn": len(withdrawn)}
            await self.audit.record(db, caller, "contact.objected", request.request_id, **counts)
            return Recorded()

        await self.idempotency.once(caller, request, Recorded, write)

    async def authorize(self, caller: Caller, request: AuthorizeContact) -> Authorization:
        channel, now = request.channel, self.clock()
        async with self.engine.begin() as db:
            contact = await self._one(db, caller, request.party_id)
            answer = Authorization(verdict=rules.verdict(contact, channel))
            if answer.verdict is ContactVerdict.ALLOWED:
                answer = answer.but(address=contact.address(channel), full_name=contact.full_name)
            if request.validate_only:
                return answer
            if answer.address and (
                later := rules.quiet_until(contact.market, channel, answer.address, now)
            ):
                answer = Authorization(verdict=ContactVerdict.QUIET_HOURS, not_before=later)
            if answer.address:
                link = UnsubscribeLink(
                    tenant_id=caller.tenant_id,
                    party_id=contact.party_id,
                    address_digest=self.store.digest(caller.tenant_id, answer.address),
                    locale=request.locale or MARKETS[contact.market].locale,
                )
                answer = answer.but(unsubscribe_token=await self._token_for(db, link))
            detail = {"channel": channel, "verdict": answer.verdict}
            await self.audit.record(db, caller, "contact.checked", contact.party_id, **detail)
            return answer

    async def opt_out(self, caller: Caller, request: OptOut) -> Contact:
        async def write(db: AsyncConnection) -> Contact:
            await self._one(db, caller, request.party_id)
            await self._opt_out(db, caller, request.party_id)
            return await self._one(db, caller, request.party_id)

        return await self.idempotency.once(caller, request, Contact, write)

    async def subscription(self, token: str) -> Subscription:
        async with self.engine.autocommit() as db:
            return (await self.store.get_link(db, token))[1]

    async def unsubscribe(self, token: str) -> Subscription:
        async with self.engine.begin() as db:
            link, subscription = await self.store.get_link(db, token)
            recipient = Caller(link.tenant_id, Role.CUSTOMER, NOBODY)
            await self._opt_out(db, recipient, link.party_id, link.address_digest)
        return subscription.but(opted_out=True)

    async def _opt_out(
        self, db: AsyncConnection, caller: Caller, party_id: UUID, *written_to: bytes
    ) -> None:
        """Bars the person's addresses, and `written_to` even if it is theirs no longer."""
        await self.store.lock(db, caller.tenant_id)
        same_person = []
        for contact in await self.store.by_id(db, caller, [party_id]):
            same_person = await self.store.by_addresses(db, caller, [contact.email])
        addresses = {address for contact in same_person for address in contact.addresses}
        digests = [self.store.digest(caller.tenant_id, address) for address in addresses]
        now = self.clock()
        is_new = await self.store.bar(db, caller.tenant_id, [*digests, *written_to], now)
        if is_new:
            await opt_out_feed.announce(db, caller.tenant_id, addresses)
        by = None if caller.role is Role.CUSTOMER else caller.subject
        withdrawn = [
            (contact.party_id, _consent(purpose, False, _OPTED_OUT, by, now))
            for contact in same_person
            for purpose in rules.PURPOSES
            if contact.answers.get(purpose)
        ]
        await self.store.add_consents(db, withdrawn)
        if is_new or withdrawn:
            await self.audit.record(db, caller, "contact.opted_out", party_id)

    async def _one(self, db: AsyncConnection, caller: Caller, party_id: UUID) -> Contact:
        if not (found := await self.store.by_id(db, caller, [party_id])):
            raise not_found("contact")
        return found[0]

    async def _token_for(self, db: AsyncConnection, link: UnsubscribeLink) -> str:
        """An unsubscribe token. It is derived, so a retried message has the same link."""
        secret = self.hasher.digest("unsubscribe", link.party_id, link.address_digest, link.locale)
        token = base64.urlsafe_b64encode(secret[:18]).decode()
        await self.store.add_link(db, token, link)
        return token


@lru_cache(maxsize=8)  # A batch has many consents, and few kinds of them.
def _consent(
    purpose: Purpose, granted: bool, wording: str, by: UUID | None, now: datetime
) -> Consent:
    return as_consent(ConsentChoice(purpose=purpose, granted=granted, wording=wording), now, by)
