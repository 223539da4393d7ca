"""Routes for agents: the queue, claiming a session, drafts and notes."""

from coverline.identity.v1.identity_pb2_grpc import IdentityServiceServicer as Identity
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceServicer as Desk
from gateway.api import replies
from gateway.api.transcode import RpcRouter
from gateway.clients import TURN_SECONDS

router = RpcRouter("desk")
router.rpc("POST /sessions/{session_id}/claim", Desk.ClaimSession)
router.rpc("POST /sessions/{session_id}/release", Desk.ReleaseSession, deadline=TURN_SECONDS)
router.rpc("POST /sessions/{session_id}/drafts/{draft_id}/send", Desk.SendDraft)
router.rpc("POST /sessions/{session_id}/drafts/{draft_id}/drop", Desk.DropDraft)
router.rpc("POST /sessions/{session_id}/notes", Desk.CreateNote, "text", status_code=201)
router.rpc(
    "POST /sessions/{session_id}/link",
    Desk.ReissueLink,
    reply=replies.new_link,
    response_model=replies.NewSession,
)
router.rpc("POST /sessions/{session_id}/abandon", Desk.AbandonTurn, deadline=TURN_SECONDS)
router.rpc("POST /sessions/{session_id}/settle", Desk.SettleByHand, deadline=TURN_SECONDS)
router.rpc("GET /sessions/{session_id}/dossier", Desk.GetDossier)
router.rpc("GET /queue", Desk.GetQueue)
router.stream("GET /queue/events", Desk.StreamQueue, "queue.updated")
router.rpc("GET /dashboard", Desk.GetDashboard)
router.rpc("GET /parties", Identity.SearchParties, "query")
router.rpc("GET /parties/{party_id}", Identity.GetParty)
