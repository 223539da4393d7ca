"""PhoneService."""

from dataclasses import dataclass

from coverline.identity.v1 import phones_pb2 as pb
from identity_svc.parties import text_statuses, verified_phones
from servicekit.auth.policies import orchestrator_for, orchestrator_only, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class PhoneHandlers:
    phones: verified_phones.VerifiedPhones
    statuses: text_statuses.TextStatuses

    @rpc(orchestrator_for(staff))
    async def FindPhoneOwner(
        self, request: verified_phones.FindPhoneOwner, caller: Caller
    ) -> pb.FindPhoneOwnerResponse:
        found = await self.phones.sessions_of(caller, request)
        return encode(pb.FindPhoneOwnerResponse, session_ids=found)

    @rpc(orchestrator_only)
    async def SendText(
        self, request: verified_phones.SendText, caller: Caller
    ) -> pb.SendTextResponse:
        return encode(pb.SendTextResponse, outcome=await self.phones.send(caller, request))

    @rpc(orchestrator_for(staff))
    async def ReadTextStatus(
        self, request: text_statuses.ReadTextStatus, caller: Caller
    ) -> text_statuses.TextStatus:
        return await self.statuses.read(caller, request)
