"""The table's rows for taking leads in and for opt-outs, and the objects that they name."""

from uuid import UUID

from tests.gateway.access.rows import (
    ADMINS,
    AGENTS,
    MANAGERS,
    ORCHESTRATOR,
    PUBLIC,
    STAFF,
    page,
    rpc,
)
from tests.harness.stack import Stack
from tests.outreach.leads.people import ANA, People

IMPORT = "/api/leads/imports/{import_id}"
LEAD = "/console/leads/{lead_id:uuid}"


async def lead_objects(stack: Stack, tenant_id: UUID) -> dict[str, str]:
    people = People(stack, tenant_id)
    lead = await people.add(email="listed@example.com", marketing_consent=True)
    [party] = (await people.ask("FindContacts", address="listed@example.com"))["contacts"]
    return {
        "listed_lead": lead.json()["lead_id"],
        "spare_lead": (await people.add(email="spare@example.com")).json()["lead_id"],
        "unsubscribe_token": (await people.authorize(party))["unsubscribe_token"],
        "import_id": (await people.upload(b"name,email\nAna,\n")).json()["import_id"],
    }


# fmt: off
LEADS = [
    rpc("LeadService.CreateLead", AGENTS, "POST /api/leads", **ANA),
    rpc("LeadService.ImportLeads", AGENTS, "POST /api/leads/import"),
    rpc("LeadService.CorrectLead", AGENTS, "PATCH /api/leads/{lead_id}", lead_id="{listed_lead}"),
    rpc("LeadService.ListImports", STAFF, "GET /api/leads/imports"),
    rpc("RunService.StartRuns", AGENTS, "POST /api/workflows/batch", priority="HIGH",
        import_id=None),
    rpc("LeadService.GetImport", STAFF, f"GET {IMPORT}"),
    rpc("LeadService.ListRejections", STAFF, f"GET {IMPORT}/rejections"),

    rpc("ContactService.RecordContacts", ORCHESTRATOR),
    rpc("ContactService.RecordObjections", ORCHESTRATOR),
    rpc("ContactService.BatchGetContacts", STAFF | ORCHESTRATOR),
    rpc("ContactService.FindContacts", STAFF | ORCHESTRATOR, address="listed@example.com"),
    rpc("ContactService.ListSharedParties", ORCHESTRATOR),
    rpc("ContactService.AuthorizeContact", ORCHESTRATOR, channel="EMAIL"),
    rpc("ContactService.OptOut", AGENTS | ORCHESTRATOR, "POST /api/parties/{party_id}/opt-out"),
    rpc("ContactService.ListNewOptOuts", ORCHESTRATOR, spans_tenants=True),
    rpc("ContactService.ClearNewOptOuts", ORCHESTRATOR),
    rpc("ContactService.GetSubscription", PUBLIC, "GET /unsubscribe/{token}",
        token="{unsubscribe_token}"),
    rpc("ContactService.Unsubscribe", PUBLIC, "POST /unsubscribe/{token}",
        token="{unsubscribe_token}"),

    page("GET /console/leads", STAFF),
    page("GET /console/leads/new", AGENTS),
    page("POST /console/leads/new", AGENTS),
    page("GET /console/leads/import", AGENTS),
    page("POST /console/leads/import", AGENTS),
    page("GET /console/leads/imports/{import_id:uuid}", STAFF),
    page("GET /console/leads/imports/{import_id:uuid}/rejected.csv", STAFF),
    page("GET /console/leads/imports", STAFF),
    page("POST /console/leads/follow-up", AGENTS),
    page("GET /console/leads/drafts", STAFF),
    page("POST /console/leads/drafts", MANAGERS),
    page(f"GET {LEAD}/correct", AGENTS, lead_id="{listed_lead}"),
    page(f"POST {LEAD}/correct", AGENTS, lead_id="{listed_lead}"),
    page(f"POST {LEAD}/delete", ADMINS, lead_id="{spare_lead}"),
    page(f"GET {LEAD}", STAFF, lead_id="{listed_lead}"),
    page(f"POST {LEAD}/follow-up", AGENTS, lead_id="{listed_lead}"),
    page(f"POST {LEAD}/opt-out", AGENTS, lead_id="{listed_lead}"),
]
# fmt: on
