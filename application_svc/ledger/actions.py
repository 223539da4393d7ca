"""Reading the ledger, and entering in it the sale files that were signed before it existed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from uuid import UUID

from application_svc.ledger import store, totals
from application_svc.ledger.model import Entry, Totals
from application_svc.ledger.requests import FindSales, ListEntries, SumSales
from application_svc.sale_file.store import SaleFileStore
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.errors import invalid, unavailable

log = logging.getLogger(__name__)

_BATCH = 20


@dataclass(frozen=True, slots=True)
class Ledger:
    engine: Engine
    files: SaleFileStore

    async def page(self, caller: Caller, asked: ListEntries) -> tuple[list[Entry], str]:
        if asked.first_day and asked.last_day and asked.last_day < asked.first_day:
            raise invalid("to", "Must not be before from.")
        if not asked.page_token and await self._catch_up(caller.tenant_id):
            raise unavailable("LEDGER_BEHIND", "Earlier sales are still being entered. Try again.")
        async with self.engine.autocommit() as db:
            return await store.page(db, caller, asked)

    async def totals(self, caller: Caller, asked: SumSales) -> Totals:
        await totals.tally.fold(self.engine)
        async with self.engine.autocommit() as db:
            return await totals.totals(db, caller.tenant_id, asked)

    async def find(self, caller: Caller, asked: FindSales) -> Sequence[UUID]:
        async with self.engine.autocommit() as db:
            return await store.cases_known_as(db, caller, asked.query)

    @asynccontextmanager
    async def catching_up(self) -> AsyncIterator[None]:
        """A migration cannot do this, since it has no key to open a file with."""

        async def run() -> None:
            try:
                while await self._catch_up():
                    pass
            except Exception as error:
                log.error("cannot enter earlier sales in the ledger", exc_info=error)

        task = asyncio.create_task(run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _catch_up(self, tenant_id: UUID | None = None) -> bool:
        """Enters one batch. Returns whether more may be left."""
        async with self.engine.begin() as db:
            files = await self.files.take_unbooked(db, tenant_id, _BATCH)
            for file in files:
                await store.book(db, file.opened())
        return len(files) == _BATCH
