"""Routes for tokens, staff, API keys and the audit trail."""

from coverline.common.v1.audit_pb2_grpc import AuditServiceServicer as Audit
from coverline.identity.v1.access_pb2_grpc import AccessServiceServicer as Access
from coverline.identity.v1.account_pb2_grpc import AccountServiceServicer as Account
from coverline.identity.v1.api_keys_pb2_grpc import ApiKeyServiceServicer as Keys
from coverline.identity.v1.second_factors_pb2_grpc import SecondFactorServiceServicer as Factors
from coverline.identity.v1.sign_in_pb2_grpc import SignInServiceServicer as SignIn
from coverline.identity.v1.staff_pb2_grpc import StaffServiceServicer as Staff
from gateway import audit_timeline
from gateway.api.transcode import RpcRouter

router = RpcRouter("access")
router.rpc("POST /tokens", Access.CreateToken, public=True)
router.rpc("POST /invitations/check", SignIn.GetInvitation, "token", public=True)
router.rpc("POST /invitations/accept", SignIn.AcceptInvitation, "token", "password", public=True)
router.rpc("GET /profile", Account.GetProfile)
router.rpc("PATCH /profile", Account.UpdateProfile)
router.rpc("POST /profile/password", Account.ChangePassword, "new_password")
router.rpc("GET /actors", Account.ListActors)
router.rpc("GET /staff", Staff.ListStaff)
router.rpc("POST /staff", Staff.InviteMember, "email", "name", "role", status_code=201)
router.rpc("GET /staff/{member_id}", Staff.GetMember)
router.rpc("PUT /staff/{member_id}/role", Staff.ChangeMemberRole, "role")
router.rpc("POST /staff/{member_id}/deactivate", Staff.DeactivateMember)
router.rpc("POST /staff/{member_id}/reactivate", Staff.ReactivateMember)
router.rpc("POST /staff/{member_id}/reset", Staff.ResetMember)
router.rpc("GET /sign-in-policy", Factors.GetSignInPolicy)
router.rpc("PUT /sign-in-policy", Factors.UpdateSignInPolicy, "second_factor_required")
router.rpc("GET /api-keys", Keys.ListApiKeys)
router.rpc("POST /api-keys", Keys.CreateApiKey, "name", status_code=201)
router.rpc("GET /api-keys/{key_id}", Keys.GetApiKey)
router.rpc("POST /api-keys/{key_id}/revoke", Keys.RevokeApiKey)
router.rpc("GET /audit-events", Audit.ListAuditEvents, via=audit_timeline.timeline)
router.download(
    "GET /audit-events.csv",
    Audit.ListAuditEvents,
    "text/csv",
    "Every event that the filters let through, on one page.",
    via=audit_timeline.export,
    name="export_audit_events",
)
