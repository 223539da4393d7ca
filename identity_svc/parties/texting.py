"""Which phones may be texted a code or a link, and how often.

Anyone can ask for a text, and each one costs money. Fraud has them sent to expensive numbers.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

import phonenumbers
from phonenumbers import PhoneNumberType
from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc import tables
from identity_svc.brands.actions import Brands
from identity_svc.parties.adapters.sms import Sms
from identity_svc.parties.model import Party
from identity_svc.parties.rules import CODE_LIFETIME
from identity_svc.parties.text_statuses import reference_of
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.rate_limit import Limit
from servicekit.i18n.translator import LocaleCode, Translator, translator_for
from servicekit.telemetry import metrics
from servicekit.types.markets import MarketCode
from servicekit.types.record import Record

WINDOW = timedelta(minutes=30)

_CODES = metrics.counter("coverline.codes", "{code}", "Requests to text a code.")
# In North America a number does not show whether it is a mobile.
_MOBILE = {PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE}
# All of 010 is for mobiles, and its ranges open before the library knows them.
_KOREAN_MOBILE = re.compile(r"\+8210\d{8}")


class TextVerdict(StrEnum):
    ALLOWED = "ALLOWED"
    NOT_TEXTABLE = "NOT_TEXTABLE"
    CUSTOMER_LIMIT = "CUSTOMER_LIMIT"
    ADDRESS_CAP = "ADDRESS_CAP"
    TENANT_CAP = "TENANT_CAP"


class TextDecision(NamedTuple):
    verdict: TextVerdict
    wait_seconds: int = 0  # Until the limit that was met lifts.


class TextRequest(Record):
    """The part that every request to text a code has."""

    locale: LocaleCode
    # Left out of a request's digest, since they may have changed by the time that it is repeated.
    markets: tuple[MarketCode, ...] = Field(default=(), exclude=True)
    address_digest: str | None = Field(default=None, max_length=100, exclude=True)


def is_textable(phone: str, countries: Collection[str]) -> bool:
    """Whether it may be a mobile in one of those countries. +1 alone is over twenty of them."""
    if _KOREAN_MOBILE.fullmatch(phone):
        return "KR" in countries
    number = phonenumbers.parse(phone)
    is_ours = phonenumbers.region_code_for_number(number) in countries
    return is_ours and phonenumbers.number_type(number) in _MOBILE


@dataclass(frozen=True, slots=True)
class Texting:
    sms: Sms
    brands: Brands
    hasher: Hasher
    clock: Clock
    more_countries: frozenset[str]
    codes_per_address: int
    codes_per_tenant: int

    def __post_init__(self) -> None:
        for verdict in TextVerdict:  # An alert sees no rise in a series that begins at one.
            _CODES.add(0, {"verdict": verdict})

    async def allow(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        party: Party,
        request: TextRequest,
        own_limits: Iterable[tuple[Limit, bytes]],
    ) -> TextDecision:
        """Counts a text against the customer's own limits and the caps, or against none."""
        decision = TextDecision(TextVerdict.NOT_TEXTABLE)
        if self.may_text(party, request):
            decision = await self._spend(db, self._limits(tenant_id, request, own_limits))
        _CODES.add(1, {"verdict": decision.verdict})
        return decision

    async def refund(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        request: TextRequest,
        own_limits: Iterable[tuple[Limit, bytes]],
    ) -> None:
        """Takes back what `allow` counted, for a text that certainly was not sent."""
        for limit, key, _ in self._limits(tenant_id, request, own_limits):
            await limit.refund(db, key)

    def may_text(self, party: Party, request: TextRequest) -> bool:
        countries = self.more_countries.union(request.markets or [party.market])
        return is_textable(party.known_details().phone, countries)

    async def send_code(
        self,
        tenant_id: UUID,
        party: Party,
        request: TextRequest,
        code: str,
        challenge_id: UUID | None = None,
    ) -> bool:
        """False if the number takes no texts. The provider calls back about a challenge's code."""
        text = (await self._words(tenant_id, request))("texts.code", code=code)
        about = reference_of("challenge", tenant_id, party.party_id, challenge_id)
        phone = party.known_details().phone
        return await self.sms.send(phone, text, reference=about, life=CODE_LIFETIME)

    async def send_words(
        self,
        tenant_id: UUID,
        party: Party,
        request: TextRequest,
        words: str,
        message_id: UUID | None,
    ) -> bool:
        text = (await self._words(tenant_id, request))("texts.notice", text=words)
        about = reference_of("message", tenant_id, party.party_id, message_id)
        return await self.sms.send(party.known_details().phone, text, reference=about)

    async def _words(self, tenant_id: UUID, request: TextRequest) -> Translator:
        return translator_for(request.locale).branded((await self.brands.get(tenant_id)).brand)

    def _limits(
        self, tenant_id: UUID, request: TextRequest, own_limits: Iterable[tuple[Limit, bytes]]
    ) -> list[tuple[Limit, bytes, TextVerdict]]:
        limits = [(limit, key, TextVerdict.CUSTOMER_LIMIT) for limit, key in own_limits]
        if address := request.address_digest:
            limits.append(self._cap(TextVerdict.ADDRESS_CAP, self.codes_per_address, address))
        return [*limits, self._cap(TextVerdict.TENANT_CAP, self.codes_per_tenant, tenant_id)]

    def _cap(
        self, verdict: TextVerdict, allowed: int, of: object
    ) -> tuple[Limit, bytes, TextVerdict]:
        key = self.hasher.digest("code-caps", verdict, of)
        return Limit(tables.rate_limits, allowed, WINDOW), key, verdict

    async def _spend(
        self, db: AsyncConnection, limits: list[tuple[Limit, bytes, TextVerdict]]
    ) -> TextDecision:
        for spent, (limit, key, verdict) in enumerate(limits):
            if wait := await limit.spend(db, key, self.clock()):
                for earlier, its_key, _ in limits[:spent]:
                    await earlier.refund(db, its_key)
                return TextDecision(verdict, wait)
        return TextDecision(TextVerdict.ALLOWED)
