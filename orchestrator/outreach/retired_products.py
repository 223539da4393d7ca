"""Stops following up a lead once what they were offered has gone off sale."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from sqlalchemy import select

from coverline.application.v1.archive_pb2 import GetCaseHistoryRequest
from orchestrator.clients import Clients, system
from orchestrator.outreach.runs import waiting_drafts
from orchestrator.outreach.runs.tables import runs
from orchestrator.product_cache import ProductCache
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.types.markets import MARKETS


@dataclass(frozen=True, slots=True)
class OffSale:
    engine: Engine
    clients: Clients
    products: ProductCache
    _last_seen: dict[UUID, set[str]] = field(default_factory=dict)  # Retired codes, by tenant.

    async def affects(self, caller: Caller, market: str, session_id: str | None) -> bool:
        """Whether their market has nothing on sale, or any product that they were quoted is gone.

        Any, since a draft outlasts the quote that it names, and the case may have been begun again.
        """
        if session_id:
            await self.products.refresh(caller, market)
        product_set = await self.products.product_set(caller, market)
        if not product_set.retired:
            return False
        if not (session_id and product_set.products):
            return not product_set.products
        request = GetCaseHistoryRequest(case_id=session_id)
        in_session = replace(caller, session_id=UUID(session_id))
        history = await self.clients.call(self.clients.archive.GetCaseHistory, request, in_session)
        offers = (each.offer for each in history.recommendations if each.HasField("quote"))
        quoted = {offer.evaluation.product_code for offer in offers}
        return any(product.code in quoted for product in product_set.retired)

    async def review_waiting_drafts(self) -> None:
        """When a tenant takes a product off sale, each run that waits looks at its draft again."""
        async with self.engine.autocommit() as db:
            tenant_ids = list(
                await db.scalars(
                    select(runs.c.tenant_id).where(waiting_drafts.IS_WAITING).distinct()
                )
            )
        for tenant_id in tenant_ids:
            caller = system(tenant_id)
            product_sets = [await self.products.product_set(caller, market) for market in MARKETS]
            retired = {
                product.code for product_set in product_sets for product in product_set.retired
            }
            if retired - self._last_seen.get(tenant_id, set()):
                await waiting_drafts.wake(self.engine, tenant_id)
            self._last_seen[tenant_id] = retired
