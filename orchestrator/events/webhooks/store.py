"""Reads and writes endpoints."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import delete, select, update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.events.webhooks.model import Endpoint, Target
from orchestrator.events.webhooks.tables import webhook_endpoints as endpoints
from servicekit.crypto.sealing import Sealer
from servicekit.errors import not_found


@dataclass(frozen=True, slots=True)
class EndpointStore:
    sealer: Sealer

    async def get(
        self, db: AsyncConnection, tenant_id: UUID, endpoint_id: UUID, *, lock: bool = False
    ) -> Endpoint:
        this = select(endpoints).filter_by(tenant_id=tenant_id, endpoint_id=endpoint_id)
        found = await db.execute(this.with_for_update(key_share=True) if lock else this)
        if (row := found.mappings().first()) is None:
            raise not_found("endpoint")
        return self._endpoint(row)

    async def of_tenant(self, db: AsyncConnection, tenant_id: UUID) -> list[Endpoint]:
        theirs = select(endpoints).filter_by(tenant_id=tenant_id).order_by(endpoints.c.create_time)
        return [self._endpoint(row) for row in (await db.execute(theirs)).mappings()]

    async def put(self, db: AsyncConnection, endpoint: Endpoint) -> None:
        sealed = self.sealer.seal(endpoint.target.model_dump_json().encode(), endpoint.endpoint_id)
        changing = endpoint.model_dump(include={"event_types", "disable_time"}) | {
            "target_sealed": sealed
        }
        adding = insert(endpoints).values(endpoint.model_dump(exclude={"target"}) | changing)
        await db.execute(adding.on_conflict_do_update(endpoints.primary_key, set_=changing))

    async def disable(self, db: AsyncConnection, endpoint_id: UUID, now: datetime) -> bool:
        """False if it was already."""
        this = update(endpoints).filter_by(endpoint_id=endpoint_id, disable_time=None)
        return bool((await db.execute(this.values(disable_time=now))).rowcount)

    async def remove(self, db: AsyncConnection, endpoint_id: UUID) -> None:
        await db.execute(delete(endpoints).filter_by(endpoint_id=endpoint_id))

    def _endpoint(self, row: Mapping[Any, Any]) -> Endpoint:
        opened = self.sealer.open(row["target_sealed"], row["endpoint_id"])
        return Endpoint(**row, target=Target.model_validate_json(opened))
