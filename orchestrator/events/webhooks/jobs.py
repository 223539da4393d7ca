"""The job that makes one attempt at a delivery, and records what came of it."""

import logging
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

from orchestrator.clients import system
from orchestrator.events.webhooks import delivery_store, pacing
from orchestrator.events.webhooks.delivery_store import RetryWebhook, SendWebhook
from orchestrator.events.webhooks.http_client import WebhookClient
from orchestrator.events.webhooks.model import Endpoint, Outcome, deferral
from orchestrator.events.webhooks.store import EndpointStore
from orchestrator.runtime import jobs
from orchestrator.tables import audit_events
from servicekit.audit.log import Audit
from servicekit.clock import Clock
from servicekit.db.engine import Engine

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class WebhookSender:
    engine: Engine
    endpoints: EndpointStore
    client: WebhookClient
    clock: Clock

    @property
    def audit(self) -> Audit:
        return Audit(audit_events, self.clock)

    async def attempt(self, job: SendWebhook) -> None:
        async with self.engine.autocommit() as db:
            delivery = await delivery_store.get(db, job.endpoint_id, job.event_id)
            endpoint = await self.endpoints.get(db, delivery.event.tenant_id, job.endpoint_id)
        if delivery.attempts != job.attempts:
            return
        if endpoint.disable_time:
            await self._record(job, Outcome("REFUSED", HTTPStatus.GONE))
        elif endpoint.last_fault == "TIMEOUT" and not isinstance(job, RetryWebhook):
            await self._requeue(endpoint, RetryWebhook(**dict(job)), timedelta())
        elif (wait := await pacing.take_turn(self.engine, job.endpoint_id)) is not None:
            waited = self.clock() - (delivery.due_time or self.clock())
            await self._requeue(endpoint, job, deferral(waited, at_least=wait))
        else:
            outcome = await self.client.post(endpoint, delivery.event)
            await self._note(endpoint, outcome)
            await self._record(job, outcome)

    async def give_up(self, job: SendWebhook) -> None:
        await self._record(job, Outcome("INTERNAL"))

    async def _requeue(self, endpoint: Endpoint, job: SendWebhook, delay: timedelta) -> None:
        async with self.engine.begin() as db:
            await jobs.enqueue(db, endpoint.tenant_id, job, delay=delay)

    async def _note(self, endpoint: Endpoint, outcome: Outcome) -> None:
        """Notes what an attempt has shown of its endpoint."""
        endpoint_id = endpoint.endpoint_id
        async with self.engine.begin() as db:
            await pacing.end_turn(db, endpoint_id, outcome)
            if outcome.is_gone and await self.endpoints.disable(db, endpoint_id, self.clock()):
                await self.audit.record(
                    db, system(endpoint.tenant_id), "webhook.disabled", endpoint_id
                )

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
