"""Opening and editing a case, and the transactions that every other action is made of."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases import requests
from application_svc.cases.model.case import Case, CaseOutline, Step
from application_svc.cases.rules import edits, offers
from application_svc.cases.store.cases import CaseStore
from application_svc.store_helpers import check_session
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.errors import not_found

Rule = Callable[[Case], Case]


@dataclass(frozen=True, slots=True)
class Cases:
    engine: Engine
    store: CaseStore
    idempotency: IdempotencyStore
    audit: Audit
    clock: Clock

    async def get(self, caller: Caller, case_id: UUID) -> Case:
        async with self.engine.autocommit() as db:
            return await self.store.read(db, caller, case_id)

    async def get_as_of(self, caller: Caller, case_id: UUID, revision: int) -> Case:
        """The case at a revision. An earlier one is the stored result of its write."""
        case = await self.get(caller, case_id)
        if revision in {0, case.revision}:
            return case
        results = await self.idempotency.results(replace(caller, session_id=case_id), CaseOutline)
        if earlier := next((each for each in results if each.revision == revision), None):
            return await self._whole(earlier)
        raise not_found("revision of the case")

    async def open(self, caller: Caller, request: requests.OpenCase) -> Case:
        async def write(db: AsyncConnection) -> Case:
            case = edits.open_case(request.case_id, request.market, request.partner)
            await self.store.add(db, caller.tenant_id, case, self.clock())
            await self.record(db, caller, "case.opened", case)
            return case

        check_session(caller, request.case_id)
        return await self.write_once(caller, request, write)

    async def edit(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> Case:
        async def write(db: AsyncConnection, case: Case) -> Case:
            return await self.save(db, caller, action, case, edits.edit(case, rule))

        return await self.once(caller, request, write)

    async def reopen(self, caller: Caller, request: requests.ReopenStep) -> Case:
        async def write(db: AsyncConnection, case: Case) -> Case:
            if request.step is Step.DECISION and offers.is_declined_by_customer(case):
                return await self.save(db, caller, "case.reopened", case, offers.reconsider(case))
            reopened = edits.edit(case, lambda each: edits.reopen(each, request.step))
            return await self.save(db, caller, "step.reopened", case, reopened)

        return await self.once(caller, request, write)

    async def once(
        self,
        caller: Caller,
        request: requests.CaseRequest,
        write: Callable[[AsyncConnection, Case], Awaitable[Case]],
    ) -> Case:
        """Runs `write` on the locked case, unless this request has been served before."""

        async def locked(db: AsyncConnection) -> Case:
            return await write(db, await self.store.lock(db, caller, request.case_id))

        check_session(caller, request.case_id)
        return await self.write_once(caller, request, locked)

    async def write_once(
        self,
        caller: Caller,
        request: WriteRequest,
        write: Callable[[AsyncConnection], Awaitable[Case]],
    ) -> Case:
        """Runs `write`, or gives the case as it left it if this request has been served before."""
        written: Case | None = None

        async def outlined(db: AsyncConnection) -> CaseOutline:
            nonlocal written
            written = await write(db)
            return CaseOutline.of(written)

        outline = await self.idempotency.once(caller, request, CaseOutline, outlined)
        return written or await self._whole(outline)

    async def apply(self, caller: Caller, case_id: UUID, action: str, rule: Rule) -> Case:
        """Applies a rule with no request ID, so the rule must itself be safe to repeat."""
        async with self.engine.begin() as db:
            case = await self.store.lock(db, caller, case_id)
            return await self.save(db, caller, action, case, rule(case))

    async def save(
        self, db: AsyncConnection, caller: Caller, action: str, before: Case, case: Case
    ) -> Case:
        if case == before:
            return case
        case = case.but(revision=before.revision + 1)
        await self.store.save(db, caller.tenant_id, before, case, self.clock())
        detail: dict[str, str | int] = {"revision": case.revision}
        if (approval := case.approval) and approval != before.approval:
            detail |= {"approval_id": str(approval.approval_id), "approval": approval.status}
        if (withdrawal := case.withdrawal) and withdrawal != before.withdrawal:
            detail["withdrawal_id"] = str(withdrawal.withdrawal_id)
        await self.record(db, caller, action, case, **detail)
        return case

    async def record(
        self, db: AsyncConnection, caller: Caller, action: str, case: Case, **detail: str | int
    ) -> None:
        """Writes an audit row under the case's session, whoever acted."""
        in_session = replace(caller, session_id=case.case_id)
        await self.audit.record(db, in_session, action, case.case_id, **detail)

    async def _whole(self, outline: CaseOutline) -> Case:
        async with self.engine.autocommit() as db:
            return await self.store.with_offers(db, outline)
