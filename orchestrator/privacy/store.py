"""Reads and writes requests, their plans and their exports."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Select, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.privacy.model import EXPORT_LIFETIME, NamedPerson, Plan, PrivacyRequest
from orchestrator.privacy.tables import privacy_requests
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db.compiled import add_if_new
from servicekit.db.types import among
from servicekit.errors import not_found
from servicekit.rpc.pagination import Moment
from servicekit.types.contact_details import name_key
from servicekit.types.record import Record

_row = privacy_requests.c
_IS_RUNNING = _row.plan_sealed.is_not(None)
_HAS_EXPORT = _row.export_sealed.is_not(None)
_EMPTIED = {"plan_sealed": None, "export_sealed": None, "name_digest": None}


class Cursor(Record):
    create_time: Moment
    privacy_request_id: UUID


@dataclass(frozen=True, slots=True)
class RequestStore:
    sealer: Sealer
    hasher: Hasher

    async def add(self, db: AsyncConnection, request: PrivacyRequest, plan: Plan) -> bool:
        """False if it is there already."""
        row = request.model_dump(exclude={"has_export"})
        row["plan_sealed"] = self.sealer.seal(
            plan.model_dump_json().encode(), request.privacy_request_id, "plan"
        )
        if not request.party_ids:
            row["name_digest"] = self._digest(plan.names[0])
        return await add_if_new(db, privacy_requests, row)

    async def find(
        self, db: AsyncConnection, tenant_id: UUID, request_id: UUID
    ) -> PrivacyRequest | None:
        row = (await db.execute(_requests(tenant_id).where(_is(request_id)))).one_or_none()
        return PrivacyRequest(**row._mapping) if row else None

    async def get(self, db: AsyncConnection, tenant_id: UUID, request_id: UUID) -> PrivacyRequest:
        if (request := await self.find(db, tenant_id, request_id)) is None:
            raise not_found("privacy request")
        return request

    async def page(
        self, db: AsyncConnection, tenant_id: UUID, after: Cursor | None, limit: int
    ) -> list[PrivacyRequest]:
        key, query = (_row.create_time, _row.privacy_request_id), _requests(tenant_id)
        if after:
            query = query.where(tuple_(*key) < (after.create_time, after.privacy_request_id))
        rows = await db.execute(query.order_by(*(each.desc() for each in key)).limit(limit))
        return [PrivacyRequest(**row._mapping) for row in rows]

    async def running(self, db: AsyncConnection) -> list[tuple[UUID, UUID]]:
        """The tenant ID and request ID of each unfinished request."""
        query = select(_row.tenant_id, _row.privacy_request_id).where(_IS_RUNNING)
        rows = await db.execute(query.order_by(_row.privacy_request_id))
        return [(row.tenant_id, row.privacy_request_id) for row in rows]

    async def plan(self, db: AsyncConnection, request_id: UUID) -> Plan | None:
        """None once the request is over."""
        if (sealed := await db.scalar(select(_row.plan_sealed).where(_is(request_id)))) is None:
            return None
        return Plan.model_validate_json(self.sealer.open(sealed, request_id, "plan"))

    async def export(self, db: AsyncConnection, request_id: UUID) -> bytes | None:
        sealed = await db.scalar(select(_row.export_sealed).where(_is(request_id)))
        return self.sealer.open(sealed, request_id, "export") if sealed else None

    async def complete(
        self, db: AsyncConnection, done: PrivacyRequest, export: bytes | None = None
    ) -> bool:
        """Marks a request complete. False if it already is, or an erasure has called it off."""
        request_id = done.privacy_request_id
        columns = done.model_dump(mode="json", include={"erased", "retained"})
        columns |= {"plan_sealed": None, "complete_time": done.complete_time}
        if export:
            columns["export_sealed"] = self.sealer.seal(export, request_id, "export")
        else:
            columns |= _EMPTIED
        this = update(privacy_requests).where(_is(request_id), _IS_RUNNING)
        return bool((await db.execute(this, columns)).rowcount)

    async def drop_exports(
        self, db: AsyncConnection, tenant_id: UUID, plan: Plan, now: datetime
    ) -> int:
        """Deletes a person's exports, and calls off any being made. Returns how many."""
        by_name = among(_row.name_digest, [self._digest(each) for each in plan.names])
        theirs = update(privacy_requests).where(
            _row.tenant_id == tenant_id,
            _row.kind == "EXPORT",
            _IS_RUNNING | _HAS_EXPORT,
            _row.party_ids.overlap(list(plan.sessions)) | by_name,
        )
        over = func.coalesce(_row.complete_time, now)
        return (await db.execute(theirs.values(**_EMPTIED, complete_time=over))).rowcount

    async def drop_old_exports(self, db: AsyncConnection, now: datetime) -> None:
        is_old = _row.complete_time < now - EXPORT_LIFETIME
        await db.execute(update(privacy_requests).where(_HAS_EXPORT, is_old), _EMPTIED)

    def _digest(self, named: NamedPerson) -> bytes:
        return self.hasher.digest("export", name_key(named.full_name), named.date_of_birth)


def _requests(tenant_id: UUID) -> Select[Any]:
    plain = [column for column in _row if column.name in PrivacyRequest.model_fields]
    return select(*plain, _HAS_EXPORT.label("has_export")).where(_row.tenant_id == tenant_id)


def _is(request_id: UUID) -> ColumnElement[bool]:
    return _row.privacy_request_id == request_id
