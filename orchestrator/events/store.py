"""Writes an event, and queues its webhooks, in the transaction that causes it."""

from sqlalchemy import update
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.model import LifecycleEvent
from orchestrator.events.tables import lifecycle_events
from orchestrator.events.webhooks import delivery_store
from orchestrator.events.webhooks.model import SUBSCRIBABLE
from servicekit.db.compiled import add_row


async def record(db: AsyncConnection, event: LifecycleEvent) -> None:
    if event.type == "ERASED":  # A sale's references lead to the person in the contract system.
        row = lifecycle_events.c
        sales = row.session_id == event.session_id, row.sale.is_not(None)
        await db.execute(update(lifecycle_events).where(*sales), {"sale": None})
    sale = event.sale and event.sale.model_dump(mode="json")
    await add_row(db, lifecycle_events, event.model_dump(exclude={"sequence"}) | {"sale": sale})
    if event.type in SUBSCRIBABLE:
        await delivery_store.fan_out(db, event)
