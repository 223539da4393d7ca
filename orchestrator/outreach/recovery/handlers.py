"""RecoveryService."""

from dataclasses import dataclass

from coverline.orchestrator.v1 import recovery_pb2 as pb
from orchestrator.outreach.recovery.actions import Recovery
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.server import public_rpc


@dataclass(frozen=True, slots=True)
class RecoveryHandlers:
    recovery: Recovery

    @public_rpc
    async def RecoverLink(self, request: pb.RecoverLinkRequest, visitor: PublicCaller) -> None:
        await self.recovery.ask(visitor, request)
