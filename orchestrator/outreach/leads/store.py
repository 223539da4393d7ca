"""Reads and writes imports, the rows that they have yet to deal with, and those they rejected."""

import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy import delete, select, tuple_, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.outreach.leads.files.rows import Row
from orchestrator.outreach.leads.tables import batches, imports, rejections
from servicekit.auth.tokens import Caller, Role
from servicekit.crypto.sealing import Sealer
from servicekit.db.compiled import add_if_new
from servicekit.errors import not_found
from servicekit.rpc.pagination import Moment
from servicekit.types.record import Record

# A batch goes to each service in one gRPC message of up to 1 MB. Half this many rows always fit,
# and all of them do if their text, in the form in which it is stored, is within the bytes.
_BATCH_SIZE, _BATCH_BYTES = 1_000, 500_000
_SEALED = {"file_name", "ignored_columns", "ignored_sheets"}


class Import(Record):
    import_id: UUID
    tenant_id: UUID
    actor_role: Role
    actor_id: UUID
    digest: bytes  # Of the file and its options.
    market: str | None
    status: Literal["RUNNING", "COMPLETED", "FAILED"]
    total_rows: int
    imported: int = 0
    duplicates: int = 0
    rejected_rows: int = 0
    warned_rows: int = 0
    opt_outs: int = 0
    opt_out_only_rows: int = 0
    file_name: str = ""
    ignored_columns: tuple[str, ...]
    ignored_sheets: tuple[str, ...]
    create_time: datetime

    @property
    def done_rows(self) -> int:
        return self.imported + self.duplicates + self.rejected_rows + self.opt_out_only_rows

    @property
    def caller(self) -> Caller:
        return Caller(self.tenant_id, self.actor_role, self.actor_id)


class Cursor(Record):
    place: int = Field(ge=0, lt=2**31)


class ImportCursor(Record):
    create_time: Moment
    import_id: UUID


class Rejection(Cursor):
    sheet: str | None
    row: int
    causes: tuple[str, ...]
    is_warning: bool = False  # The row was taken all the same.
    values: Mapping[str, str] = {}


@dataclass(frozen=True, slots=True)
class ImportStore:
    sealer: Sealer

    def sealed_batches(self, import_id: UUID, rows: Sequence[Row]) -> Iterator[dict[str, Any]]:
        place = 0
        while place < len(rows):
            for size in _BATCH_SIZE, _BATCH_SIZE // 2:
                batch = json.dumps(rows[place : place + size], ensure_ascii=False)
                if len(unicodedata.normalize("NFKC", batch).encode()) <= _BATCH_BYTES:
                    break
            sealed = self.sealer.seal(batch.encode(), import_id, place)
            yield {"import_id": import_id, "place": place, "sealed": sealed}
            place += size

    async def add(self, db: AsyncConnection, new: Import, sealed: Sequence[dict[str, Any]]) -> bool:
        """False if it is there already."""
        # A heading is whatever was in the first row, which can be personal.
        ignored = self.sealer.seal(new.model_dump_json(include=_SEALED).encode(), new.import_id)
        row = new.model_dump(exclude=_SEALED) | {"ignored_sealed": ignored}
        if not await add_if_new(db, imports, row):
            return False
        if sealed:
            await db.execute(insert(batches), sealed)
        return True

    async def get(self, db: AsyncConnection, tenant_id: UUID, import_id: UUID) -> Import:
        this = imports.c.tenant_id == tenant_id, imports.c.import_id == import_id
        if (row := (await db.execute(select(imports).where(*this))).one_or_none()) is None:
            raise not_found("import")
        return self._open(row)

    async def page(
        self, db: AsyncConnection, tenant_id: UUID, after: ImportCursor | None, limit: int
    ) -> list[Import]:
        key = imports.c.create_time, imports.c.import_id
        query = select(imports).where(imports.c.tenant_id == tenant_id)
        if after:
            query = query.where(tuple_(*key) < (after.create_time, after.import_id))
        found = await db.execute(query.order_by(*(each.desc() for each in key)).limit(limit))
        return [self._open(row) for row in found]

    async def places(self, db: AsyncConnection, import_id: UUID, limit: int) -> Sequence[int]:
        """Where the next batches start."""
        left = select(batches.c.place).where(batches.c.import_id == import_id)
        return (await db.scalars(left.order_by(batches.c.place).limit(limit))).all()

    async def batch(self, db: AsyncConnection, import_id: UUID, place: int) -> list[Row]:
        """Empty if there is none, or if another replica has just dealt with it."""
        this = batches.c.import_id == import_id, batches.c.place == place
        if (sealed := await db.scalar(select(batches.c.sealed).where(*this))) is None:
            return []
        opened = self.sealer.open(sealed, import_id, place)
        return [Row(*row) for row in json.loads(opened)]

    async def finish_batch(
        self,
        db: AsyncConnection,
        of: Import,
        rows: range,
        counts: Mapping[str, int],
        rejected: Sequence[Rejection],
    ) -> None:
        """Deletes a batch and adds its counts. A job that runs twice counts it once."""
        this = batches.c.import_id == of.import_id, batches.c.place == rows.start
        if not (await db.execute(delete(batches).where(*this))).rowcount:
            return
        sums = {name: imports.c[name] + count for name, count in counts.items()}
        status = "RUNNING" if rows.stop < of.total_rows else "COMPLETED"
        counting = update(imports).where(imports.c.import_id == of.import_id)
        await db.execute(counting.values(**sums, status=status))
        if rejected:
            await db.execute(
                insert(rejections), [self._rejection_row(of.import_id, each) for each in rejected]
            )

    async def give_up(self, db: AsyncConnection, import_id: UUID) -> None:
        if (await db.execute(delete(batches).where(batches.c.import_id == import_id))).rowcount:
            this = update(imports).where(imports.c.import_id == import_id)
            await db.execute(this, {"status": "FAILED"})

    async def rejections(
        self,
        db: AsyncConnection,
        import_id: UUID,
        after: Cursor | None,
        limit: int,
        *,
        warnings: bool,
    ) -> list[Rejection]:
        these = rejections.c.import_id == import_id, rejections.c.is_warning == warnings
        query = select(rejections).where(*these)
        query = query.where(rejections.c.place > after.place) if after else query
        found = await db.execute(query.order_by(rejections.c.place).limit(limit))
        return [Rejection(**row._mapping, values=self._values(row)) for row in found]

    def _open(self, row: Any) -> Import:
        sealed = json.loads(self.sealer.open(row.ignored_sealed, row.import_id))
        return Import(**row._mapping, **sealed)

    def _rejection_row(self, import_id: UUID, rejection: Rejection) -> dict[str, Any]:
        values = json.dumps(rejection.values, ensure_ascii=False).encode()
        sealed = self.sealer.seal(values, import_id, rejection.place, "rejected")
        return rejection.model_dump(exclude={"values"}) | {
            "import_id": import_id,
            "values_sealed": sealed if rejection.values else None,
        }

    def _values(self, row: Any) -> dict[str, str]:
        if row.values_sealed is None:
            return {}
        opened = self.sealer.open(row.values_sealed, row.import_id, row.place, "rejected")
        return dict(json.loads(opened))


async def forget_rejected_values(db: AsyncConnection, tenant_id: UUID) -> None:
    """Everyone's, since a row with a mistyped address cannot be matched to a person."""
    ours = select(imports.c.import_id).where(imports.c.tenant_id == tenant_id)
    kept = rejections.c.import_id.in_(ours), rejections.c.values_sealed.is_not(None)
    await db.execute(update(rejections).where(*kept), {"values_sealed": None})
