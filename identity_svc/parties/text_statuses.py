"""What the SMS provider's status callbacks mean.

The address that it calls says which text it is about, and is signed, so nothing need be stored.
"""

from dataclasses import dataclass, replace
from typing import Literal
from uuid import UUID

from identity_svc.parties import store
from identity_svc.parties.adapters.sms import StatusCallbacks
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.errors import not_found
from servicekit.types.record import Record


class ReadTextStatus(Record):
    reference: str = ""
    body: bytes = b""
    signature: str = ""


class TextStatus(Record):
    tenant_id: UUID | None = None
    party_id: UUID | None = None
    challenge_id: UUID | None = None
    message_id: UUID | None = None
    delivered: bool = False
    provider_code: str | None = None


def reference_of(
    kind: Literal["challenge", "message"], tenant_id: UUID, party_id: UUID, its_id: UUID | None
) -> str | None:
    """None for a text that nothing keeps track of."""
    return f"{kind}.{tenant_id.hex}.{party_id.hex}.{its_id.hex}" if its_id else None


@dataclass(frozen=True, slots=True)
class TextStatuses:
    engine: Engine
    callbacks: StatusCallbacks | None

    async def read(self, caller: Caller, call: ReadTextStatus) -> TextStatus:
        if self.callbacks is None:
            raise not_found("webhook")
        if (last := self.callbacks.read(call.reference, call.body, call.signature)) is None:
            return TextStatus()
        kind, *ids = call.reference.split(".")
        tenant_id, party_id, its_id = map(UUID, ids)
        status = TextStatus(
            tenant_id=tenant_id,
            party_id=party_id,
            delivered=last.has_arrived,
            provider_code=last.error_code,
        )
        if kind == "message":
            return status.but(message_id=its_id)
        async with self.engine.autocommit() as db:
            party = await store.get_party(db, replace(caller, tenant_id=tenant_id), party_id)
        return status.but(challenge_id=its_id) if party.challenge_id == its_id else TextStatus()
