"""What an admin does to endpoints and deliveries. A secret is returned once, and never replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID, uuid4

from pydantic import field_validator
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.model import EventType
from orchestrator.events.webhooks import delivery_store, pacing
from orchestrator.events.webhooks.allowlist import Origin, why_not_allowed
from orchestrator.events.webhooks.model import (
    DEFAULT_EVENT_TYPES,
    SUBSCRIBABLE,
    Delivery,
    Endpoint,
    Target,
)
from orchestrator.events.webhooks.store import EndpointStore
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.errors import invalid, not_ready
from servicekit.types.record import Record

_MOST_ENDPOINTS = 10


class _Subscription(WriteRequest):
    url: str = ""
    event_types: tuple[str, ...]

    @field_validator("url")
    @classmethod
    def _as_pasted(cls, url: str) -> str:
        return url.strip()

    @field_validator("event_types")
    @classmethod
    def _subscribable(cls, asked: tuple[str, ...]) -> tuple[str, ...]:
        if not set(asked) <= set(SUBSCRIBABLE):
            raise ValueError(f"Each must be one of {', '.join(SUBSCRIBABLE)}.")
        return asked

    @property
    def wanted(self) -> tuple[EventType, ...]:
        return tuple(each for each in SUBSCRIBABLE if each in self.event_types)


class CreateEndpoint(_Subscription):
    stored_name = "CreateEndpoint"
    partner_id: UUID | None = None


class UpdateEndpoint(_Subscription):
    stored_name = "UpdateEndpoint"
    endpoint_id: UUID


class RotateSecret(WriteRequest):
    stored_name = "RotateSecret"
    endpoint_id: UUID


class DeleteEndpoint(WriteRequest):
    stored_name = "DeleteEndpoint"
    endpoint_id: UUID


class Resend(WriteRequest):
    stored_name = "Resend"
    endpoint_id: UUID
    event_id: UUID


class EndpointView(Record):
    endpoint_id: UUID
    url: str
    event_types: tuple[EventType, ...]
    create_time: datetime
    partner_id: UUID | None = None
    disable_time: datetime | None = None
    failing: bool = False
    secret: str | None = None

    @classmethod
    def of(cls, endpoint: Endpoint) -> "EndpointView":
        shown = endpoint.model_dump(exclude={"target"})
        return cls(**shown, url=endpoint.target.url, failing=endpoint.last_fault is not None)


@dataclass(frozen=True, slots=True)
class WebhookActions:
    store: EndpointStore
    allowed: Sequence[Origin]
    idempotency: IdempotencyStore
    audit: Audit
    clock: Clock

    async def create(self, caller: Caller, request: CreateEndpoint) -> EndpointView:
        endpoint = Endpoint(
            endpoint_id=uuid4(),
            tenant_id=caller.tenant_id,
            partner_id=request.partner_id,
            event_types=request.wanted or DEFAULT_EVENT_TYPES,
            target=Target(url=request.url),
            create_time=self.clock(),
        )

        async def write(db: AsyncConnection) -> EndpointView:
            self._check(request.url)
            counting = func.hashtext(f"webhooks/{caller.tenant_id}")
            await db.execute(select(func.pg_advisory_xact_lock(counting)))
            others = await self.store.of_tenant(db, caller.tenant_id)
            if sum(each.partner_id == request.partner_id for each in others) >= _MOST_ENDPOINTS:
                whose = "partner" if request.partner_id else "tenant"
                message = f"A {whose} can have {_MOST_ENDPOINTS} endpoints. Delete one first."
                raise not_ready("TOO_MANY_ENDPOINTS", message)
            return await self._save(db, caller, "created", endpoint)

        view = await self.idempotency.once(caller, request, EndpointView, write)
        is_new = view.endpoint_id == endpoint.endpoint_id
        return view.but(secret=endpoint.target.secret if is_new else None)

    async def update(self, caller: Caller, request: UpdateEndpoint) -> EndpointView:
        async def write(db: AsyncConnection) -> EndpointView:
            endpoint = await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            if request.url:
                self._check(request.url)
            changed = endpoint.but(
                target=endpoint.target.but(url=request.url or endpoint.target.url),
                event_types=request.wanted or endpoint.event_types,
                disable_time=None,
            )
            await pacing.end_pause(db, endpoint.endpoint_id)
            return await self._save(db, caller, "updated", changed)

        return await self.idempotency.once(caller, request, EndpointView, write)

    async def rotate(self, caller: Caller, request: RotateSecret) -> EndpointView:
        secret = None

        async def write(db: AsyncConnection) -> EndpointView:
            nonlocal secret
            endpoint = await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            target = endpoint.target.rotated(self.clock())
            secret = target.secret
            return await self._save(db, caller, "rotated", endpoint.but(target=target))

        view = await self.idempotency.once(caller, request, EndpointView, write)
        return view.but(secret=secret)

    async def delete(self, caller: Caller, request: DeleteEndpoint) -> None:
        async def write(db: AsyncConnection) -> Record:
            await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            await self.store.remove(db, request.endpoint_id)
            await self.audit.record(db, caller, "webhook.deleted", request.endpoint_id)
            return Record()

        await self.idempotency.once(caller, request, Record, write)

    async def resend(self, caller: Caller, request: Resend) -> Delivery:
        async def write(db: AsyncConnection) -> Record:
            if (await self.store.get(db, caller.tenant_id, request.endpoint_id)).disable_time:
                raise not_ready("ENDPOINT_DISABLED", "Update the endpoint first, to switch it on.")
            delivery = await delivery_store.get(
                db, request.endpoint_id, request.event_id, lock=True
            )
            if delivery.status != "PENDING":
                now, event = self.clock(), str(request.event_id)
                delivery = delivery.but(status="PENDING", due_time=now)
                await delivery_store.save(db, delivery, now, next_retry=0)
                await self.audit.record(
                    db, caller, "webhook.resent", request.endpoint_id, event=event
                )
            return Record()  # A copy of the event would be out of an erasure's reach.

        await self.idempotency.once(caller, request, Record, write)
        async with self.idempotency.engine.autocommit() as db:
            return await delivery_store.get(db, request.endpoint_id, request.event_id)

    def _check(self, url: str) -> None:
        if why := why_not_allowed(self.allowed, url):
            raise invalid("url", why)

    async def _save(
        self,
        db: AsyncConnection,
        caller: Caller,
        verb: Literal["created", "updated", "rotated"],
        endpoint: Endpoint,
    ) -> EndpointView:
        await self.store.put(db, endpoint)
        events = ",".join(endpoint.event_types)
        await self.audit.record(db, caller, f"webhook.{verb}", endpoint.endpoint_id, events=events)
        return EndpointView.of(endpoint)
