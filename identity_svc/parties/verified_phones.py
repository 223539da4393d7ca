"""Phones that a customer has proved theirs: finding whose one is, and texting it a link."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from uuid import UUID

from pydantic import Field

from identity_svc import tables
from identity_svc.parties import rules, store
from identity_svc.parties.model import Party, Phone
from identity_svc.parties.texting import WINDOW, Texting, TextRequest, TextVerdict
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.http.client import OutsideFailure
from servicekit.types.markets import MARKETS, MarketCode
from servicekit.types.record import Record

# Counted apart from codes, or asking for someone's links could keep them from being verified.
_LINKS_PER_PHONE = Limit(tables.rate_limits, 5, WINDOW)
_MOST_SESSIONS = 100


class FindPhoneOwner(Record):
    phone: Phone
    date_of_birth: date


class SendText(TextRequest):
    party_id: UUID
    text: str = Field(max_length=1_500)  # Twilio takes 1,600, with the seller's name.
    on_request: bool
    message_id: UUID | None = None
    markets: tuple[MarketCode, ...] = tuple(MARKETS)  # A verified number can be of any market.


class TextOutcome(StrEnum):
    SENT = "SENT"
    NO_ADDRESS = "NO_ADDRESS"
    LIMITED = "LIMITED"
    REFUSED = "REFUSED"
    UNAVAILABLE = "UNAVAILABLE"
    IN_DOUBT = "IN_DOUBT"


@dataclass(frozen=True, slots=True)
class VerifiedPhones:
    engine: Engine
    hasher: Hasher
    texting: Texting

    async def sessions_of(self, caller: Caller, owner: FindPhoneOwner) -> list[UUID]:
        async with self.engine.autocommit() as db:
            return await store.sessions_by_phone(
                db, caller, owner.phone, owner.date_of_birth, _MOST_SESSIONS
            )

    async def send(self, caller: Caller, request: SendText) -> TextOutcome:
        async with self.engine.autocommit() as db:
            party = await store.get_party(db, caller, request.party_id)
        if not (rules.owns_phone(party) and self.texting.may_text(party, request)):
            return TextOutcome.NO_ADDRESS
        if not request.on_request:
            return await self._hand_over(caller.tenant_id, party, request)

        tenant_id, phone = caller.tenant_id, party.known_details().phone
        own_limits = [(_LINKS_PER_PHONE, self.hasher.digest("link-sends", tenant_id, phone))]
        async with self.engine.begin() as db:
            decision = await self.texting.allow(db, tenant_id, party, request, own_limits)
        if decision.verdict is not TextVerdict.ALLOWED:
            return TextOutcome.LIMITED
        outcome = await self._hand_over(tenant_id, party, request)
        if outcome is TextOutcome.UNAVAILABLE:
            async with self.engine.begin() as db:
                await self.texting.refund(db, tenant_id, request, own_limits)
        return outcome

    async def _hand_over(self, tenant_id: UUID, party: Party, request: SendText) -> TextOutcome:
        try:
            is_taken = await self.texting.send_words(
                tenant_id, party, request, request.text, request.message_id
            )
        except OutsideFailure as failure:
            if failure.in_doubt:
                return TextOutcome.IN_DOUBT
            return TextOutcome.UNAVAILABLE if failure.transient else TextOutcome.REFUSED
        return TextOutcome.SENT if is_taken else TextOutcome.REFUSED
