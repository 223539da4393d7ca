"""Makes a write safe to repeat: its request ID, a digest and its result commit along with it."""

import re
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from pydantic import ValidationError
from sqlalchemy import Column, Index, LargeBinary, MetaData, Table, Uuid, delete, select, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher, Sealer
from servicekit.db.compiled import add_if_new, change_row
from servicekit.db.engine import Engine
from servicekit.db.request_digests import WriteRequest, digest_of, is_digest_of
from servicekit.db.types import Sealed, Timestamp, among
from servicekit.errors import reused_request_id
from servicekit.types.record import Record

Result = TypeVar("Result", bound=Record)

_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def requests_table(metadata: MetaData) -> Table:
    return Table(
        "requests",
        metadata,
        Column("tenant_id", Uuid, primary_key=True),
        Column("request_id", Uuid, primary_key=True),
        Column("session_id", Uuid, index=True),
        Column("digest", LargeBinary, nullable=False),
        Column("result", Sealed),
        Column("created_at", Timestamp, nullable=False, index=True),
        # The IDs in a result from outside a session, by which an erasure finds it.
        Column("mentions", ARRAY(Uuid)),
        Index(
            "requests_by_mention",
            "mentions",
            postgresql_using="gin",
            postgresql_where=text("mentions IS NOT NULL"),
        ),
    )


@dataclass(frozen=True, slots=True)
class IdempotencyStore:
    engine: Engine
    table: Table
    sealer: Sealer
    hasher: Hasher
    clock: Clock

    async def once(
        self,
        caller: Caller,
        request: WriteRequest,
        kind: type[Result],
        write: Callable[[AsyncConnection], Awaitable[Result]],
    ) -> Result:
        """Runs `write` in a transaction, unless this request has been served before."""
        key = {"tenant_id": caller.tenant_id, "request_id": request.request_id}
        digest = digest_of(self.hasher, request)
        row = key | {"session_id": caller.session_id, "digest": digest, "created_at": self.clock()}
        async with self.engine.begin() as db:
            # If the same request is under way elsewhere, the insert waits for it to end.
            if not await add_if_new(db, self.table, row):
                first = (await db.execute(select(self.table).filter_by(**key))).one()
                if not is_digest_of(self.hasher, request, first.digest):
                    raise reused_request_id()
                return kind.model_validate_json(self.sealer.open(first.result, *key.values()))
            result = await write(db)
            told = result.model_dump_json()
            outcome = {
                "result": self.sealer.seal(told.encode(), *key.values()),
                "mentions": None if caller.session_id else [*map(UUID, set(_ID.findall(told)))],
            }
            await change_row(db, self.table, key | outcome)
            return result

    async def forget(
        self,
        db: AsyncConnection,
        tenant_id: UUID,
        *,
        of_sessions: Collection[UUID],
        naming: Collection[UUID],
    ) -> None:
        """Deletes the stored results of these sessions, and those that name these IDs."""
        row = self.table.c
        theirs = among(row.session_id, of_sessions) | row.mentions.overlap(list(naming))
        await db.execute(delete(self.table).where(row.tenant_id == tenant_id, theirs))

    async def has_served(self, caller: Caller, request: WriteRequest) -> bool:
        """Whether this is a repeat. For a write whose earlier checks would fail a second time."""
        row = self.table.c
        this = row.tenant_id == caller.tenant_id, row.request_id == request.request_id
        async with self.engine.autocommit() as db:
            return await db.scalar(select(row.request_id).where(*this)) is not None

    async def results(self, caller: Caller, kind: type[Result]) -> list[Result]:
        """The stored results of one kind from the caller's session."""
        own = {"tenant_id": caller.tenant_id, "session_id": caller.session_id}
        async with self.engine.autocommit() as db:
            rows = await db.execute(select(self.table).filter_by(**own))
        found = []
        for row in rows:
            with suppress(ValidationError):
                stored = self.sealer.open(row.result, row.tenant_id, row.request_id)
                found.append(kind.model_validate_json(stored))
        return found
