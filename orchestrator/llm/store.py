"""Reads and writes a tenant's routes and prompts, and the record of each call."""

from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from sqlalchemy import bindparam, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from orchestrator.llm.fallback import Attempt
from orchestrator.llm.providers import Provider
from orchestrator.llm.routes import (
    Candidate,
    Prompt,
    Route,
    Task,
    built_in_prompt,
    default_candidates,
)
from orchestrator.tables import model_calls, model_prompts, model_routes
from servicekit.db.compiled import Statement
from servicekit.types.record import Record

_ROUTES = Statement(select(model_routes).where(model_routes.c.tenant_id == bindparam("tenant_id")))


class Call(Record):
    call_id: UUID
    task: Task
    prompt_version: int
    attempts: tuple[Attempt, ...]
    used: bool
    create_time: datetime


class Usage(Record):
    input_tokens: int
    output_tokens: int
    cost_usd: Decimal

    @classmethod
    def of(cls, attempts: Collection[Attempt]) -> "Usage":
        return cls(
            input_tokens=sum(attempt.input_tokens for attempt in attempts),
            output_tokens=sum(attempt.output_tokens for attempt in attempts),
            cost_usd=sum(attempt.cost_usd or 0 for attempt in attempts),
        )


async def routes(
    db: AsyncConnection, tenant_id: UUID, configured: Collection[Provider]
) -> dict[Task, Route]:
    """Each task's route. One that the tenant never set uses the operator's providers."""
    rows = {row["task"]: row for row in await _ROUTES.rows(db, tenant_id=tenant_id)}

    def route(task: Task) -> Route:
        row = rows.get(task)
        is_set = row is not None and row["candidates"] is not None
        return Route(
            task=task,
            candidates=row["candidates"]
            if row and is_set
            else default_candidates(task, configured),
            prompt_version=row["prompt_version"] if row else 0,
        )

    return {task: route(task) for task in Task}


async def set_candidates(
    db: AsyncConnection, tenant_id: UUID, task: Task, candidates: Collection[Candidate]
) -> Route:
    listed = [candidate.model_dump() for candidate in candidates]
    statement = (
        insert(model_routes)
        .values(tenant_id=tenant_id, task=task, candidates=listed, prompt_version=0)
        .on_conflict_do_update(index_elements=["tenant_id", "task"], set_={"candidates": listed})
        .returning(model_routes.c.prompt_version)
    )
    return Route(task=task, candidates=candidates, prompt_version=await db.scalar(statement))


async def add_prompt(db: AsyncConnection, tenant_id: UUID, task: Task, text: str) -> Prompt:
    following = {"prompt_version": model_routes.c.prompt_version + 1}
    numbering = (
        insert(model_routes)
        .values(tenant_id=tenant_id, task=task, prompt_version=1)
        .on_conflict_do_update(index_elements=["tenant_id", "task"], set_=following)
        .returning(model_routes.c.prompt_version)
    )
    prompt = Prompt(task=task, version=await db.scalar(numbering), text=text)
    await db.execute(insert(model_prompts), vars(prompt) | {"tenant_id": tenant_id})
    return prompt


async def prompts(
    db: AsyncConnection, tenant_id: UUID, task: Task, *, newest: int, most: int
) -> list[Prompt]:
    """A task's prompts, from `newest` downwards."""
    found = []
    if newest > 0:
        query = (
            select(model_prompts)
            .where(model_prompts.c.tenant_id == tenant_id, model_prompts.c.task == task)
            .where(model_prompts.c.version <= newest)
            .order_by(model_prompts.c.version.desc())
            .limit(most)
        )
        found = [Prompt(**row._mapping) for row in await db.execute(query)]
    return [*found, built_in_prompt(task)][:most]


async def add_call(
    db: AsyncConnection, tenant_id: UUID, thread_id: UUID, call: Call, output_sealed: bytes | None
) -> bool:
    """Records a call. False if it is there already."""
    row = {
        "id": call.call_id,
        "tenant_id": tenant_id,
        "thread_id": thread_id,
        "task": call.task,
        "prompt_version": call.prompt_version,
        "attempts": [attempt.model_dump(mode="json") for attempt in call.attempts],
        "used": call.used,
        "create_time": call.create_time,
        "output_sealed": output_sealed,
        **vars(Usage.of(call.attempts)),
    }
    return bool((await db.execute(insert(model_calls).on_conflict_do_nothing(), row)).rowcount)


async def stored_outputs(db: AsyncConnection, call_id: UUID) -> list[bytes | None]:
    """Empty if the call was never made, and [None] if no model answered it."""
    query = select(model_calls.c.output_sealed).where(model_calls.c.id == call_id)
    return list(await db.scalars(query))


async def tokens_spent(db: AsyncConnection, thread_id: UUID) -> int:
    total = func.sum(model_calls.c.input_tokens + model_calls.c.output_tokens)
    return int(await db.scalar(select(total).where(model_calls.c.thread_id == thread_id)) or 0)


async def calls(db: AsyncConnection, thread_id: UUID) -> list[Call]:
    query = select(model_calls).where(model_calls.c.thread_id == thread_id)
    rows = await db.execute(query.order_by(model_calls.c.create_time))
    return [Call(call_id=row.id, **row._mapping) for row in rows]
