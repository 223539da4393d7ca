"""The job that makes one attempt at a delivery, and records what came of it."""

import logging
from dataclasses import dataclass

from orchestrator.events.webhooks import delivery_store
from orchestrator.events.webhooks.delivery_store import SendWebhook
from orchestrator.events.webhooks.http_client import WebhookClient
from orchestrator.events.webhooks.model import Outcome
from orchestrator.events.webhooks.store import EndpointStore
from servicekit.clock import Clock
from servicekit.db.engine import Engine

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class WebhookSender:
    engine: Engine
    endpoints: EndpointStore
    client: WebhookClient
    clock: Clock

    async def attempt(self, job: SendWebhook) -> None:
        async with self.engine.autocommit() as db:
            delivery = await delivery_store.get(db, job.endpoint_id, job.event_id)
            endpoint = await self.endpoints.get(db, delivery.event.tenant_id, job.endpoint_id)
        if delivery.attempts == job.attempts:
            await self._record(job, await self.client.post(endpoint, delivery.event))

    async def give_up(self, job: SendWebhook) -> None:
        await self._record(job, Outcome("INTERNAL"))

    async def _record(self, job: SendWebhook, outcome: Outcome) -> None:
        """Records an attempt. A job can run twice, and only the first to finish counts."""
        now = self.clock()
        async with self.engine.begin() as db:
            delivery = await delivery_store.get(db, job.endpoint_id, job.event_id, lock=True)
            if delivery.attempts != job.attempts:
                return
            delivery = delivery.attempted(outcome, job.retry, now)
            await delivery_store.save(db, delivery, now, next_retry=job.retry + 1)
        if delivery.status == "FAILED":
            about = {"endpoint": str(job.endpoint_id), "event": str(job.event_id)}
            log.warning("webhook given up", extra=about | {"reason": outcome.fault})
