"""Reads and writes deliveries. Each that is pending has one job, for its next attempt."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import Text, Uuid, any_, bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.model import LifecycleEvent
from orchestrator.events.tables import lifecycle_events as events
from orchestrator.events.webhooks.model import Delivery, Endpoint
from orchestrator.events.webhooks.tables import webhook_deliveries as deliveries
from orchestrator.events.webhooks.tables import webhook_endpoints as endpoints
from orchestrator.runtime import jobs
from servicekit.db.compiled import Statement, change_row
from servicekit.db.types import Timestamp
from servicekit.errors import not_found

_SUBSCRIBERS = (
    select(
        endpoints.c.endpoint_id, bindparam("event", type_=Uuid), bindparam("now", type_=Timestamp)
    )
    .where(endpoints.c.tenant_id == bindparam("tenant"), endpoints.c.disable_time.is_(None))
    .where(bindparam("type", type_=Text) == any_(endpoints.c.event_types))
    .where(endpoints.c.partner_id.is_(None) | (endpoints.c.partner_id == bindparam("partner")))
    # One that is being deleted is then passed over, and does not fail the turn by its foreign key.
    .with_for_update(read=True, key_share=True)
)
_FAN_OUT = Statement(
    insert(deliveries)
    .from_select(["endpoint_id", "event_id", "due_time"], _SUBSCRIBERS)
    .returning(deliveries.c.endpoint_id)
)
_WITH_EVENTS = select(
    events, *(column for column in deliveries.c if column.name != "event_id")
).join_from(deliveries, events)


class SendWebhook(jobs.Job):
    name = "SendWebhook"
    # Half of a replica's job slots, so that a slow receiver holds up no other kind of job.
    most_at_once = 4

    endpoint_id: UUID
    event_id: UUID
    attempts: int = 0  # As the delivery had them when this was queued.
    retry: int = 0


class RetryWebhook(SendWebhook):
    """A job of its own kind, so that no first attempt waits behind a receiver that is down.

    It also makes the first attempts at an endpoint that was last silent.
    """

    name = "RetryWebhook"
    most_at_once = 3


async def fan_out(db: AsyncConnection, event: LifecycleEvent) -> None:
    added = await _FAN_OUT.rows(
        db,
        event=event.event_id,
        now=event.occur_time,
        tenant=event.tenant_id,
        type=event.type,
        partner=event.partner_id,
    )
    for (endpoint_id,) in added:
        job = SendWebhook(endpoint_id=endpoint_id, event_id=event.event_id)
        await jobs.enqueue(db, event.tenant_id, job)


async def get(
    db: AsyncConnection, endpoint_id: UUID, event_id: UUID, *, lock: bool = False
) -> Delivery:
    this = _WITH_EVENTS.where(
        deliveries.c.endpoint_id == endpoint_id, events.c.event_id == event_id
    )
    found = await db.execute(this.with_for_update(of=deliveries) if lock else this)
    if (row := found.mappings().first()) is None:
        raise not_found("delivery")
    return _delivery(row)


async def page(
    db: AsyncConnection, endpoint: Endpoint, status: str, before: int | None, limit: int
) -> list[Delivery]:
    query = _WITH_EVENTS.where(
        deliveries.c.endpoint_id == endpoint.endpoint_id, events.c.tenant_id == endpoint.tenant_id
    )
    if status:
        query = query.where(deliveries.c.status == status)
    if before is not None:
        query = query.where(events.c.sequence < before)
    found = await db.execute(query.order_by(events.c.sequence.desc()).limit(limit))
    return [_delivery(row) for row in found.mappings()]


async def save(db: AsyncConnection, delivery: Delivery, now: datetime, *, next_retry: int) -> None:
    """Saves a locked delivery, and queues its next attempt if one is due."""
    key = {"endpoint_id": delivery.endpoint_id, "event_id": delivery.event.event_id}
    await change_row(db, deliveries, delivery.model_dump(exclude={"event"}) | key)
    if delivery.due_time:
        kind = RetryWebhook if next_retry else SendWebhook
        job = kind(**key, attempts=delivery.attempts, retry=next_retry)
        await jobs.enqueue(db, delivery.event.tenant_id, job, delay=delivery.due_time - now)


def _delivery(row: Mapping[Any, Any]) -> Delivery:
    return Delivery(**row, event=LifecycleEvent(**row))
