"""The table's rows for export, erasure and retention, and the objects that they name."""

from uuid import UUID

from tests.gateway.access.rows import (
    ADMINS,
    FOR_ADMIN,
    MANAGERS,
    ORCHESTRATOR,
    PUBLIC,
    STAFF,
    page,
    rpc,
)
from tests.harness.stack import Stack

REQUEST = "/api/privacy-requests/{privacy_request_id}"
RECEIPT = "/console/people/requests/{privacy_request_id:uuid}"
NOBODY = {"full_name": "Nobody Known", "date_of_birth": "1950-01-01"}
OWNER = {"phone": "+14155550199", "date_of_birth": "1950-01-01"}


async def privacy_objects(stack: Stack, tenant_id: UUID) -> dict[str, str]:
    headers = {"Authorization": f"Bearer {stack.staff_token(tenant_id=tenant_id)}"}
    subject = {"subject": {"named": NOBODY | {"full_name": "Nobody Else"}}}
    asked = await stack.http.post("/api/people/export", json=subject, headers=headers)
    return {"privacy_request_id": asked.json()["privacy_request_id"]}


# fmt: off
PRIVACY = [
    rpc("PrivacyService.ExportPerson", MANAGERS, "POST /api/people/export",
        subject={"named": NOBODY}),
    rpc("PrivacyService.ErasePerson", ADMINS, "POST /api/people/erase", subject={"named": NOBODY}),
    rpc("PrivacyService.GetPrivacyRequest", MANAGERS, f"GET {REQUEST}"),
    rpc("PrivacyService.ListPrivacyRequests", MANAGERS, "GET /api/privacy-requests"),
    rpc("PrivacyService.DownloadExport", MANAGERS, f"GET {REQUEST}/export"),

    rpc("PersonService.ListLinkedParties", STAFF | FOR_ADMIN, "GET /api/parties/{party_id}/linked"),
    rpc("PersonService.FindPerson", MANAGERS | FOR_ADMIN, "POST /api/people/find", email=None),
    rpc("PersonService.ExportParty", FOR_ADMIN),
    rpc("PersonService.EraseParties", FOR_ADMIN),
    rpc("PersonService.SendLinkCode", ORCHESTRATOR, locale="en"),
    rpc("PersonService.CheckLinkCode", ORCHESTRATOR, code="000000"),
    rpc("PhoneService.FindPhoneOwner", FOR_ADMIN, **OWNER),
    rpc("PhoneService.SendText", ORCHESTRATOR, locale="en", text="Hello", message_id=None),
    rpc("IdentityService.FindCodes", FOR_ADMIN),
    rpc("PersonService.PruneIdentity", FOR_ADMIN, spans_tenants=True),
    rpc("PersonService.ListOldContacts", FOR_ADMIN, spans_tenants=True),

    rpc("RecordService.ExportRecords", FOR_ADMIN, party_id=None, case_id=None),
    rpc("RecordService.FindMentions", FOR_ADMIN),
    rpc("RecordService.GetKeptCase", FOR_ADMIN, case_id=None),
    rpc("RecordService.EraseRecords", FOR_ADMIN),
    rpc("RecordService.ListExpiredLeads", FOR_ADMIN, spans_tenants=True),
    rpc("RecordService.FindPartiesWithLeads", FOR_ADMIN),
    rpc("RecordService.PruneRecords", FOR_ADMIN, spans_tenants=True),

    rpc("SessionService.SendUnlockCode", PUBLIC, "POST /api/link/code", token="{link}"),
    rpc("SessionService.UnlockLink", PUBLIC, "POST /api/link/unlock", token="{link}", code="0"),
    page("POST /s/{token}", PUBLIC, token="{link}"),
    rpc("RecoveryService.RecoverLink", PUBLIC, "POST /api/link/recover", market="US", **OWNER),
    page("GET /recover", PUBLIC),
    page("POST /recover", PUBLIC, market="US", **OWNER),
    page("POST /forget", PUBLIC),

    page("GET /console/people", MANAGERS),
    page("GET /console/people/named", MANAGERS),
    page("POST /console/people/named", ADMINS, action="erase", sure="true", **NOBODY),
    page("GET /console/people/{party_id:uuid}", MANAGERS),
    page("POST /console/people/{party_id:uuid}", MANAGERS, action="export"),
    page(f"GET {RECEIPT}", MANAGERS),
    page(f"GET {RECEIPT}/export", MANAGERS),
]
# fmt: on
