"""The business actions on a party. Each writes in one transaction, and calls out between them."""

import hmac
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc import tables
from identity_svc.marketing import opt_out_feed
from identity_svc.parties import codes, requests, rules, search, store
from identity_svc.parties.adapters.documents import DocumentRegistry
from identity_svc.parties.adapters.partner import Partner
from identity_svc.parties.model import (
    Attempt,
    Challenge,
    Document,
    Method,
    Outcome,
    PartnerCustomer,
    Party,
    Purchase,
    Purpose,
    VouchedContact,
)
from identity_svc.parties.texting import WINDOW, Texting, TextVerdict
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Actor, Caller, Role
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.rate_limit import Limit
from servicekit.errors import ServiceError, conflict, denied, not_ready
from servicekit.http.client import OutsideFailure
from servicekit.types.contact_details import name_key
from servicekit.types.record import Record

CODES_PER_PHONE = Limit(tables.rate_limits, 5, WINDOW)
# Or else one session could text any number of strangers, by changing its phone number.
CODES_PER_PARTY = Limit(tables.rate_limits, 10, WINDOW)

Step = Callable[[AsyncConnection, Party], Awaitable[tuple[Party, Outcome]]]


@dataclass(frozen=True, slots=True)
class Parties:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit
    id_numbers: Sealer
    hasher: Hasher
    clock: Clock
    partner: Partner
    texting: Texting
    registry: DocumentRegistry

    async def get(self, caller: Caller, party_id: UUID) -> Party:
        async with self.engine.autocommit() as db:
            return await store.get_party(db, caller, party_id)

    async def find(self, caller: Caller, query: str, limit: int) -> list[search.Match]:
        async with self.engine.autocommit() as db:
            return await search.find(db, caller.tenant_id, query, limit)

    async def close_attempt(self, caller: Caller, request: requests.CloseAttempt) -> Attempt:
        """The attempt with this request ID. If there is none, makes sure that none follows."""

        async def take_id(db: AsyncConnection) -> Record:
            await store.get_party(db, caller, request.party_id)
            return Record()

        try:
            await self.idempotency.once(caller, request, Record, take_id)
        except ServiceError as error:
            if error.reason != "REQUEST_ID_REUSED":
                raise
        async with self.engine.autocommit() as db:
            return await store.get_attempt(db, caller, request.request_id)

    async def create(self, caller: Caller, request: requests.CreateParty) -> Party:
        if request.vouched:
            _require_agent(caller)
        voucher = request.vouched and self._voucher(request.vouched)
        party = Party(party_id=request.party_id, market=request.market, voucher=voucher)

        async def write(db: AsyncConnection) -> Party:
            await store.add_party(db, caller, party, self.clock())
            await self.audit.record(db, caller, "party.created", party.party_id)
            return party

        return await self.idempotency.once(caller, request, Party, write)

    async def record_details(self, caller: Caller, request: requests.RecordDetails) -> Party:
        async def write(db: AsyncConnection) -> Party:
            before = await store.get_party(db, caller, request.party_id, lock=True)
            party = rules.record_details(
                before, request.details, request.consents, caller.actor, self.clock()
            )
            await store.save_party(db, before, party)
            noes = (c for c in party.consents if not c.granted and c not in before.consents)
            refused = {(request.details.email, consent.purpose) for consent in noes}
            await opt_out_feed.announce_refusals(db, caller.tenant_id, refused)
            if rules.may_keep_document(before) and not rules.may_keep_document(party):
                await store.delete_document(db, party.party_id)
            if party.details != before.details:
                await search.index_party(db, caller.tenant_id, party.party_id, request.details)
            await self.audit.record(db, caller, "party.details_recorded", party.party_id)
            return party

        return await self.idempotency.once(caller, request, Party, write)

    async def reset(self, caller: Caller, request: requests.ResetVerification) -> Party:
        _require_agent(caller)

        async def write(db: AsyncConnection) -> Party:
            before = await store.get_party(db, caller, request.party_id, lock=True)
            party = rules.reset(before)
            await store.save_party(db, before, party)
            await store.delete_document(db, party.party_id)
            await self.audit.record(db, caller, "party.verification_reset", party.party_id)
            return party

        return await self.idempotency.once(caller, request, Party, write)

    async def match_partner(self, caller: Caller, request: requests.MatchPartner) -> Attempt:
        seen = await self.get(caller, request.party_id)
        # Anyone can type another person's details, so a match counts only with a voucher.
        is_vouched = seen.voucher == self._voucher(seen.known_details())
        customer = await self._partner_customer(seen) if is_vouched else None

        async def step(_: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            if customer is None or party.details != seen.details:
                return party, Outcome.NOT_MATCHED
            return rules.verify(party, Method.PARTNER, self.clock()), Outcome.MATCHED

        return await self._attempt(caller, request, step)

    async def send_code(self, caller: Caller, request: requests.SendCode) -> Attempt:
        code = codes.of_challenge(self.hasher, request.request_id)

        async def step(db: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            if not party.tries_left:
                return party, Outcome.OTP_FAILED
            verdict = await self._allow_code(db, caller, party, request)
            if verdict is TextVerdict.NOT_TEXTABLE:
                return party, Outcome.CODE_UNDELIVERABLE
            if verdict is not TextVerdict.ALLOWED:
                return party, Outcome.CODE_LIMITED
            challenge = Challenge(
                challenge_id=request.request_id,
                code_digest=self.hasher.digest("code-check", request.request_id, code),
                expires_at=self.clock() + rules.CODE_LIFETIME,
            )
            await store.add_challenge(db, party.party_id, challenge)
            return party.but(challenge_id=challenge.challenge_id), Outcome.CODE_SENT

        attempt = await self._attempt(caller, request, step)
        async with self.engine.autocommit() as db:
            party = await store.get_party(db, caller, request.party_id)
            current = await store.get_challenge(db, party)
        if current and current.challenge_id == request.request_id and not current.sent_at:
            try:
                is_deliverable = await self.texting.send_code(
                    caller.tenant_id, party, request, code, current.challenge_id
                )
            except OutsideFailure as failure:
                async with self.engine.begin() as db:
                    is_down = failure.transient and not failure.in_doubt
                    await store.mark_failed(db, current.challenge_id, turned_away=is_down)
                raise
            if not is_deliverable:
                return attempt.but(outcome=Outcome.CODE_UNDELIVERABLE)
            async with self.engine.autocommit() as db:
                await store.mark_sent(db, current.challenge_id, self.clock())
        return attempt

    async def _allow_code(
        self, db: AsyncConnection, caller: Caller, party: Party, request: requests.SendCode
    ) -> TextVerdict:
        """Applies the limits. A code that an outage kept from being sent is replaced for free."""
        if (last := await store.get_challenge(db, party)) and last.turned_away:
            return TextVerdict.ALLOWED
        phone = party.known_details().phone
        own_limits = [
            (limit, self.hasher.digest("code-sends", caller.tenant_id, of))
            for limit, of in ((CODES_PER_PARTY, party.party_id), (CODES_PER_PHONE, phone))
        ]
        return (await self.texting.allow(db, caller.tenant_id, party, request, own_limits)).verdict

    async def check_code(self, caller: Caller, request: requests.CheckCode) -> Attempt:
        async def step(db: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            challenge = await store.get_challenge(db, party)
            typed = self.hasher.digest("code-check", party.challenge_id, request.code)
            is_right = challenge is not None and hmac.compare_digest(typed, challenge.code_digest)
            return rules.check_code(party, challenge, is_right, self.clock())

        return await self._attempt(caller, request, step)

    async def record_document(self, caller: Caller, request: requests.RecordDocument) -> Attempt:
        document = Document(type=request.type, number=request.number)
        digest = self.hasher.digest("id-number", caller.tenant_id, document.type, document.number)

        async def step(db: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            party = rules.record_consents(party, request.consents, caller.actor, self.clock())
            if not rules.may_keep_document(party):
                raise not_ready("CONSENT_NEEDED", "An ID number cannot be kept without consent.")
            await store.put_document(db, self.id_numbers, party.party_id, document, digest)
            return party, Outcome.DOC_RECORDED

        return await self._attempt(caller, request, step)

    async def check_document(self, caller: Caller, request: requests.CheckDocument) -> Attempt:
        async with self.engine.autocommit() as db:
            seen = await store.get_party(db, caller, request.party_id)
            document = await store.get_document(db, self.id_numbers, seen.party_id)
        is_valid = None
        if document and rules.may_use_document(seen):
            is_valid = await self.registry.check(document, seen.known_details())

        async def step(_: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            if party.tries_left or party.details != seen.details:
                raise conflict("CODE_FIRST", "A document is checked only once the code has failed.")
            if is_valid:
                return rules.verify(party, Method.DOCUMENT, self.clock()), Outcome.DOC_OK
            return party, Outcome.DOC_NEEDED if is_valid is None else Outcome.DOC_FAILED

        return await self._attempt(caller, request, step)

    async def verify_by_agent(self, caller: Caller, request: requests.VerifyByAgent) -> Attempt:
        _require_agent(caller)

        async def step(_: AsyncConnection, party: Party) -> tuple[Party, Outcome]:
            return rules.verify(party, Method.AGENT, self.clock(), caller.subject), Outcome.AGENT_OK

        return await self._attempt(caller, request, step)

    async def purchases(self, caller: Caller, party_id: UUID) -> tuple[Purchase, ...]:
        party = await self.get(caller, party_id)
        customer = await self._partner_customer(party) if rules.owns_phone(party) else None
        return customer.purchases if customer else ()

    async def _attempt(self, caller: Caller, request: requests.PartyRequest, step: Step) -> Attempt:
        async def write(db: AsyncConnection) -> Attempt:
            before = await store.get_party(db, caller, request.party_id, lock=True)
            party, outcome = await step(db, before)
            if party.verification != before.verification:
                party = party.but(proof=await self._proof(db, caller, party))
            attempt = Attempt(
                attempt_id=request.request_id, outcome=outcome, tries_left=party.tries_left
            )
            await store.save_party(db, before, party)
            await store.add_attempt(db, party.party_id, attempt, self.clock())
            await self.audit.record(db, caller, "party.attempted", party.party_id, outcome=outcome)
            return attempt

        return await self.idempotency.once(caller, request, Attempt, write)

    async def _proof(self, db: AsyncConnection, caller: Caller, party: Party) -> str | None:
        """A digest of what was verified, which links one person's parties. None if by an agent.

        It includes the name and birth date, since a phone number passes from one person to another.
        """
        details = party.known_details()
        shown: object = details.phone if rules.owns_phone(party) else None
        if party.verification and party.verification.method is Method.DOCUMENT:
            document = await store.get_document(db, self.id_numbers, party.party_id)
            shown = document and f"{document.type} {document.number}"
        who = name_key(details.full_name), details.date_of_birth
        return self.hasher.digest("proof", caller.tenant_id, shown, *who).hex() if shown else None

    async def _partner_customer(self, party: Party) -> PartnerCustomer | None:
        if not (consented_at := party.consented_at(Purpose.PARTNER_LOOKUP)):
            return None
        details = party.known_details()
        customer = await self.partner.look_up(details, consented_at)
        return customer if customer and rules.is_same_person(details, customer) else None

    def _voucher(self, contact: VouchedContact) -> str:
        return self.hasher.digest("voucher", *contact.key).hex()


def _require_agent(caller: Caller) -> None:
    """A partner's key is not one: its word would verify anyone, with no code."""
    if caller.actor is not Actor.AGENT or caller.role is Role.PARTNER:
        raise denied("AGENT_ONLY", "Only the insurer's staff or its own API key can do that.")
