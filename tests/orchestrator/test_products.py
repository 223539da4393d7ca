"""What the orchestrator keeps of the catalog."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from orchestrator.product_cache import ProductCache
from servicekit.auth.tokens import Caller, Role


async def test_a_stale_product_set_is_fetched_once_however_many_turns_want_it(monkeypatch):
    fetches, now = [], datetime.now(UTC)

    async def fetch(_products, _caller, market):
        fetches.append(market)
        await asyncio.sleep(0)
        return []

    monkeypatch.setattr(ProductCache, "_list", fetch)
    products, caller = ProductCache(None, lambda: now), Caller(uuid4(), Role.CUSTOMER, uuid4())
    old = await products.product_set(caller, "US")

    now += timedelta(minutes=1)
    new, *others = await asyncio.gather(*(products.product_set(caller, "US") for _ in range(20)))

    assert fetches == ["US", "US"]
    assert new is not old
    assert all(shelf is old for shelf in others)
    assert await products.product_set(caller, "US") is new
