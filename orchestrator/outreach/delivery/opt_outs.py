"""Stops the messages that wait for someone who has opted out or withdrawn a consent.

Each attempt is still authorised by identity, so nothing is sent if this falls behind.
"""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from coverline.application.v1.outreach_outbox_pb2 import StopMessagesRequest
from coverline.identity.v1 import contacts_pb2 as pb
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.outreach.runs import waiting_drafts
from servicekit.db.engine import Engine
from servicekit.rpc.convert import encode, enum_name


@dataclass(frozen=True, slots=True)
class OptOuts:
    clients: Clients
    engine: Engine

    async def stop_opted_out(self) -> None:
        call, contacts, outbox = self.clients.call, self.clients.contacts, self.clients.outbox
        pending = await call(contacts.ListNewOptOuts, pb.ListNewOptOutsRequest(), ANY_TENANT)
        groups: dict[tuple[str, str, str], list[pb.NewOptOut]] = defaultdict(list)
        for each in pending.opt_outs:
            key = each.tenant_id, enum_name(each, "channel"), enum_name(each, "verdict")
            groups[key].append(each)
        for (tenant_id, channel, verdict), group in groups.items():
            caller, party_ids = system(UUID(tenant_id)), [each.party_id for each in group]
            stop = encode(StopMessagesRequest, party_ids=party_ids, channel=channel, reason=verdict)
            await call(outbox.StopMessages, stop, caller)
            await waiting_drafts.wake_for(self.engine, self.clients, caller, party_ids)
            await call(contacts.ClearNewOptOuts, pb.ClearNewOptOutsRequest(opt_outs=group), caller)
