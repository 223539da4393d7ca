"""The console's pages for leads, for its tour."""

from urllib.parse import quote
from uuid import uuid4

from tests.outreach.leads.people import People, workbook


async def console_pages(stack, markup):
    """Addresses by route, with `markup` wherever a person could have written it."""
    people, email = People(stack, stack.tenant_id), f"{uuid4().hex}@example.com"
    typed = {"full_name": f"Dana {markup}", "company": markup, "industry": markup}
    lead = await people.add(**typed, email=email, intent_score=100, marketing_consent=True)
    sheet = {markup.replace("/", "")[:31]: [["Name", "Email", markup], [markup, markup]]}
    imported = await people.upload(workbook(**sheet))
    return {
        "/console/leads": ["/console/leads?q=dana", f"/console/leads?q={quote(markup)}"],
        "/console/leads/imports": ["/console/leads/imports"],
        "/console/leads/drafts": ["/console/leads/drafts"],
        "/console/leads/{lead_id:uuid}/correct": [
            f"/console/leads/{lead.json()['lead_id']}/correct"
        ],
        "/console/leads/new": ["/console/leads/new"],
        "/console/leads/import": ["/console/leads/import"],
        "/console/leads/imports/{import_id:uuid}": [
            f"/console/leads/imports/{imported.json()['import_id']}"
        ],
        "/console/leads/{lead_id:uuid}": [f"/console/leads/{lead.json()['lead_id']}"],
    }
