"""Taking a request to export or erase a person, and running it as a job."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.application.v1.outreach_pb2 import GetLeadRequest
from coverline.identity.v1.people_pb2 import FindPersonRequest
from coverline.orchestrator.v1 import privacy_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.outreach.leads.actions import check_listed
from orchestrator.outreach.leads.store import forget_rejected_values
from orchestrator.privacy.erase import Eraser
from orchestrator.privacy.export import Exporter
from orchestrator.privacy.model import EXPORT_LIFETIME, Kind, NamedPerson, Plan, PrivacyRequest
from orchestrator.privacy.store import RequestStore
from orchestrator.runtime import jobs
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import conflict, invalid, not_ready, reused_request_id
from servicekit.rpc.convert import decode, to_dict
from servicekit.types.ids import keyed_id


class ServePrivacyRequest(jobs.Job):
    name = "ServePrivacyRequest"
    is_urgent = True

    tenant_id: UUID
    privacy_request_id: UUID


@dataclass(frozen=True, slots=True)
class PrivacyActions:
    engine: Engine
    store: RequestStore
    clients: Clients
    exporter: Exporter
    eraser: Eraser
    audit: Audit
    clock: Clock

    async def accept(
        self, caller: Caller, kind: Kind, key: str, subject: pb.Subject, *, opt_out: bool = False
    ) -> PrivacyRequest:
        request_id = keyed_id(key, caller.tenant_id, caller.subject, "privacy")
        asked = subject.SerializeToString(deterministic=True)
        digest = self.store.hasher.digest("privacy", request_id, kind, asked, opt_out)
        # A repeat is looked for first, since by then there may be nobody left to find.
        async with self.engine.autocommit() as db:
            request = await self.store.find(db, caller.tenant_id, request_id)
        if request is None:
            plan = (await self._plan(caller, subject)).but(opt_out=opt_out)
            new = PrivacyRequest(
                privacy_request_id=request_id,
                tenant_id=caller.tenant_id,
                actor_role=caller.role,
                actor_id=caller.subject,
                digest=digest,
                kind=kind,
                party_ids=plan.sessions.keys(),
                create_time=self.clock(),
            )
            async with self.engine.begin() as db:
                if await self.store.add(db, new, plan):
                    await self._record(db, caller, new, "requested")
                    await _queue(db, caller.tenant_id, request_id)
                request = await self.store.get(db, caller.tenant_id, request_id)
        if request.digest != digest:
            raise reused_request_id()
        return request

    async def serve(self, job: ServePrivacyRequest) -> None:
        async with self.engine.autocommit() as db:
            request = await self.store.get(db, job.tenant_id, job.privacy_request_id)
            plan = await self.store.plan(db, job.privacy_request_id)
        if plan is None:
            return
        if request.kind == "EXPORT":
            export = await self.exporter.export(request.caller, plan)
            async with self.engine.begin() as db:
                await self._complete(db, request, export)
            return
        erased, retained = await self.eraser.erase(request, plan)
        async with self.engine.begin() as db:
            if not plan.is_one_lead:
                await forget_rejected_values(db, request.tenant_id)
            exports = await self.store.drop_exports(db, request.tenant_id, plan, self.clock())
            await self._complete(
                db, request.but(erased=erased.but(exports=exports), retained=retained)
            )

    async def download(self, caller: Caller, request_id: UUID) -> bytes:
        async with self.engine.begin() as db:
            request = await self.store.get(db, caller.tenant_id, request_id)
            if request.kind != "EXPORT" or request.complete_time is None:
                raise not_ready("EXPORT_NOT_READY", "That is not a completed export.")
            export = await self.store.export(db, request_id)
            if export is None or request.complete_time + EXPORT_LIFETIME < self.clock():
                raise not_ready("EXPORT_GONE", "The export has been deleted. Ask for another.")
            await self._record(db, caller, request, "downloaded")
        return export

    async def requeue_and_prune(self) -> None:
        """Drops old exports, and queues unfinished requests again in case their jobs gave up."""
        async with self.engine.begin() as db:
            await self.store.drop_old_exports(db, self.clock())
            for tenant_id, request_id in await self.store.running(db):
                await _queue(db, tenant_id, request_id)

    async def _plan(self, caller: Caller, subject: pb.Subject) -> Plan:
        if len(subject.ListFields()) != 1:
            raise invalid("subject", "Give exactly one of party_ids, email, named and lead_id.")
        if subject.lead_id:
            name = GetLeadRequest(lead_id=subject.lead_id)
            lead = await self.clients.call(self.clients.outreach.GetLead, name, caller)
            check_listed(lead)
            return Plan(sessions={lead.party_id: None}, names=(), is_one_lead=True)
        if subject.HasField("named"):
            return await self._plan_for_named(caller, subject)
        who = FindPersonRequest(party_ids=subject.party_ids, email=subject.email)
        person = await self.clients.call(self.clients.people.FindPerson, who, caller)
        parties = to_dict(person)["parties"]
        details = (party.get("details", {}) for party in parties)
        return Plan(
            sessions={party["party_id"]: party.get("session_id") for party in parties},
            names={NamedPerson(**each) for each in details if "date_of_birth" in each},
        )

    async def _plan_for_named(self, caller: Caller, subject: pb.Subject) -> Plan:
        """The plan for someone whom only others name. Refuses one with records of their own."""
        named, who = decode(NamedPerson, subject.named), FindPersonRequest(named=subject.named)
        person = await self.clients.call(self.clients.people.FindPerson, who, caller)
        if person.others:
            why = (
                "Someone with that name and birth date has records of their own. Ask by their "
                f"email address or their party, {person.others[-1].party_id}, which covers both."
            )
            raise conflict("OWN_RECORDS", why)
        return Plan(sessions={}, names=[named])

    async def _complete(
        self, db: AsyncConnection, request: PrivacyRequest, export: bytes | None = None
    ) -> None:
        if await self.store.complete(db, request.but(complete_time=self.clock()), export):
            await self._record(db, request.caller, request, "completed")

    async def _record(
        self, db: AsyncConnection, caller: Caller, request: PrivacyRequest, verb: str
    ) -> None:
        action = f"{request.kind.lower()}.{verb}"
        await self.audit.record(
            db, caller, action, request.privacy_request_id, parties=len(request.party_ids)
        )


async def _queue(db: AsyncConnection, tenant_id: UUID, request_id: UUID) -> None:
    job = ServePrivacyRequest(tenant_id=tenant_id, privacy_request_id=request_id)
    await jobs.enqueue(db, tenant_id, job, key=f"privacy/{request_id}")
