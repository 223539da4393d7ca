"""Translates the desk's gRPC calls, and says who may ask for what."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from uuid import UUID

from coverline.application.v1.application_pb2 import Approval
from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2 import IssuedLink, Message, SessionView
from orchestrator.desk import notes_and_drafts
from orchestrator.desk.approvals import Approvals
from orchestrator.desk.claims import Claims
from orchestrator.desk.dashboard import Dashboard
from orchestrator.desk.session_detail import SessionDetails
from orchestrator.desk.stuck_sessions import StuckSessions
from orchestrator.sessions.actions import SessionActions
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.links import Links
from orchestrator.sessions.queue import Queue
from orchestrator.sessions.views import Views
from servicekit.auth.policies import agents, managers, staff
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class DeskHandlers:
    inputs: InputService
    actions: SessionActions
    views: Views
    claims: Claims
    stuck_sessions: StuckSessions
    links: Links
    approvals: Approvals
    details: SessionDetails
    queue: Queue
    dashboard: Dashboard
    clock: Clock

    @rpc(agents)
    async def ClaimSession(self, request: pb.ClaimSessionRequest, caller: Caller) -> SessionView:
        await self.claims.claim(caller, request)
        return await self.views.view(caller, UUID(request.session_id))

    @rpc(agents)
    async def ReleaseSession(
        self, request: pb.ReleaseSessionRequest, caller: Caller
    ) -> SessionView:
        finished = await self.claims.release(caller, request)
        return await self.views.view(caller, UUID(request.session_id), finished)

    @rpc(agents)
    async def SendDraft(self, request: pb.SendDraftRequest, caller: Caller) -> SessionView:
        codes = await self.actions.codes_in(caller, request)
        sent = await self.inputs.accept(
            caller,
            request,
            lambda s: notes_and_drafts.sent_draft(s, caller, request, codes, self.clock()),
        )
        return await self.views.view(caller, sent.session_id)

    @rpc(agents)
    async def DropDraft(self, request: pb.DropDraftRequest, caller: Caller) -> SessionView:
        dropped = await self.inputs.accept(
            caller,
            request,
            lambda s: notes_and_drafts.dropped_draft(s, caller, request.draft_id, self.clock()),
        )
        return await self.views.view(caller, dropped.session_id)

    @rpc(agents)
    async def CreateNote(self, request: pb.CreateNoteRequest, caller: Caller) -> Message:
        codes = await self.actions.codes_in(caller, request)
        noted = await self.inputs.accept(
            caller, request, lambda s: notes_and_drafts.note(s, caller, request.text, codes)
        )
        return await self.inputs.first_message(noted)

    @rpc(agents)
    async def ReissueLink(self, request: pb.ReissueLinkRequest, caller: Caller) -> IssuedLink:
        token = await self.links.reissue(caller, request)
        return IssuedLink(session_id=request.session_id, token=token)

    @rpc(managers)
    async def DecideApproval(self, request: pb.DecideApprovalRequest, caller: Caller) -> Approval:
        return await self.approvals.decide(caller, request)

    @rpc(agents)
    async def AbandonTurn(self, request: pb.AbandonTurnRequest, caller: Caller) -> SessionView:
        session_id = parse_id(request.session_id, "session")
        await self.stuck_sessions.abandon_turn(caller, session_id)
        return await self.views.view(caller, session_id)

    @rpc(managers)
    async def SettleByHand(self, request: pb.SettleByHandRequest, caller: Caller) -> SessionView:
        finished = await self.stuck_sessions.settle(caller, request)
        return await self.views.view(caller, UUID(request.session_id), finished)

    @rpc(staff)
    async def GetDossier(self, request: pb.GetDossierRequest, caller: Caller) -> pb.Dossier:
        return await self.details.get(caller, request)

    @rpc(staff)
    async def GetQueue(self, _: pb.GetQueueRequest, caller: Caller) -> pb.Queue:
        return await self.queue.counts(caller)

    @rpc(staff)
    def StreamQueue(
        self, _: pb.StreamQueueRequest, caller: Caller
    ) -> AsyncGenerator[pb.Queue, None]:
        return self.queue.stream(caller)

    @rpc(staff)
    async def GetDashboard(self, request: pb.GetDashboardRequest, caller: Caller) -> pb.Dashboard:
        return await self.dashboard.of(caller, request)
