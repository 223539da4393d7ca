"""Chooses which of many leads to follow up, and says why each of the others is skipped."""

from dataclasses import dataclass, field
from uuid import UUID

from coverline.application.v1.outreach_pb2 import Lead, ListLeadsRequest
from coverline.identity.v1.contacts_pb2 import BatchGetContactsRequest
from coverline.orchestrator.v1.runs_pb2 import StartRunsRequest
from orchestrator.clients import Clients
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid
from servicekit.rpc.pagination import MAX_PAGE_SIZE
from servicekit.types.ids import parse_id

_MOST_LEADS = 1_000


@dataclass(slots=True)
class Batch:
    lead_ids: list[UUID] = field(default_factory=list)  # Of those who can be emailed.
    skipped: dict[UUID, str] = field(default_factory=dict)
    next_page_token: str = ""


async def batch_for(clients: Clients, caller: Caller, request: StartRunsRequest) -> Batch:
    is_filtered = bool(request.all or request.import_id or request.priority or request.source)
    if is_filtered == bool(request.lead_ids):
        raise invalid("lead_ids", "Give either lead_ids, or import_id, priority, source or all.")
    named = list(dict.fromkeys(parse_id(each, "lead") for each in request.lead_ids))
    batch = Batch(skipped=dict.fromkeys(named, "NOT_FOUND"))
    if is_filtered:
        leads, batch.next_page_token = await _matching(clients, caller, request)
    else:
        leads = await _named(clients, caller, named)
    who = BatchGetContactsRequest(party_ids=[lead.party_id for lead in leads])
    found = await clients.call(clients.contacts.BatchGetContacts, who, caller)
    contacts = {contact.party_id: contact for contact in found.contacts}
    for lead in leads:
        lead_id, contact = UUID(lead.lead_id), contacts.get(lead.party_id)
        if contact and contact.marketing_consent:
            batch.skipped.pop(lead_id, None)
            batch.lead_ids.append(lead_id)
        else:
            batch.skipped[lead_id] = "OPTED_OUT" if contact and contact.opted_out else "NO_CONSENT"
    return batch


async def _named(clients: Clients, caller: Caller, lead_ids: list[UUID]) -> list[Lead]:
    leads: list[Lead] = []
    for start in range(0, len(lead_ids), MAX_PAGE_SIZE):
        some = map(str, lead_ids[start : start + MAX_PAGE_SIZE])
        request = ListLeadsRequest(lead_ids=some, page_size=MAX_PAGE_SIZE)
        leads += (await clients.call(clients.outreach.ListLeads, request, caller)).leads
    return leads


async def _matching(
    clients: Clients, caller: Caller, asked: StartRunsRequest
) -> tuple[list[Lead], str]:
    request = ListLeadsRequest(
        import_id=asked.import_id,
        priority=asked.priority,
        source=asked.source,
        page_size=MAX_PAGE_SIZE,
        page_token=asked.page_token,
    )
    leads: dict[str, Lead] = {}  # One whose score changes meanwhile can be on two pages.
    for _ in range(_MOST_LEADS // MAX_PAGE_SIZE):
        page = await clients.call(clients.outreach.ListLeads, request, caller)
        leads |= {lead.lead_id: lead for lead in page.leads}
        request.page_token = page.next_page_token
        if not page.next_page_token:
            break
    return list(leads.values()), request.page_token
