"""Routes for a session's case, its approvals, its outcome and its sale file, and for the ledger."""

from coverline.application.v1.application_pb2_grpc import ApplicationServiceServicer as Cases
from coverline.application.v1.approvals_pb2_grpc import ApprovalServiceServicer as Approvals
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceServicer as Archive
from coverline.application.v1.ledger_pb2_grpc import LedgerServiceServicer as Ledger
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceServicer as Desk
from coverline.orchestrator.v1.outcomes_pb2_grpc import OutcomeServiceServicer as Outcomes
from gateway import downloads, sales_export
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
router.rpc(
    "POST /applications/{application_id}/outcome",
    Outcomes.ReportOutcome,
    "status",
    deadline=TURN_SECONDS,
)
router.rpc("GET /sales", Ledger.ListLedgerEntries)
router.download(
    "GET /sales.csv",
    Ledger.ListLedgerEntries,
    "text/csv",
    "Every entry of those days, on one page.",
    via=sales_export.export,
    name="export_sales",
)
router.rpc("GET /sales/totals", Ledger.SumSales)
router.rpc("GET /sales/search", Ledger.FindSales, "query")
