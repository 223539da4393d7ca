"""Codes that open a mailed link. The link alone is not enough: email addresses are unverified."""

import hmac
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from identity_svc import tables
from identity_svc.parties import codes, store
from identity_svc.parties.model import Party
from identity_svc.parties.texting import Texting, TextRequest, TextVerdict
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.errors import not_ready, too_many
from servicekit.types.record import Record

# For each party. Texts and wrong codes are counted separately.
_DAILY = Limit(tables.rate_limits, 5, timedelta(days=1))


class SendLinkCode(TextRequest):
    party_id: UUID


class CheckLinkCode(Record):
    party_id: UUID
    code: str = ""


@dataclass(frozen=True, slots=True)
class LinkCodes:
    engine: Engine
    audit: Audit
    hasher: Hasher
    texting: Texting
    clock: Clock

    async def send(self, caller: Caller, request: SendLinkCode) -> None:
        key = self.hasher.digest("link-code-sends", request.party_id)
        async with self.engine.begin() as db:
            party = await store.get_party(db, caller, request.party_id)
            verdict, wait = await self.texting.allow(
                db, caller.tenant_id, party, request, [(_DAILY, key)]
            )
            if verdict is TextVerdict.ALLOWED:
                await self.audit.record(db, caller, "link.code_sent", party.party_id)
        if verdict is TextVerdict.CUSTOMER_LIMIT:
            raise too_many("CODES_LIMITED", "codes", wait)
        if verdict in {TextVerdict.ADDRESS_CAP, TextVerdict.TENANT_CAP}:
            raise too_many("CODES_CAPPED", "codes", wait)
        code = self._codes(party)[0]
        if not (
            verdict is TextVerdict.ALLOWED
            and await self.texting.send_code(caller.tenant_id, party, request, code)
        ):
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
        return codes.of_link(self.hasher, party.party_id, party.known_details().phone, self.clock())
