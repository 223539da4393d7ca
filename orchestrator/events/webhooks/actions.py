"""What an admin does to endpoints and deliveries. A secret is returned once, and in no ledger."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal
from uuid import UUID, uuid4

from pydantic import field_validator
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.model import EventType
from orchestrator.events.webhooks import delivery_store
from orchestrator.events.webhooks.allowlist import Origin, objection
from orchestrator.events.webhooks.model import SUBSCRIBABLE, USUAL, Delivery, Endpoint, Target
from orchestrator.events.webhooks.store import EndpointStore
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.idempotency import IdempotencyStore
from servicekit.errors import invalid, not_ready
from servicekit.types.record import Record

_MOST_ENDPOINTS = 10


class _Subscription(Record):
    stored_name: ClassVar[str]
    request_id: UUID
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


class UpdateEndpoint(_Subscription):
    stored_name = "UpdateEndpoint"
    endpoint_id: UUID


class RotateSecret(Record):
    stored_name: ClassVar[str] = "RotateSecret"
    request_id: UUID
    endpoint_id: UUID


class DeleteEndpoint(Record):
    stored_name: ClassVar[str] = "DeleteEndpoint"
    request_id: UUID
    endpoint_id: UUID


class Resend(Record):
    stored_name: ClassVar[str] = "Resend"
    request_id: UUID
    endpoint_id: UUID
    event_id: UUID


class Shown(Record):
    endpoint_id: UUID
    url: str
    event_types: tuple[EventType, ...]
    create_time: datetime
    secret: str | None = None

    @classmethod
    def of(cls, endpoint: Endpoint) -> "Shown":
        return cls(**endpoint.model_dump(exclude={"target"}), url=endpoint.target.url)


@dataclass(frozen=True, slots=True)
class WebhookActions:
    store: EndpointStore
    allowed: Sequence[Origin]
    ledger: IdempotencyStore
    audit: Audit
    clock: Clock

    async def create(self, caller: Caller, request: CreateEndpoint) -> Shown:
        endpoint = Endpoint(
            endpoint_id=uuid4(),
            tenant_id=caller.tenant_id,
            event_types=request.wanted or USUAL,
            target=Target(url=request.url),
            create_time=self.clock(),
        )

        async def write(db: AsyncConnection) -> Shown:
            self._check(request.url)
            counting = func.hashtext(f"webhooks/{caller.tenant_id}")
            await db.execute(select(func.pg_advisory_xact_lock(counting)))
            if len(await self.store.of_tenant(db, caller.tenant_id)) >= _MOST_ENDPOINTS:
                message = f"A tenant can have {_MOST_ENDPOINTS} endpoints. Delete one first."
                raise not_ready("TOO_MANY_ENDPOINTS", message)
            return await self._save(db, caller, "created", endpoint)

        shown = await self.ledger.once(caller, request, Shown, write)
        is_new = shown.endpoint_id == endpoint.endpoint_id
        return shown.but(secret=endpoint.target.secret if is_new else None)

    async def update(self, caller: Caller, request: UpdateEndpoint) -> Shown:
        async def write(db: AsyncConnection) -> Shown:
            endpoint = await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            if request.url:
                self._check(request.url)
            changed = endpoint.but(
                target=endpoint.target.but(url=request.url or endpoint.target.url),
                event_types=request.wanted or endpoint.event_types,
            )
            return await self._save(db, caller, "updated", changed)

        return await self.ledger.once(caller, request, Shown, write)

    async def rotate(self, caller: Caller, request: RotateSecret) -> Shown:
        secret = None

        async def write(db: AsyncConnection) -> Shown:
            nonlocal secret
            endpoint = await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            target = endpoint.target.rotated(self.clock())
            secret = target.secret
            return await self._save(db, caller, "rotated", endpoint.but(target=target))

        shown = await self.ledger.once(caller, request, Shown, write)
        return shown.but(secret=secret)

    async def delete(self, caller: Caller, request: DeleteEndpoint) -> None:
        async def write(db: AsyncConnection) -> Record:
            await self.store.get(db, caller.tenant_id, request.endpoint_id, lock=True)
            await self.store.remove(db, request.endpoint_id)
            await self.audit.record(db, caller, "webhook.deleted", request.endpoint_id)
            return Record()

        await self.ledger.once(caller, request, Record, write)

    async def resend(self, caller: Caller, request: Resend) -> Delivery:
        async def write(db: AsyncConnection) -> Record:
            await self.store.get(db, caller.tenant_id, request.endpoint_id)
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

        await self.ledger.once(caller, request, Record, write)
        async with self.ledger.engine.autocommit() as db:
            return await delivery_store.get(db, request.endpoint_id, request.event_id)

    def _check(self, url: str) -> None:
        if why := objection(self.allowed, url):
            raise invalid("url", why)

    async def _save(
        self,
        db: AsyncConnection,
        caller: Caller,
        verb: Literal["created", "updated", "rotated"],
        endpoint: Endpoint,
    ) -> Shown:
        await self.store.put(db, endpoint)
        events = ",".join(endpoint.event_types)
        await self.audit.record(db, caller, f"webhook.{verb}", endpoint.endpoint_id, events=events)
        return Shown.of(endpoint)
