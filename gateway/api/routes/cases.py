"""Routes for a session's case, its approvals and its sale file."""

from coverline.application.v1.application_pb2_grpc import ApplicationServiceServicer as Cases
from coverline.application.v1.approvals_pb2_grpc import ApprovalServiceServicer as Approvals
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceServicer as Archive
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceServicer as Desk
from gateway import downloads
from gateway.api.transcode import RpcRouter
from gateway.clients import TURN_SECONDS

router = RpcRouter("cases")
router.rpc("GET /sessions/{session_id}/case", Cases.GetCase)
router.rpc("GET /sessions/{session_id}/case/history", Archive.GetCaseHistory)
router.download(
    "GET /sessions/{session_id}/sale-file",
    Archive.GetSaleFile,
    "application/json",
    "The document, as `coverline verify` takes it.",
    downloads.sale_file,
)
router.rpc("GET /approvals", Approvals.ListApprovals)
router.rpc("GET /approvals/{approval_id}", Approvals.GetApproval)
router.rpc(
    "POST /approvals/{approval_id}/decision", Desk.DecideApproval, "decision", deadline=TURN_SECONDS
)
router.stream("GET /rating-facts", Archive.StreamRatingFacts, "cases")
