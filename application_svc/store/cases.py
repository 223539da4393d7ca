"""Loads a case whole, and saves the parts of it that changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import Table, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import tables
from application_svc.model.approvals import Approval
from application_svc.model.case import Application, Case, History
from application_svc.model.needs import InsurableObject, LookupResult, NeedsAssessment
from application_svc.model.offers import Recommendation, RecommendationStatus
from application_svc.model.people import Applicant
from application_svc.model.products import Evidence
from application_svc.model.withdrawals import Withdrawal
from application_svc.store import ratings
from application_svc.store.rows import R, RecordSealer, check_session, upsert
from application_svc.tables import applications, cases, needs_assessments
from servicekit.auth import Caller
from servicekit.errors import conflict, not_found
from servicekit.records import Record


class _Lookups(Record):
    results: tuple[LookupResult, ...]


@dataclass(frozen=True, slots=True)
class CaseStore:
    sealer: RecordSealer

    async def add(self, db: AsyncConnection, tenant_id: UUID, case: Case, now: datetime) -> None:
        row = {"id": case.case_id, "tenant_id": tenant_id, "market": case.market, "created_at": now}
        added = await db.execute(
            insert(cases).on_conflict_do_nothing(), row | _case_columns(case, now)
        )
        if not added.rowcount:
            raise conflict("CASE_EXISTS", "There is already a case with that ID.")
        await self._put_needs(db, case)
        await self._put_application(db, case)

    async def get(self, db: AsyncConnection, caller: Caller, case_id: UUID) -> Case:
        """Locks the case until the transaction ends, so that its parts belong together."""
        check_session(caller, case_id)
        mine = select(cases).where(cases.c.id == case_id, cases.c.tenant_id == caller.tenant_id)
        row = (await db.execute(mine.with_for_update(key_share=True))).one_or_none()
        if row is None:
            raise not_found("case")
        parts = (
            select(needs_assessments.c.sealed, applications.c.id, applications.c.sealed)
            .join(applications, applications.c.case_id == needs_assessments.c.case_id)
            .where(needs_assessments.c.id == row.needs_assessment_id)
        )
        needs, application_id, application = (await db.execute(parts)).one()
        applicant, lookups, unseal = row.applicant_sealed, row.lookups_sealed, self.sealer.open
        return Case(
            case_id=row.id,
            market=row.market,
            status=row.status,
            revision=row.revision,
            applicant=applicant and unseal(Applicant, applicant, row.id),
            objects=await self._some(db, tables.insurable_objects, InsurableObject, row.object_ids),
            needs=unseal(NeedsAssessment, needs, row.needs_assessment_id),
            lookups=unseal(_Lookups, lookups, row.id, "lookups").results if lookups else (),
            recommendations=await self._some(
                db, tables.recommendations, Recommendation, row.recommendation_ids
            ),
            application=unseal(Application, application, application_id),
            approval=await self._one(db, tables.approvals, Approval, row.approval_id),
            withdrawal=await self._one(db, tables.withdrawals, Withdrawal, row.withdrawal_id),
        )

    async def history(self, db: AsyncConnection, case: Case) -> History:
        async def every(table: Table, kind: type[R], order: str) -> tuple[R, ...]:
            rows = select(table).where(table.c.case_id == case.case_id).order_by(table.c[order])
            return tuple(self.sealer.open(kind, r.sealed, r.id) for r in await db.execute(rows))

        return History(
            case=case,
            needs_versions=await every(needs_assessments, NeedsAssessment, "version"),
            recommendations=await every(tables.recommendations, Recommendation, "number"),
            approvals=await every(tables.approvals, Approval, "number"),
            withdrawals=await every(tables.withdrawals, Withdrawal, "number"),
        )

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
        await db.execute(update(cases).where(cases.c.id == case.case_id), columns)
        if case.needs != before.needs:
            await self._put_needs(db, case)
        if case.application != before.application:
            await self._put_application(db, case)
        if case.objects != before.objects:
            rows = [self._row(case, o, o.object_id) for o in case.objects]
            await upsert(db, tables.insurable_objects, rows)
        if case.recommendations != before.recommendations:
            await self._put_recommendations(db, tenant_id, before, case, now)
        if case.approval != before.approval:
            await self._put_approvals(db, tenant_id, before, case)
        if case.withdrawal != before.withdrawal:
            await self._put_withdrawals(db, before, case)

    async def evidence(self, db: AsyncConnection, case: Case) -> Evidence | None:
        """What came with the latest confirmation, if there has been one."""
        table = tables.evidence
        sealed = await db.scalar(select(table.c.sealed).where(table.c.case_id == case.case_id))
        return self.sealer.open(Evidence, sealed, case.case_id, "evidence") if sealed else None

    async def put_evidence(self, db: AsyncConnection, case: Case, evidence: Evidence) -> None:
        sealed = self.sealer.seal(evidence, case.case_id, "evidence")
        await upsert(db, tables.evidence, [{"case_id": case.case_id, "sealed": sealed}])

    async def _some(
        self, db: AsyncConnection, table: Table, kind: type[R], ids: Sequence[UUID]
    ) -> tuple[R, ...]:
        if not ids:
            return ()
        rows = await db.execute(select(table.c.id, table.c.sealed).where(table.c.id.in_(ids)))
        found = {row.id: self.sealer.open(kind, row.sealed, row.id) for row in rows}
        return tuple(found[row_id] for row_id in ids)

    async def _one(
        self, db: AsyncConnection, table: Table, kind: type[R], row_id: UUID | None
    ) -> R | None:
        return (await self._some(db, table, kind, [row_id]))[0] if row_id else None

    def _row(self, case: Case, part: Record, row_id: UUID, *clear: str) -> dict[str, Any]:
        """A part of a case, sealed, with some of its fields beside it for queries."""
        row = {"id": row_id, "case_id": case.case_id, "sealed": self.sealer.seal(part, row_id)}
        return row | {name: getattr(part, name) for name in clear}

    async def _put_needs(self, db: AsyncConnection, case: Case) -> None:
        needs = case.needs
        row = self._row(case, needs, needs.needs_assessment_id, "version", "objective", "complete")
        await upsert(db, needs_assessments, [row])

    async def _put_application(self, db: AsyncConnection, case: Case) -> None:
        application, clear = case.application, ("status", "product_code", "submission_ref")
        row = self._row(case, application, application.application_id, *clear)
        await upsert(db, applications, [row])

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
        await upsert(db, tables.recommendations, rows)
        if fresh := [r for r in case.recommendations if r.recommendation_id not in old]:
            await upsert(db, tables.quotes, _quote_rows(fresh))
            await ratings.put(db, tenant_id, case, now)

    async def _put_approvals(
        self, db: AsyncConnection, tenant_id: UUID, before: Case, case: Case
    ) -> None:
        both = [before.approval and before.approval.outlived(), case.approval]
        latest = {approval.approval_id: approval for approval in both if approval}
        rows = [
            self._row(case, a, row_id, "kind", "status", "content_hash", "staff_id")
            | {"tenant_id": tenant_id, "created_at": a.create_time}
            for row_id, a in latest.items()
        ]
        await upsert(db, tables.approvals, rows)

    async def _put_withdrawals(self, db: AsyncConnection, before: Case, case: Case) -> None:
        both = [before.withdrawal and before.withdrawal.outlived(), case.withdrawal]
        latest = {withdrawal.withdrawal_id: withdrawal for withdrawal in both if withdrawal}
        rows = [self._row(case, w, row_id, "status") for row_id, w in latest.items()]
        await upsert(db, tables.withdrawals, rows)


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
