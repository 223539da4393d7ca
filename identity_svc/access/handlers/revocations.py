"""`RevocationService`."""

from dataclasses import dataclass

from coverline.identity.v1 import revocations_pb2 as pb
from identity_svc.access.revocations import Revocations
from servicekit.auth.policies import carriers, either, orchestrator_only, partners, staff
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class RevocationHandlers:
    revocations: Revocations

    @rpc(either(staff, partners, carriers))
    async def CheckToken(self, _: pb.CheckTokenRequest, __: Caller) -> None:
        """The server has checked the token before it gets here, as it does for every call."""

    @rpc(orchestrator_only)
    async def FindRemovedAgents(
        self, request: pb.FindRemovedAgentsRequest, _: Caller
    ) -> pb.FindRemovedAgentsResponse:
        actor_ids = [parse_id(each, "member of staff or API key") for each in request.actor_ids]
        removed = await self.revocations.removed_agents(actor_ids)
        return encode(pb.FindRemovedAgentsResponse, actor_ids=removed)
