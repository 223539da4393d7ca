"""Imports a file: it is read while the caller waits, and a job then works through its rows."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.identity.v1.contacts_pb2 import Contact
from coverline.orchestrator.v1.leads_pb2 import ImportLeadsRequest
from orchestrator.outreach.leads.actions import LeadActions, check_market, lead_of
from orchestrator.outreach.leads.files.objections import (
    AddressedObjection,
    other_column_causes,
    read_objection,
)
from orchestrator.outreach.leads.files.prospects import (
    InvalidRow,
    Prospect,
    address_objection,
    read_row,
    values_of,
)
from orchestrator.outreach.leads.files.rows import Row, Table, likely_headings, read_table
from orchestrator.outreach.leads.files.sheets import label
from orchestrator.outreach.leads.store import Cursor, Import, ImportCursor, ImportStore, Rejection
from orchestrator.runtime import jobs
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.errors import ServiceError, reused_request_id
from servicekit.types.ids import derive_id, keyed_id

log = logging.getLogger(__name__)

T = TypeVar("T")

_MOST_MAPPED = 50
_BATCHES_PER_JOB = 20  # The import then goes back in the queue, so that others get a turn.


class ImportRows(jobs.Job):
    name = "ImportRows"
    most_at_once = 2  # More would only take processor time from conversations.

    tenant_id: UUID
    import_id: UUID


class _Remark(NamedTuple):
    place: int
    sheet: str | None
    row: int
    causes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Batch:
    request_id: UUID
    places: range  # Of its rows, among all of the file's.
    prospects: list[Prospect] = field(default_factory=list)
    remarks: list[_Remark] = field(default_factory=list)  # For each prospect, most with no cause.
    objections: list[AddressedObjection] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    objection_remarks: list[_Remark] = field(default_factory=list)  # On rows that only object.


@dataclass(frozen=True, slots=True)
class Imports:
    engine: Engine
    store: ImportStore
    leads: LeadActions
    audit: Audit
    hasher: Hasher
    clock: Clock
    # A file is held in memory, several times over, while it is read.
    _reading: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))

    async def start(self, caller: Caller, options: ImportLeadsRequest, content: bytes) -> Import:
        check_market(options.market)
        import_id = keyed_id(options.request_id, caller.tenant_id, caller.subject, "import")
        async with self._reading:
            table = await asyncio.to_thread(read_table, content, options.encoding, options.columns)
            sealed = await asyncio.to_thread(list, self.store.sealed_batches(import_id, table.rows))
            meanings = (f"{name}={said}" for name, said in sorted(options.columns.items()))
            asked = options.encoding, options.market, content, *meanings
            digest = await asyncio.to_thread(self.hasher.digest, "import", *asked)
        new = Import(
            import_id=import_id,
            tenant_id=caller.tenant_id,
            actor_role=caller.role,
            actor_id=caller.subject,
            digest=digest,
            market=options.market or None,
            status="RUNNING" if table.rows else "COMPLETED",
            total_rows=len(table.rows),
            file_name=label(options.file_name),
            ignored_columns=table.ignored_columns,
            ignored_sheets=table.ignored_sheets,
            create_time=self.clock(),
        )
        async with self.engine.begin() as db:
            if await self.store.add(db, new, sealed):
                await self.audit.record(db, caller, "lead.imported", import_id, rows=new.total_rows)
                await _queue(db, new)
            stored = await self.store.get(db, caller.tenant_id, import_id)
        if stored.digest != digest:
            raise reused_request_id()
        return stored

    async def preview(self, options: ImportLeadsRequest, content: bytes) -> Table:
        """Reads a file and keeps nothing. One whose columns must be named first has no rows."""
        async with self._reading:
            return await asyncio.to_thread(_previewed, options, content)

    async def page(self, caller: Caller, after: ImportCursor | None, limit: int) -> list[Import]:
        async with self.engine.autocommit() as db:
            return await self.store.page(db, caller.tenant_id, after, limit)

    async def get(self, caller: Caller, import_id: UUID) -> Import:
        async with self.engine.autocommit() as db:
            return await self.store.get(db, caller.tenant_id, import_id)

    async def rejections(
        self, caller: Caller, import_id: UUID, after: Cursor | None, limit: int, *, warnings: bool
    ) -> list[Rejection]:
        async with self.engine.autocommit() as db:
            await self.store.get(db, caller.tenant_id, import_id)
            return await self.store.rejections(db, import_id, after, limit, warnings=warnings)

    async def work(self, job: ImportRows) -> None:
        try:
            await self._work(job)
        except ServiceError as error:
            if error.transient:
                raise
            log.error("import refused", extra={"reason": error.reason})
            await self.give_up(job)

    async def give_up(self, job: ImportRows) -> None:
        async with self.engine.begin() as db:
            await self.store.give_up(db, job.import_id)

    async def _work(self, job: ImportRows) -> None:
        """Each batch is read, listed with identity and then made leads, and the three overlap."""
        async with self.engine.autocommit() as db:
            of = await self.store.get(db, job.tenant_id, job.import_id)
            places = await self.store.places(db, of.import_id, _BATCHES_PER_JOB + 1)
        async with (
            aclosing(_ahead(self._read(of, places[:_BATCHES_PER_JOB]))) as read,
            aclosing(_ahead(self._list(of, read))) as listed,
        ):
            async for batch, contacts in listed:
                await self._make_leads(of, batch, contacts)
        if later := places[_BATCHES_PER_JOB:]:
            async with self.engine.begin() as db:
                await _queue(db, of, later[0])

    async def _read(self, of: Import, places: Sequence[int]) -> AsyncIterator[_Batch]:
        for place in places:
            async with self.engine.autocommit() as db:
                rows = await self.store.batch(db, of.import_id, place)
            if rows:
                yield await asyncio.to_thread(_parse_batch, of, place, rows)

    async def _list(
        self, of: Import, batches: AsyncIterator[_Batch]
    ) -> AsyncIterator[tuple[_Batch, Sequence[Contact]]]:
        async for batch in batches:
            contacts = await self.leads.record_contacts(
                of.caller, batch.request_id, batch.prospects, corrects=True
            )
            await self.leads.record_objections(of.caller, batch.request_id, batch.objections)
            yield batch, contacts

    async def _make_leads(self, of: Import, batch: _Batch, contacts: Sequence[Contact]) -> None:
        given = [lead_of(*each, "IMPORT") for each in zip(batch.prospects, contacts, strict=True)]
        leads = await self.leads.record(of.caller, batch.request_id, given, import_id=of.import_id)
        warnings = list(_warnings(batch, contacts))
        created = sum(lead.created for lead in leads)
        counts = {
            "imported": created,
            "duplicates": len(leads) - created,
            "rejected_rows": len(batch.rejected),
            "warned_rows": len(warnings),
            "opt_outs": sum(each.is_opt_out for each in batch.objections),
            "opt_out_only_rows": len(batch.places) - len(leads) - len(batch.rejected),
        }
        async with self.engine.begin() as db:
            await self.store.finish_batch(db, of, batch.places, counts, batch.rejected + warnings)


async def _ahead(items: AsyncIterator[T]) -> AsyncGenerator[T, None]:
    """Yields the items, and has the next one made while the caller works on this one."""
    following = asyncio.ensure_future(anext(items, None))
    try:
        while (item := await following) is not None:
            following = asyncio.ensure_future(anext(items, None))
            yield item
    finally:
        following.cancel()
        await asyncio.gather(following, return_exceptions=True)


async def _queue(db: AsyncConnection, of: Import, place: int = 0) -> None:
    job = ImportRows(tenant_id=of.tenant_id, import_id=of.import_id)
    await jobs.enqueue(db, of.tenant_id, job, key=f"import/{of.import_id}/{place}")


def _warnings(batch: _Batch, contacts: Sequence[Contact]) -> Iterator[Rejection]:
    """The rows that were taken, but with less or more than their known columns said."""
    yield from (Rejection(**each._asdict(), is_warning=True) for each in batch.objection_remarks)
    for prospect, remark, contact in zip(batch.prospects, batch.remarks, contacts, strict=True):
        is_overruled = prospect.marketing_consent and not contact.marketing_consent
        if causes := remark.causes + (("CONSENT_OVERRULED",) if is_overruled else ()):
            yield Rejection(**remark._replace(causes=causes)._asdict(), is_warning=True)


def _previewed(options: ImportLeadsRequest, content: bytes) -> Table:
    try:
        return read_table(content, options.encoding, options.columns)
    except ServiceError as error:
        if error.reason != "NO_HEADER" or not (found := likely_headings(content, options.encoding)):
            raise
        return Table(ignored_columns=list(found)[:_MOST_MAPPED], samples=found)


def _parse_batch(of: Import, first: int, rows: Sequence[Row]) -> _Batch:
    batch = _Batch(derive_id(of.import_id, first), range(first, first + len(rows)))
    market = of.market
    for place, row in enumerate(rows, first):
        objection = read_objection(row.cells)
        noticed = other_column_causes(objection, row.cells) if objection else []
        only_objects = objection and not (row.lists_leads or objection.is_unreadable)
        if (
            objection
            and only_objects
            and (addressed := address_objection(objection, row.cells, market))
        ):
            batch.objections.append(addressed)
            if noticed:
                batch.objection_remarks.append(_Remark(place, row.sheet, row.number, (*noticed,)))
            continue
        try:
            batch.prospects.append(prospect := read_row(row, market))
            causes, is_lead = list(prospect.left_out), True
        except InvalidRow as error:
            causes, is_lead = list(error.causes.values()), False
        # A lead's own no is recorded along with the lead.
        if objection and (causes or objection.is_opt_out):
            if addressed := address_objection(objection, row.cells, market):
                batch.objections.append(addressed)
            else:
                noticed = ["OPT_OUT_UNADDRESSED"] if objection.is_opt_out else []
        remark = _Remark(place, row.sheet, row.number, (*causes, *noticed))
        if is_lead:
            batch.remarks.append(remark)
        else:
            batch.rejected.append(Rejection(**remark._asdict(), values=values_of(row)))
    return batch
