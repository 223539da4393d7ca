"""The API's routes: an address, the RPC behind it, and the fields that cannot be left out."""

from coverline.application.v1.application_pb2_grpc import ApplicationServiceServicer as Cases
from coverline.application.v1.approvals_pb2_grpc import ApprovalServiceServicer as Approvals
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceServicer as Archive
from coverline.catalog.v1.adjudication_pb2_grpc import AdjudicationServiceServicer as Adjudication
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceServicer as Catalog
from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceServicer as Publishing
from coverline.common.v1.audit_pb2_grpc import AuditServiceServicer as Audit
from coverline.identity.v1.access_pb2_grpc import AccessServiceServicer as Access
from coverline.identity.v1.account_pb2_grpc import AccountServiceServicer as Account
from coverline.identity.v1.api_keys_pb2_grpc import ApiKeyServiceServicer as Keys
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceServicer as Identity
from coverline.identity.v1.sign_in_pb2_grpc import SignInServiceServicer as SignIn
from coverline.identity.v1.staff_pb2_grpc import StaffServiceServicer as Staff
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceServicer as Desk
from coverline.orchestrator.v1.models_pb2_grpc import ModelServiceServicer as Models
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceServicer as Sessions
from gateway import audit_timeline, downloads
from gateway.api import replies
from gateway.api.session_view import add_view_route
from gateway.api.transcode import Relay
from gateway.clients import TURN_SECONDS
from gateway.middleware.limits import UPLOAD

sessions = Relay("sessions")
sessions.rpc(
    "POST /sessions",
    Sessions.CreateSession,
    "market",
    reply=replies.new_session,
    deadline=TURN_SECONDS,
    response_model=replies.NewSession,
    status_code=201,
)
sessions.rpc("GET /sessions", Sessions.ListSessions)
add_view_route(sessions, "GET /sessions/{session_id}", Sessions.GetSession)
add_view_route(sessions, "POST /sessions/{session_id}/inputs", Sessions.SubmitInput, "answer")
sessions.rpc("GET /sessions/{session_id}/messages", Sessions.ListTranscript)
sessions.rpc("POST /sessions/{session_id}/messages", Sessions.SendMessage, "text")
add_view_route(sessions, "POST /sessions/{session_id}/withdrawal", Sessions.RequestWithdrawal)
add_view_route(sessions, "POST /sessions/{session_id}/resume", Sessions.ResumeSession)
sessions.download(
    "GET /sessions/{session_id}/summary",
    Sessions.GetSaleSummary,
    "application/pdf",
    "The summary.",
    downloads.pdf,
)
sessions.rpc("GET /link", Sessions.ResolveLink)

desk = Relay("desk")
desk.rpc("POST /sessions/{session_id}/claim", Desk.ClaimSession)
desk.rpc("POST /sessions/{session_id}/release", Desk.ReleaseSession, deadline=TURN_SECONDS)
desk.rpc("POST /sessions/{session_id}/drafts/{draft_id}/send", Desk.SendDraft)
desk.rpc("POST /sessions/{session_id}/drafts/{draft_id}/drop", Desk.DropDraft)
desk.rpc("POST /sessions/{session_id}/notes", Desk.CreateNote, "text", status_code=201)
desk.rpc(
    "POST /sessions/{session_id}/link",
    Desk.ReissueLink,
    reply=replies.new_link,
    response_model=replies.NewSession,
)
desk.rpc("POST /sessions/{session_id}/abandon", Desk.AbandonTurn, deadline=TURN_SECONDS)
desk.rpc("POST /sessions/{session_id}/settle", Desk.SettleByHand, deadline=TURN_SECONDS)
desk.rpc("GET /sessions/{session_id}/dossier", Desk.GetDossier)
desk.rpc("GET /queue", Desk.GetQueue)
desk.stream("GET /queue/events", Desk.StreamQueue, "queue.updated")
desk.rpc("GET /dashboard", Desk.GetDashboard)
desk.rpc("GET /parties", Identity.SearchParties, "query")
desk.rpc("GET /parties/{party_id}", Identity.GetParty)

