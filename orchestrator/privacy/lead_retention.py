"""Retention of the people who came from files and the API, and so have no session to go with."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from coverline.application.v1.records_pb2 import (
    FindPartiesWithLeadsRequest,
    ListExpiredLeadsRequest,
    ListExpiredLeadsResponse,
)
from coverline.identity.v1.people_pb2 import ListOldContactsRequest, OldContact
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.privacy.erase import Eraser
from orchestrator.privacy.model import Plan
from orchestrator.runtime import jobs
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.rpc.convert import encode


class ExpireLeads(jobs.Job):
    name = "ExpireLeads"


@dataclass(slots=True)
class LeadRetention:
    engine: Engine
    eraser: Eraser
    clients: Clients
    clock: Clock
    lifetime: timedelta
    _last_checked: OldContact | None = None

    async def sweep(self) -> None:
        if tenant_id := (await self._expired_leads()).tenant_id:
            async with self.engine.begin() as db:
                await jobs.enqueue(db, UUID(tenant_id), ExpireLeads(), key=ExpireLeads.name)
        while await self._erase_contacts_without_leads():
            pass

    async def expire(self, _: ExpireLeads) -> None:
        """Deletes the leads that are past their time now.

        Their parties go first, since a lead can be found again at once after a failure.
        """
        if (found := await self._expired_leads()).party_ids:
            caller, request_id = system(UUID(found.tenant_id)), uuid4()
            plan = _plan(found.party_ids)
            await self.eraser.erase_parties(caller, request_id, plan)
            await self.eraser.erase_records(caller, request_id, plan, expiring=True)

    async def _expired_leads(self) -> ListExpiredLeadsResponse:
        asking = encode(ListExpiredLeadsRequest, before_time=self.clock() - self.lifetime)
        return await self.clients.call(self.clients.records.ListExpiredLeads, asking, ANY_TENANT)

    async def _erase_contacts_without_leads(self) -> bool:
        """Erases those whom a failed import or request left, a batch at a time. False at the end.

        One who has a lead will go with it, so a replica checks each only once.
        """
        call, before = self.clients.call, self.clock() - self.lifetime
        asking = encode(ListOldContactsRequest, before_time=before, after=self._last_checked)
        old = (await call(self.clients.people.ListOldContacts, asking, ANY_TENANT)).contacts
        by_tenant = defaultdict[str, set[str]](set)
        for contact in old:
            by_tenant[contact.tenant_id].add(contact.party_id)
        for tenant_id, party_ids in by_tenant.items():
            caller = system(UUID(tenant_id))
            which = FindPartiesWithLeadsRequest(party_ids=party_ids)
            with_leads = await call(self.clients.records.FindPartiesWithLeads, which, caller)
            if without := party_ids.difference(with_leads.party_ids):
                await self.eraser.erase_parties(caller, uuid4(), _plan(without))
        if old:
            self._last_checked = old[-1]
        return bool(old)


def _plan(party_ids: Iterable[str]) -> Plan:
    return Plan(sessions=dict.fromkeys(map(UUID, party_ids)), names=())
