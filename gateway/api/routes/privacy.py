"""Routes for personal data: whose it is, its export and erasure, and getting a link that opens."""

from coverline.identity.v1.people_pb2_grpc import PersonServiceServicer as People
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceServicer as Sessions
from coverline.orchestrator.v1.privacy_pb2_grpc import PrivacyServiceServicer as Privacy
from coverline.orchestrator.v1.recovery_pb2_grpc import RecoveryServiceServicer as Recovery
from gateway import downloads
from gateway.api import replies
from gateway.api.transcode import RpcRouter

router = RpcRouter("personal data")
router.rpc("GET /parties/{party_id}/linked", People.ListLinkedParties)
# A POST, so that an email address is in no URL.
router.rpc("POST /people/find", People.FindPerson)
router.rpc("POST /people/export", Privacy.ExportPerson, "subject", status_code=202)
router.rpc("POST /people/erase", Privacy.ErasePerson, "subject", status_code=202)
router.rpc("GET /privacy-requests", Privacy.ListPrivacyRequests)
router.rpc("GET /privacy-requests/{privacy_request_id}", Privacy.GetPrivacyRequest)
router.download(
    "GET /privacy-requests/{privacy_request_id}/export",
    Privacy.DownloadExport,
    "application/zip",
    "JSON documents, zipped.",
    downloads.export,
)
router.rpc("POST /link/code", Sessions.SendUnlockCode, "token", public=True)
router.rpc(
    "POST /link/unlock",
    Sessions.UnlockLink,
    "token",
    "code",
    reply=replies.new_link,
    public=True,
    response_model=replies.NewSession,
)
router.rpc(
    "POST /link/recover",
    Recovery.RecoverLink,
    *("market", "phone", "date_of_birth"),
    public=True,
    status_code=202,
)
