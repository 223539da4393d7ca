"""Reads and writes runs. A run's row has its status, so that no reader opens a checkpoint."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.graphs.followup.model import OVER, Run
from orchestrator.outreach.runs.tables import runs
from servicekit.db.compiled import add_if_new
from servicekit.db.types import among
from servicekit.errors import not_found
from servicekit.types.record import Record


class Cursor(Record):
    create_time: datetime
    run_id: UUID


async def add(db: AsyncConnection, run: Run) -> bool:
    """False if it is there already, or its lead has a run that is not over."""
    return await add_if_new(db, runs, run.model_dump())


async def conflicting(db: AsyncConnection, refused: Run) -> Run:
    """The run that kept one from being added: the same run, or else its lead's latest."""
    rivals = select(runs).where(
        (runs.c.run_id == refused.run_id) | (runs.c.lead_id == refused.lead_id)
    )
    order = runs.c.run_id != refused.run_id, runs.c.status.in_(OVER), runs.c.create_time.desc()
    return Run(**(await db.execute(rivals.order_by(*order).limit(1))).one()._mapping)


async def of_leads(db: AsyncConnection, tenant_id: UUID, lead_ids: Sequence[UUID]) -> list[Run]:
    theirs = select(runs).where(runs.c.tenant_id == tenant_id, among(runs.c.lead_id, lead_ids))
    return [Run(**row._mapping) for row in await db.execute(theirs)]


async def get(db: AsyncConnection, tenant_id: UUID, run_id: UUID, *, lock: bool = False) -> Run:
    query = select(runs).where(runs.c.tenant_id == tenant_id, runs.c.run_id == run_id)
    row = (await db.execute(query.with_for_update() if lock else query)).one_or_none()
    if row is None:
        raise not_found("run")
    return Run(**row._mapping)


async def change(db: AsyncConnection, run_id: UUID, now: datetime, **changes: object) -> Run:
    changes |= {"revision": runs.c.revision + 1, "update_time": now}
    statement = update(runs).where(runs.c.run_id == run_id).values(changes).returning(runs)
    return Run(**(await db.execute(statement)).one()._mapping)


async def page(db: AsyncConnection, after: Cursor | None, limit: int, **equal: object) -> list[Run]:
    where: list[ColumnElement[bool]] = [runs.c[name] == v for name, v in equal.items() if v]
    if after:
        where.append(tuple_(runs.c.create_time, runs.c.run_id) < (after.create_time, after.run_id))
    query = select(runs).where(*where).order_by(runs.c.create_time.desc(), runs.c.run_id.desc())
    return [Run(**row._mapping) for row in await db.execute(query.limit(limit))]
