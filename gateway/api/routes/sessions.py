"""Routes for a session, as its customer or an agent takes part in it."""

from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceServicer as Sessions
from gateway import downloads
from gateway.api import replies
from gateway.api.session_view import add_view_route
from gateway.api.transcode import RpcRouter
from gateway.clients import TURN_SECONDS

router = RpcRouter("sessions")
router.rpc(
    "POST /sessions",
    Sessions.CreateSession,
    "market",
    reply=replies.new_session,
    deadline=TURN_SECONDS,
    response_model=replies.NewSession,
    status_code=201,
)
router.rpc("GET /sessions", Sessions.ListSessions)
add_view_route(router, "GET /sessions/{session_id}", Sessions.GetSession)
add_view_route(router, "POST /sessions/{session_id}/inputs", Sessions.SubmitInput, "answer")
router.rpc("GET /sessions/{session_id}/messages", Sessions.ListTranscript)
router.rpc("POST /sessions/{session_id}/messages", Sessions.SendMessage, "text")
add_view_route(router, "POST /sessions/{session_id}/withdrawal", Sessions.RequestWithdrawal)
add_view_route(router, "POST /sessions/{session_id}/resume", Sessions.ResumeSession)
router.download(
    "GET /sessions/{session_id}/summary",
    Sessions.GetSaleSummary,
    "application/pdf",
    "The summary.",
    downloads.pdf,
)
router.rpc("GET /link", Sessions.ResolveLink)
