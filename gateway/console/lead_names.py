"""What to call a lead. Application knows its party, and only identity knows the party's name."""

import asyncio
from collections.abc import Iterable, Mapping

from coverline.application.v1.outreach_pb2 import ListLeadsRequest
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceStub
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from gateway.console.visits import Visit


async def lead_names(visit: Visit, lead_ids: Iterable[str]) -> Mapping[str, str]:
    if not (wanted := set(filter(None, lead_ids))):
        return {}
    request = ListLeadsRequest(lead_ids=wanted, page_size=len(wanted))
    leads = (await visit.call(visit.stub(OutreachServiceStub).ListLeads, request)).leads
    get = visit.stub(IdentityServiceStub).GetParty
    asked = (visit.call(get, GetPartyRequest(party_id=lead.party_id)) for lead in leads)
    names = {party.party_id: party.details.full_name for party in await asyncio.gather(*asked)}
    unnamed = visit.words("outreach.unnamed")
    return {lead.lead_id: names.get(lead.party_id) or unnamed for lead in leads}
