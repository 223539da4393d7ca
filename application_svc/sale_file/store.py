"""Signed sale files. They refer to no other row, so they outlast a case that is erased."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import bindparam, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.sale_file.document import Action, SignedFile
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
        row = {
            "case_id": file.case_id,
            "version": file.version,
            "tenant_id": tenant_id,
            "signed_at": file.sign_time,
            "sealed": self.sealer.seal(file, file.case_id, file.version),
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
        return self.sealer.open(SignedFile, row.sealed, case_id, row.version) if row else None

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
        return [self.sealer.open(SignedFile, row.sealed, row.case_id, row.version) for row in rows]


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
