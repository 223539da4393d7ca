"""Signed sale files. They refer to no row of the case, so they outlast a case that is erased."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from pydantic_core import from_json
from sqlalchemy import Row, bindparam, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import product_copies
from application_svc.sale_file.document import Action, SignedFile, laid_out
from application_svc.store_helpers import RecordSealer, visible
from application_svc.tables import audit_events, sale_files
from servicekit.auth.tokens import Caller
from servicekit.db.compiled import Statement, add_row

_ACTIONS = Statement(
    select(audit_events)
    .where(audit_events.c.session_id == bindparam("id"))
    .order_by(audit_events.c.id)
)


@dataclass(frozen=True, slots=True)
class SaleFileStore:
    sealer: RecordSealer

    async def add(self, db: AsyncConnection, tenant_id: UUID, file: SignedFile) -> None:
        members = await product_copies.take_out(db, from_json(file.document))
        stored = file.model_dump(exclude={"document"}) | {"members": members}
        row = {
            "case_id": file.case_id,
            "version": file.version,
            "tenant_id": tenant_id,
            "signed_at": file.sign_time,
            "sealed": self.sealer.seal_json(stored, file.case_id, file.version),
            "booked": True,
        }
        await add_row(db, sale_files, row)

    async def find(
        self, db: AsyncConnection, caller: Caller, case_id: UUID, version: int = 0
    ) -> SignedFile | None:
        """The latest, unless a version is given."""
        files = sale_files.c
        query = select(sale_files).where(visible(caller, sale_files), files.case_id == case_id)
        if version:
            query = query.where(files.version == version)
        row = (await db.execute(query.order_by(files.version.desc()).limit(1))).one_or_none()
        return await self._file(db, row) if row else None

    async def take_unbooked(
        self, db: AsyncConnection, tenant_id: UUID | None, most: int
    ) -> list[SignedFile]:
        """Files that the ledger lacks. They are marked, so enter them in the same transaction."""
        files = sale_files.c
        due = select(files.case_id, files.version).where(~files.booked)
        if tenant_id:
            due = due.where(files.tenant_id == tenant_id)
        due = due.order_by(files.case_id, files.version).limit(most).with_for_update(key_share=True)
        marking = update(sale_files).where(tuple_(files.case_id, files.version).in_(due))
        rows = await db.execute(marking.values(booked=True).returning(sale_files))
        return [await self._file(db, row) for row in rows]

    async def _file(self, db: AsyncConnection, row: Row[Any]) -> SignedFile:
        stored = self.sealer.open_json(row.sealed, row.case_id, row.version)
        if "members" in stored:  # 0.1.0 stored the text.
            stored["document"] = laid_out(await product_copies.put_back(db, stored["members"]))
        return SignedFile.model_validate(stored)


async def audit_actions(db: AsyncConnection, case_id: UUID) -> list[Action]:
    return [
        Action(
            time=row["occurred_at"],
            action=row["action"],
            role=row["actor_role"],
            actor_id=row["actor_id"],
            detail=row["detail"],
        )
        for row in await _ACTIONS.rows(db, id=case_id)
    ]