cases = Relay("cases")
cases.rpc("GET /sessions/{session_id}/case", Cases.GetCase)
cases.rpc("GET /sessions/{session_id}/case/history", Archive.GetCaseHistory)
cases.download(
    "GET /sessions/{session_id}/sale-file",
    Archive.GetSaleFile,
    "application/json",
    "The document, as `coverline verify` takes it.",
    downloads.sale_file,
)
cases.rpc("GET /approvals", Approvals.ListApprovals)
cases.rpc("GET /approvals/{approval_id}", Approvals.GetApproval)
cases.rpc(
    "POST /approvals/{approval_id}/decision", Desk.DecideApproval, "decision", deadline=TURN_SECONDS
)
cases.stream("GET /rating-facts", Archive.StreamRatingFacts, "cases")

catalog = Relay("catalog")
catalog.rpc("GET /products", Catalog.ListProducts)
catalog.rpc("GET /products/{code}", Catalog.GetProduct)
catalog.rpc("GET /products/{code}/definition", Catalog.GetProductDefinition)
catalog.rpc("POST /products/{code}/retire", Publishing.RetireProduct)
catalog.rpc("POST /prices", Catalog.PriceProducts, "market")
catalog.rpc("POST /evaluations", Catalog.EvaluateProducts, "market", "objective")
catalog.rpc("POST /adjudications", Adjudication.AdjudicateWithdrawal, "product_code", "price")
catalog.rpc("POST /catalog/check", Publishing.CheckDraft, "draft", openapi_extra=UPLOAD)
catalog.rpc("POST /catalog/rehearse", Publishing.RehearseDraft, "draft", openapi_extra=UPLOAD)
catalog.rpc("POST /catalog/publish", Publishing.PublishDraft, "draft", openapi_extra=UPLOAD)
catalog.rpc("GET /catalog/versions", Publishing.ListVersions)
catalog.rpc("GET /catalog/files/{code}", Publishing.ExportVersion)

models = Relay("models")
models.rpc("GET /model-routes", Models.ListModelRoutes)
models.rpc("PUT /model-routes/{task}", Models.UpdateModelRoute, "candidates")
models.rpc("GET /model-prompts/{task}", Models.ListModelPrompts)
models.rpc("POST /model-prompts/{task}", Models.PublishModelPrompt, "text", status_code=201)
models.rpc("GET /sessions/{session_id}/model-usage", Models.GetModelUsage)

access = Relay("access")
access.rpc("POST /tokens", Access.CreateToken, public=True)
access.rpc("POST /invitations/check", SignIn.GetInvitation, "token", public=True)
access.rpc("POST /invitations/accept", SignIn.AcceptInvitation, "token", "password", public=True)
access.rpc("GET /profile", Account.GetProfile)
access.rpc("PATCH /profile", Account.UpdateProfile)
access.rpc("POST /profile/password", Account.ChangePassword, "new_password")
access.rpc("GET /actors", Account.ListActors)
access.rpc("GET /staff", Staff.ListStaff)
access.rpc("POST /staff", Staff.InviteMember, "email", "name", "role", status_code=201)
access.rpc("GET /staff/{member_id}", Staff.GetMember)
access.rpc("PUT /staff/{member_id}/role", Staff.ChangeMemberRole, "role")
access.rpc("POST /staff/{member_id}/deactivate", Staff.DeactivateMember)
access.rpc("POST /staff/{member_id}/reactivate", Staff.ReactivateMember)
access.rpc("POST /staff/{member_id}/reset", Staff.ResetMember)
access.rpc("GET /api-keys", Keys.ListApiKeys)
access.rpc("POST /api-keys", Keys.CreateApiKey, "name", "role", status_code=201)
access.rpc("GET /api-keys/{key_id}", Keys.GetApiKey)
access.rpc("POST /api-keys/{key_id}/revoke", Keys.RevokeApiKey)
access.rpc("GET /audit-events", Audit.ListAuditEvents, via=audit_timeline.timeline)
access.download(
    "GET /audit-events.csv",
    Audit.ListAuditEvents,
    "text/csv",
    "Every event that the filters let through, on one page.",
    via=audit_timeline.export,
    name="export_audit_events",
)

ROUTERS = (sessions, desk, cases, catalog, models, access)
