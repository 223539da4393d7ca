"""Leads' names. The application service knows a lead's party, and identity the party's name."""

from collections.abc import Iterable, Mapping, Sequence

from coverline.application.v1.outreach_pb2 import Lead, ListLeadsRequest
from coverline.identity.v1.contacts_pb2 import BatchGetContactsRequest, Contact
from gateway.console.request_context import StaffContext


async def lead_names(ctx: StaffContext, lead_ids: Iterable[str]) -> Mapping[str, str]:
    contacts = await lead_contacts(ctx, lead_ids)
    return {lead_id: contact.full_name for lead_id, contact in contacts.items()}


async def lead_contacts(ctx: StaffContext, lead_ids: Iterable[str]) -> Mapping[str, Contact]:
    if not (wanted := set(filter(None, lead_ids))):
        return {}
    request = ListLeadsRequest(lead_ids=wanted, page_size=len(wanted))
    listed = await ctx.call(ctx.clients.outreach.ListLeads, request)
    return await contacts_of(ctx, listed.leads)


async def contacts_of(ctx: StaffContext, leads: Sequence[Lead]) -> Mapping[str, Contact]:
    """Each lead's contact, by lead ID."""
    contacts = await party_contacts(ctx, (lead.party_id for lead in leads))
    return {lead.lead_id: contacts[lead.party_id] for lead in leads}


async def party_contacts(ctx: StaffContext, party_ids: Iterable[str]) -> Mapping[str, Contact]:
    """Each party's contact. One that identity no longer has gets a placeholder name."""
    wanted = BatchGetContactsRequest(party_ids=set(party_ids))
    found = await ctx.call(ctx.clients.contacts.BatchGetContacts, wanted)
    unnamed = dict.fromkeys(wanted.party_ids, Contact(full_name=ctx.words("outreach.unnamed")))
    return unnamed | {contact.party_id: contact for contact in found.contacts}
