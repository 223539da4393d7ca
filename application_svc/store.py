"""Loads a case whole, and saves the parts of it that changed."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import Row, Table, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.case import (
    Applicant,
    Application,
    Case,
    InsurableObject,
    NeedsAssessment,
    Offer,
    Quote,
    Recommendation,
    RecommendationStatus,
)
from application_svc.tables import (
    applications,
    cases,
    insurable_objects,
    needs_assessments,
    quotes,
    recommendations,
)
from servicekit.auth import Caller
from servicekit.errors import conflict, not_found
from servicekit.money import Money
from servicekit.records import Record
from servicekit.sealing import Sealer

R = TypeVar("R", bound=Record)


@dataclass(frozen=True, slots=True)
class CaseStore:
    sealer: Sealer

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
        mine = select(cases).where(cases.c.id == case_id, cases.c.tenant_id == caller.tenant_id)
        row = (await db.execute(mine.with_for_update(key_share=True))).one_or_none()
        if row is None or caller.session_id not in {None, case_id}:
            raise not_found("case")
        parts = (
            select(needs_assessments.c.sealed, applications.c.id, applications.c.sealed)
            .join(applications, applications.c.case_id == needs_assessments.c.case_id)
            .where(needs_assessments.c.id == row.needs_assessment_id)
        )
        needs, application_id, application = (await db.execute(parts)).one()
        return Case(
            case_id=row.id,
            market=row.market,
            status=row.status,
            revision=row.revision,
            applicant=row.applicant_sealed and self._open(Applicant, row.applicant_sealed, row.id),
            objects=await self._get_objects(db, row.object_ids),
            needs=self._open(NeedsAssessment, needs, row.needs_assessment_id),
            recommendations=await _get_recommendations(db, row.recommendation_ids),
            application=self._open(Application, application, application_id),
        )

    async def save(self, db: AsyncConnection, before: Case, case: Case, now: datetime) -> None:
        columns = _case_columns(case, now)
        if (applicant := case.applicant) != before.applicant:
            columns["party_id"] = applicant and applicant.party_id
            columns["applicant_sealed"] = applicant and self._seal(applicant, case.case_id)
        await db.execute(update(cases).where(cases.c.id == case.case_id), columns)
        if case.needs != before.needs:
            await self._put_needs(db, case)
        if case.application != before.application:
            await self._put_application(db, case)
        if case.objects != before.objects:
            rows = [
                {"id": o.object_id, "case_id": case.case_id, "sealed": self._seal(o, o.object_id)}
                for o in case.objects
            ]
            await _upsert(db, insurable_objects, rows)
        if case.recommendations != before.recommendations:
            await _put_recommendations(db, before, case)

    async def _get_objects(
        self, db: AsyncConnection, ids: list[UUID]
    ) -> tuple[InsurableObject, ...]:
        if not ids:
            return ()
        rows = await db.execute(select(insurable_objects).where(insurable_objects.c.id.in_(ids)))
        found = {row.id: self._open(InsurableObject, row.sealed, row.id) for row in rows}
        return tuple(found[object_id] for object_id in ids)

    async def _put_needs(self, db: AsyncConnection, case: Case) -> None:
        needs = case.needs
        row = {
            "id": needs.needs_assessment_id,
            "case_id": case.case_id,
            "version": needs.version,
            "objective": needs.objective,
            "complete": needs.complete,
            "sealed": self._seal(needs, needs.needs_assessment_id),
        }
        await _upsert(db, needs_assessments, [row])

    async def _put_application(self, db: AsyncConnection, case: Case) -> None:
        application = case.application
        row = {
            "id": application.application_id,
            "case_id": case.case_id,
            "status": application.status,
            "product_code": application.product_code,
            "submission_ref": application.submission_ref,
            "sealed": self._seal(application, application.application_id),
        }
        await _upsert(db, applications, [row])

    def _seal(self, record: Record, row_id: UUID) -> bytes:
        return self.sealer.seal(record.model_dump_json().encode(), row_id)

    def _open(self, kind: type[R], sealed: bytes, row_id: UUID) -> R:
        return kind.model_validate_json(self.sealer.open(sealed, row_id))


def _case_columns(case: Case, now: datetime) -> dict[str, Any]:
    return {
        "status": case.status,
        "revision": case.revision,
        "needs_assessment_id": case.needs.needs_assessment_id,
        "object_ids": [o.object_id for o in case.objects],
        "recommendation_ids": [r.recommendation_id for r in case.recommendations],
        "updated_at": now,
    }


async def _get_recommendations(db: AsyncConnection, ids: list[UUID]) -> tuple[Recommendation, ...]:
    if not ids:
        return ()
    quote_columns = [column for column in quotes.c if column.name != "id"]
    query = (
        select(recommendations, quotes.c.id.label("quote_id"), *quote_columns)
        .select_from(recommendations.outerjoin(quotes))
        .where(recommendations.c.id.in_(ids))
    )
    found = {row.id: _recommendation(row) for row in await db.execute(query)}
    return tuple(found[recommendation_id] for recommendation_id in ids)


def _recommendation(row: Row[Any]) -> Recommendation:
    previous = row.previous_premium_minor
    return Recommendation(
        recommendation_id=row.id,
        needs_assessment_id=row.needs_assessment_id,
        status=row.status,
        offer=Offer.model_validate_json(json.dumps(row.offer)),
        quote=row.quote_id
        and Quote(
            quote_id=row.quote_id,
            expire_time=row.expires_at,
            previous_premium=None if previous is None else Money(previous, row.currency),
            renewal=row.renewal,
        ),
        decided_by=row.decided_by,
    )


async def _put_recommendations(db: AsyncConnection, before: Case, case: Case) -> None:
    old = {r.recommendation_id: r for r in before.recommendations}
    new = {r.recommendation_id: r for r in case.recommendations}
    replaced = [r.but(status=RecommendationStatus.EXPIRED) for i, r in old.items() if i not in new]
    rows = [
        {
            "id": r.recommendation_id,
            "case_id": case.case_id,
            "needs_assessment_id": r.needs_assessment_id,
            "product_code": r.product_code,
            "status": r.status,
            "decided_by": r.decided_by,
            "offer": r.offer.model_dump(mode="json"),
        }
        for r in (*replaced, *case.recommendations)
        if r != old.get(r.recommendation_id)
    ]
    await _upsert(db, recommendations, rows)
    quote_rows = [
        {
            "id": quote.quote_id,
            "recommendation_id": r.recommendation_id,
            "currency": price.premium.currency,
            "premium_minor": price.premium.amount_minor,
            "previous_premium_minor": quote.previous_premium
            and quote.previous_premium.amount_minor,
            "renewal": quote.renewal,
            "expires_at": quote.expire_time,
        }
        for r in case.recommendations
        if r.recommendation_id not in old
        and (quote := r.quote)
        and (price := r.offer.evaluation.price)
    ]
    await _upsert(db, quotes, quote_rows)


async def _upsert(db: AsyncConnection, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        statement = insert(table)
        latest = {name: statement.excluded[name] for name in rows[0]}
        await db.execute(statement.on_conflict_do_update(index_elements=["id"], set_=latest), rows)
