"""Erasing a person from every service. Each step is safe to repeat, so a crash only delays it."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.application.v1.records_pb2 import EraseRecordsRequest, FindMentionsRequest
from coverline.identity.v1.people_pb2 import ErasePartiesRequest, ErasePartiesResponse
from orchestrator.clients import Clients
from orchestrator.outreach.runs.tables import runs
from orchestrator.privacy.model import Erased, Plan, PrivacyRequest, Retained
from orchestrator.privacy.purge import Purger, delete_runs
from orchestrator.tables import leases, sessions
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.types import among
from servicekit.rpc.convert import decode, encode
from servicekit.types.ids import derive_id
from servicekit.types.record import Record

_DEADLINE_SECONDS = 120
_WHILE_BUSY_SECONDS = 0.2


class KeptCase(Record):
    case_id: UUID
    keep_time: datetime | None = None
    cancelled: bool = False


class ErasedRecords(Record):
    """What the application service deleted, and kept."""

    cases: int
    lead_ids: tuple[UUID, ...]
    messages: int
    kept: tuple[KeptCase, ...]


@dataclass(frozen=True, slots=True)
class Eraser:
    engine: Engine
    purger: Purger
    clients: Clients
    audit: Audit
    clock: Clock

    async def erase(
        self, request: PrivacyRequest, plan: Plan
    ) -> tuple[Erased, tuple[Retained, ...]]:
        caller, request_id = request.caller, request.privacy_request_id
        await self.close_sessions(caller, plan.session_ids)
        first = await self.erase_records(caller, request_id, plan)
        parties = await self.erase_parties(caller, request_id, plan)
        # Until their parties went, a sweep or an import could make another lead of them.
        last = await self.erase_records(caller, derive_id(request_id, "again"), plan)
        mentions = await named_by_others(self.clients, caller, plan)

        async with self.engine.begin() as db:
            for each in (*last.kept, *mentions):
                await expire_at(db, each.case_id, each.keep_time or self.clock())
        retained = (
            *_retained("SALE_FILE", last.kept),
            *_retained("OTHERS_SALE", (each for each in mentions if each.keep_time)),
            *_retained("OTHERS_SESSION", (each for each in mentions if not each.keep_time)),
            *[Retained(kind="OPT_OUT")] * parties.opted_out,
            Retained(kind="AUDIT_TRAIL"),
        )
        erased = Erased(
            parties=parties.parties,
            conversations=len(plan.session_ids),
            cases=first.cases + last.cases,
            leads=len(first.lead_ids + last.lead_ids),
            messages=first.messages + last.messages,
        )
        return erased, retained

    async def close_sessions(self, caller: Caller, session_ids: Collection[UUID]) -> None:
        async with self.engine.begin() as db:
            await self.purger.end_links(db, session_ids)
        for session_id in session_ids:
            while not await self._close(replace(caller, session_id=session_id), session_id):  # noqa: ASYNC110
                await asyncio.sleep(_WHILE_BUSY_SECONDS)

    async def erase_records(
        self, caller: Caller, request_id: UUID, plan: Plan, *, expiring: bool = False
    ) -> ErasedRecords:
        request = encode(
            EraseRecordsRequest,
            request_id=request_id,
            party_ids=plan.sessions,
            case_ids=plan.session_ids,
            expiring=expiring,
        )
        erase = self.clients.records.EraseRecords
        records = decode(
            ErasedRecords,
            await self.clients.call(erase, request, caller, deadline=_DEADLINE_SECONDS),
        )
        for sale in records.kept:
            await self._correct_outcome(replace(caller, session_id=sale.case_id), sale)
        while records.lead_ids and not await self._delete_runs(records.lead_ids):  # noqa: ASYNC110
            await asyncio.sleep(_WHILE_BUSY_SECONDS)
        return records

    async def erase_parties(
        self, caller: Caller, request_id: UUID, plan: Plan
    ) -> ErasePartiesResponse:
        request = encode(
            ErasePartiesRequest,
            request_id=request_id,
            party_ids=plan.sessions,
            opt_out=plan.opt_out,
        )
        erase = self.clients.people.EraseParties
        return await self.clients.call(erase, request, caller, deadline=_DEADLINE_SECONDS)

    async def _close(self, caller: Caller, session_id: UUID) -> bool:
        async with self.engine.begin() as db:
            session = await self.purger.store.get_for(db, caller, session_id, lock=True)
            if await _is_running(db, leases.c.thread_id == session_id):
                return False
            if not session.erased:
                await self.purger.purge(db, session, erase=True)
                await self.audit.record(db, caller, "session.erased", session_id)
        return True

    async def _correct_outcome(self, caller: Caller, sale: KeptCase) -> None:
        """Corrects a closed session's stage, once a doubt about its sale has been settled."""
        async with self.engine.begin() as db:
            before = await self.purger.store.get_for(db, caller, sale.case_id, lock=True)
            session = before.but(
                stage="CANCELLED" if sale.cancelled else "SUBMITTED",
                furthest_stage="SUBMITTED",
                submit_time=before.submit_time or before.update_time,
            )
            if session.stage != before.stage:
                await self.purger.store.save(db, before, session)

    async def _delete_runs(self, lead_ids: Collection[UUID]) -> bool:
        theirs = select(runs.c.run_id).where(among(runs.c.lead_id, lead_ids))
        async with self.engine.begin() as db:
            run_ids = (await db.scalars(theirs.with_for_update())).all()
            if await _is_running(db, among(leases.c.thread_id, run_ids)):
                return False
            await delete_runs(db, lead_ids)
        return True


async def named_by_others(clients: Clients, caller: Caller, plan: Plan) -> list[KeptCase]:
    request = encode(FindMentionsRequest, people=plan.names)
    found = await clients.call(clients.records.FindMentions, request, caller)
    mentions = (decode(KeptCase, each) for each in found.cases)
    return [each for each in mentions if each.case_id not in plan.session_ids]


async def expire_at(db: AsyncConnection, session_id: UUID, moment: datetime | None) -> None:
    """Sets when the rest of a session's records go, once its conversation has."""
    await db.execute(update(sessions).where(sessions.c.id == session_id), {"expire_time": moment})


async def _is_running(db: AsyncConnection, threads: ColumnElement[bool]) -> bool:
    """Whether a turn is running, whose writes must land first. A failing one is ignored."""
    is_held = leases.c.expires_at > func.now(), leases.c.failures == 0
    return bool(await db.scalar(select(exists().where(threads, *is_held))))


def _retained(kind: str, cases: Iterable[KeptCase]) -> list[Retained]:
    return [Retained(kind=kind, session_id=c.case_id, delete_time=c.keep_time) for c in cases]
