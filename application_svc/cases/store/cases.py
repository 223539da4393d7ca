"""Loads a case whole, and saves the parts of it that changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import Any, cast
from uuid import UUID

from sqlalchemy import ColumnElement, Table, any_, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import product_copies, tables
from application_svc.approvals.model import CaseApproval
from application_svc.cases.model.case import Application, Case, CaseOutline, History
from application_svc.cases.model.needs import InsurableObject, LookupResult, NeedsAssessment
from application_svc.cases.model.offers import Recommendation, RecommendationStatus
from application_svc.cases.model.parties import Applicant, SellingPartner
from application_svc.cases.model.product_snapshot import Evidence
from application_svc.cases.model.withdrawals import Withdrawal
from application_svc.cases.store import rating_facts
from application_svc.cases.store.named_people import MentionStore
from application_svc.store_helpers import R, RecordSealer, check_session
from application_svc.tables import applications, cases, needs_assessments
from servicekit.auth.tokens import Caller
from servicekit.db.compiled import Statement, add_if_new, change_row, put_rows
from servicekit.errors import conflict, not_found
from servicekit.types.record import Record


class _Lookups(Record):
    results: tuple[LookupResult, ...]


def _part(table: Table, row_id: ColumnElement[UUID]) -> ColumnElement[bytes]:
    return select(table.c.sealed).where(table.c.id == row_id).scalar_subquery()


def _parts(table: Table, ids: ColumnElement[Any]) -> ColumnElement[Any]:
    in_order = select(table.c.sealed).where(table.c.id == any_(ids)).correlate(cases)
    return func.array(in_order.order_by(func.array_position(ids, table.c.id)).scalar_subquery())


_IS_IT = cases.c.id == bindparam("id"), cases.c.tenant_id == bindparam("tenant_id")
_LOCK = Statement(select(cases.c.id).where(*_IS_IT).with_for_update(key_share=True))
_WHOLE = Statement(
    select(
        cases,
        applications.c.id.label("application_id"),
        applications.c.sealed.label("application"),
        _part(needs_assessments, cases.c.needs_assessment_id).label("needs"),
        _part(tables.approvals, cases.c.approval_id).label("approval"),
        _part(tables.withdrawals, cases.c.withdrawal_id).label("withdrawal"),
        _parts(tables.insurable_objects, cases.c.object_ids).label("objects"),
        _parts(tables.recommendations, cases.c.recommendation_ids).label("recommendations"),
    )
    .join_from(cases, applications)
    .where(*_IS_IT)
)
_OF_APPLICATION = Statement(
    select(applications.c.case_id)
    .join_from(applications, cases)
    .where(applications.c.id == bindparam("id"), cases.c.tenant_id == bindparam("tenant_id"))
)
_CREATED = Statement(select(cases.c.created_at).where(cases.c.id == bindparam("id")))
_EVIDENCE = Statement(
    select(tables.evidence.c.sealed).where(tables.evidence.c.case_id == bindparam("id"))
)


@cache
def _of_case(table: Table, order: str) -> Statement:
    of_case = select(table.c.id, table.c.sealed).where(table.c.case_id == bindparam("id"))
    return Statement(of_case.order_by(table.c[order]))


@lru_cache(maxsize=512)
def _opened(sealer: RecordSealer, kind: type[R], sealed: bytes, *row: object) -> R:
    """Each call reads the whole case, and most of its parts are as the last call found them."""
    return sealer.open(kind, sealed, *row)


@dataclass(frozen=True, slots=True)
class CaseStore:
    sealer: RecordSealer
    mentions: MentionStore

    async def add(self, db: AsyncConnection, tenant_id: UUID, case: Case, now: datetime) -> None:
        row = {"id": case.case_id, "tenant_id": tenant_id, "market": case.market, "created_at": now}
        if partner := case.partner:
            row |= {"partner_id": partner.partner_id, "partner_name": partner.name}
        if not await add_if_new(db, cases, row | _case_columns(case, now)):
            raise conflict("CASE_EXISTS", "There is already a case with that ID.")
        await self._put_needs(db, case)
        await self._put_application(db, case)

    async def lock(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> Case:
        """Reads the case, and locks it until the transaction ends."""
        check_session(caller, case_id)
        # A statement of its own: one that waits for a lock reads other tables as they were before.
        await _LOCK.rows(db, id=case_id, tenant_id=caller.tenant_id)
        return await self.read(db, caller, case_id)

    async def read(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> Case:
        """Reads the case with no lock. It takes one statement, so the parts are consistent."""
        check_session(caller, case_id)
        if (row := await _WHOLE.first(db, id=case_id, tenant_id=caller.tenant_id)) is None:
            raise not_found("case")
        unseal = self._open
        applicant, lookups = row["applicant_sealed"], row["lookups_sealed"]

        def each(kind: type[R], sealed: list[bytes], ids: list[UUID]) -> tuple[R, ...]:
            return tuple(unseal(kind, *part) for part in zip(sealed, ids, strict=True))

        return Case(
            case_id=case_id,
            market=row["market"],
            partner=row["partner_id"]
            and SellingPartner(partner_id=row["partner_id"], name=row["partner_name"]),
            status=row["status"],
            revision=row["revision"],
            applicant=applicant and unseal(Applicant, applicant, case_id),
            objects=each(InsurableObject, row["objects"], row["object_ids"]),
            needs=unseal(NeedsAssessment, row["needs"], row["needs_assessment_id"]),
            lookups=unseal(_Lookups, lookups, case_id, "lookups").results if lookups else (),
            recommendations=each(Recommendation, row["recommendations"], row["recommendation_ids"]),
            application=unseal(Application, row["application"], row["application_id"]),
            approval=row["approval"] and unseal(CaseApproval, row["approval"], row["approval_id"]),
            withdrawal=row["withdrawal"]
            and unseal(Withdrawal, row["withdrawal"], row["withdrawal_id"]),
        )

    async def read_by_application(
        self, db: AsyncConnection, caller: Caller, application_id: UUID
    ) -> Case:
        case_id = await _OF_APPLICATION.value(db, id=application_id, tenant_id=caller.tenant_id)
        if case_id is None:
            raise not_found("application")
        return await self.read(db, caller, case_id)

    async def create_time(self, db: AsyncConnection, case: Case) -> datetime:
        created: datetime = await _CREATED.value(db, id=case.case_id)
        return created

    async def history(self, db: AsyncConnection, case: Case) -> History:
        every = partial(self._every, db, case.case_id)
        return History(
            case=case,
            needs_versions=await every(needs_assessments, NeedsAssessment, "version"),
            recommendations=await every(tables.recommendations, Recommendation),
            approvals=await every(tables.approvals, CaseApproval),
            withdrawals=await every(tables.withdrawals, Withdrawal),
        )

    async def with_offers(self, db: AsyncConnection, outline: CaseOutline) -> Case:
        made = await self._every(db, outline.case_id, tables.recommendations, Recommendation)
        return outline.with_offers({each.recommendation_id: each.offer for each in made})

    async def save(
        self, db: AsyncConnection, tenant_id: UUID, before: Case, case: Case, now: datetime
    ) -> None:
        columns, seal = _case_columns(case, now), self.sealer.seal
        if (applicant := case.applicant) != before.applicant:
            columns["party_id"] = applicant and applicant.party_id
            columns["applicant_sealed"] = applicant and seal(applicant, case.case_id)
        if case.lookups != before.lookups:
            sealed = seal(_Lookups(results=case.lookups), case.case_id, "lookups")
            columns["lookups_sealed"] = sealed if case.lookups else None
        await change_row(db, cases, {"id": case.case_id} | columns)
        if case.needs != before.needs:
            await self._put_needs(db, case)
        if case.application != before.application:
            await self._put_application(db, case)
        await self.mentions.record(db, tenant_id, before, case)
        if case.objects != before.objects:
            rows = [self._row(case, o, o.object_id) for o in case.objects]
            await put_rows(db, tables.insurable_objects, rows)
        if case.recommendations != before.recommendations:
            await self._put_recommendations(db, tenant_id, before, case, now)
        if case.approval != before.approval:
            await self._put_approvals(db, tenant_id, before, case)
        if case.withdrawal != before.withdrawal:
            await self._put_withdrawals(db, before, case)

    async def evidence(self, db: AsyncConnection, case: Case) -> Evidence | None:
        """What came with the latest confirmation, if there has been one."""
        sealed = await _EVIDENCE.value(db, id=case.case_id)
        if sealed is None:
            return None
        stored = self.sealer.open_json(sealed, case.case_id, "evidence")
        return Evidence.model_validate(await product_copies.put_back(db, stored))

    async def put_evidence(self, db: AsyncConnection, case: Case, evidence: Evidence) -> None:
        stored = await product_copies.take_out(db, evidence.model_dump(mode="json"))
        sealed = self.sealer.seal_json(stored, case.case_id, "evidence")
        await put_rows(db, tables.evidence, [{"case_id": case.case_id, "sealed": sealed}])

    async def _every(
        self, db: AsyncConnection, case_id: UUID, table: Table, kind: type[R], order: str = "number"
    ) -> tuple[R, ...]:
        rows = await _of_case(table, order).rows(db, id=case_id)
        return tuple(self._open(kind, sealed, row_id) for row_id, sealed in rows)

    def _open(self, kind: type[R], sealed: bytes, *row: object) -> R:
        return cast("R", _opened(self.sealer, kind, sealed, *row))  # The cache loses its type.

    def _row(self, case: Case, part: Record, row_id: UUID, *clear: str) -> dict[str, Any]:
        """A part of a case, sealed, with some of its fields beside it for queries."""
        row = {"id": row_id, "case_id": case.case_id, "sealed": self.sealer.seal(part, row_id)}
        return row | {name: getattr(part, name) for name in clear}

    async def _put_needs(self, db: AsyncConnection, case: Case) -> None:
        needs = case.needs
        row = self._row(case, needs, needs.needs_assessment_id, "version", "objective", "complete")
        await put_rows(db, needs_assessments, [row])

    async def _put_application(self, db: AsyncConnection, case: Case) -> None:
        application, clear = case.application, ("status", "product_code", "submission_ref")
        row = self._row(case, application, application.application_id, *clear)
        await put_rows(db, applications, [row])

    async def _put_recommendations(
        self, db: AsyncConnection, tenant_id: UUID, before: Case, case: Case, now: datetime
    ) -> None:
        old = {r.recommendation_id: r for r in before.recommendations}
        latest = {i: r.but(status=RecommendationStatus.EXPIRED) for i, r in old.items()}
        latest |= {r.recommendation_id: r for r in case.recommendations}
        rows = [
            self._row(case, r, row_id, "needs_assessment_id", "status", "decided_by")
            | {"product_code": r.evaluation.product_code, "tier": r.evaluation.tier}
            for row_id, r in latest.items()
            if r != old.get(row_id)
        ]
        await put_rows(db, tables.recommendations, rows)
        if fresh := [r for r in case.recommendations if r.recommendation_id not in old]:
            await put_rows(db, tables.quotes, _quote_rows(fresh))
            await rating_facts.put(db, tenant_id, case, now)

    async def _put_approvals(
        self, db: AsyncConnection, tenant_id: UUID, before: Case, case: Case
    ) -> None:
        both = [before.approval and before.approval.superseded_if_pending(), case.approval]
        latest = {approval.approval_id: approval for approval in both if approval}
        rows = [
            self._row(case, a, row_id, "kind", "status", "content_hash", "staff_id")
            | {"tenant_id": tenant_id, "created_at": a.create_time}
            for row_id, a in latest.items()
        ]
        await put_rows(db, tables.approvals, rows)

    async def _put_withdrawals(self, db: AsyncConnection, before: Case, case: Case) -> None:
        both = [before.withdrawal and before.withdrawal.dropped_if_open(), case.withdrawal]
        latest = {withdrawal.withdrawal_id: withdrawal for withdrawal in both if withdrawal}
        rows = [self._row(case, w, row_id, "status") for row_id, w in latest.items()]
        await put_rows(db, tables.withdrawals, rows)


def _case_columns(case: Case, now: datetime) -> dict[str, Any]:
    return {
        "status": case.status,
        "revision": case.revision,
        "needs_assessment_id": case.needs.needs_assessment_id,
        "object_ids": [o.object_id for o in case.objects],
        "recommendation_ids": [r.recommendation_id for r in case.recommendations],
        "approval_id": case.approval and case.approval.approval_id,
        "withdrawal_id": case.withdrawal and case.withdrawal.withdrawal_id,
        "updated_at": now,
    }


def _quote_rows(recommendations: Sequence[Recommendation]) -> list[dict[str, Any]]:
    return [
        {
            "id": quote.quote_id,
            "recommendation_id": r.recommendation_id,
            "currency": price.premium.currency,
            "premium_minor": price.premium.amount_minor,
            "expires_at": quote.expire_time,
        }
        for r in recommendations
        if (quote := r.quote) and (price := r.evaluation.price)
    ]
