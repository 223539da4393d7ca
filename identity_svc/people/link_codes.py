"""Codes that open a mailed link. Nobody has proved an email address, so the link is not enough."""

import hmac
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncEngine

from identity_svc import store, tables
from identity_svc.adapters.sms import Sms
from identity_svc.rules import CODE_LIFETIME, Party
from servicekit.audit import Audit
from servicekit.auth import Caller
from servicekit.clock import Clock
from servicekit.errors import not_ready, too_many
from servicekit.limits import Limit
from servicekit.records import Record
from servicekit.sealing import Hasher
from servicekit.wording import LocaleCode, wording

# Of texts, and apart from them of wrong codes, for each party.
_DAILY = Limit(tables.rate_limits, 5, timedelta(days=1))


class SendLinkCode(Record):
    party_id: UUID
    locale: LocaleCode


class CheckLinkCode(Record):
    party_id: UUID
    code: str = ""


@dataclass(frozen=True, slots=True)
class LinkCodes:
    engine: AsyncEngine
    audit: Audit
    hasher: Hasher
    sms: Sms
    clock: Clock

    async def send(self, caller: Caller, request: SendLinkCode) -> None:
        key = self.hasher.digest("link-code-sends", request.party_id)
        async with self.engine.begin() as db:
            party = await store.get_party(db, caller, request.party_id)
            if wait := await _DAILY.spend(db, key, self.clock()):
                raise too_many("CODES_LIMITED", "codes", wait)
            await self.audit.record(db, caller, "link.code_sent", party.party_id)
        text = wording(request.locale)("texts.code", code=self._codes(party)[0])
        if not await self.sms.send(party.known_details().phone, text):
            raise not_ready("CODE_UNDELIVERABLE", "The phone number cannot be texted.")

    async def check(self, caller: Caller, request: CheckLinkCode) -> bool:
        key = self.hasher.digest("link-code-tries", request.party_id)
        async with self.engine.begin() as db:
            party = await store.get_party(db, caller, request.party_id)
            if wait := await _DAILY.spend(db, key, self.clock()):
                raise too_many("TRIES_LIMITED", "wrong codes", wait)
            typed = request.code.encode()
            if is_right := any(hmac.compare_digest(typed, c.encode()) for c in self._codes(party)):
                await _DAILY.refund(db, key)
            else:
                await self.audit.record(db, caller, "link.code_refused", party.party_id)
        return is_right

    def _codes(self, party: Party) -> list[str]:
        """Derived from the time, so none is stored: this period's, and the last one's."""
        period = int(self.clock().timestamp() / CODE_LIFETIME.total_seconds())
        whose = party.party_id, party.known_details().phone
        digests = (self.hasher.digest("link-code", *whose, each) for each in (period, period - 1))
        return [f"{int.from_bytes(digest) % 1_000_000:06}" for digest in digests]
