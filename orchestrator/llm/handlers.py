"""Translates gRPC calls about routes, prompts and usage."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from uuid import UUID

from pydantic import Field, StringConstraints
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import models_pb2 as pb
from orchestrator.llm import store
from orchestrator.llm.providers import Provider
from orchestrator.llm.routes import (
    MAX_CANDIDATES,
    MAX_PROMPT_LENGTH,
    Candidate,
    Prompt,
    Route,
    Task,
)
from servicekit.audit.log import Audit
from servicekit.auth.policies import admins, staff
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.rpc import pagination
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc
from servicekit.types.ids import keyed_id, parse_id
from servicekit.types.record import Record

_NEWEST = 2**31 - 1


class _About(Record):
    task: Task


class UpdateRoute(WriteRequest, _About):
    stored_name = "UpdateRoute"
    candidates: tuple[Candidate, ...] = Field(max_length=MAX_CANDIDATES)


class PublishPrompt(WriteRequest, _About):
    stored_name = "PublishPrompt"
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_PROMPT_LENGTH)
    ]


class _Cursor(Record):
    version: int = Field(ge=0, le=_NEWEST)


Write = TypeVar("Write", bound=WriteRequest)


@dataclass(frozen=True, slots=True)
class ModelHandlers:
    engine: Engine
    check_session: Callable[[AsyncConnection, Caller, UUID], Awaitable[object]]  # May refuse.
    idempotency: IdempotencyStore
    audit: Audit
    configured: Collection[Provider]

    @rpc(staff)
    async def ListModelRoutes(
        self, _: pb.ListModelRoutesRequest, caller: Caller
    ) -> pb.ListModelRoutesResponse:
        async with self.engine.autocommit() as db:
            routes = await store.routes(db, caller.tenant_id, self.configured)
        providers = sorted(self.configured)
        return encode(
            pb.ListModelRoutesResponse, routes=routes.values(), configured_providers=providers
        )

    @rpc(admins)
    async def UpdateModelRoute(
        self, request: pb.UpdateModelRouteRequest, caller: Caller
    ) -> pb.ModelRoute:
        update = _read(UpdateRoute, request)

        async def write(db: AsyncConnection) -> Route:
            route = await store.set_candidates(db, caller.tenant_id, update.task, update.candidates)
            listed = ",".join(f"{c.provider}:{c.model}" for c in route.candidates)
            await self.audit.record(
                db, caller, "model_route.updated", route.task, candidates=listed
            )
            return route

        return encode(pb.ModelRoute, await self.idempotency.once(caller, update, Route, write))

    @rpc(staff)
    async def ListModelPrompts(
        self, request: pb.ListModelPromptsRequest, caller: Caller
    ) -> pb.ListModelPromptsResponse:
        task, size = decode(_About, request).task, pagination.page_size(request.page_size)
        cursor = pagination.read_page_token(_Cursor, request.page_token) or _Cursor(version=_NEWEST)
        async with self.engine.autocommit() as db:
            found = await store.prompts(
                db, caller.tenant_id, task, newest=cursor.version, most=size + 1
            )
        token = pagination.page_token(_Cursor(version=found[size].version)) if found[size:] else ""
        return encode(pb.ListModelPromptsResponse, prompts=found[:size], next_page_token=token)

    @rpc(admins)
    async def PublishModelPrompt(
        self, request: pb.PublishModelPromptRequest, caller: Caller
    ) -> pb.ModelPrompt:
        publish = _read(PublishPrompt, request)

        async def write(db: AsyncConnection) -> Prompt:
            prompt = await store.add_prompt(db, caller.tenant_id, publish.task, publish.text)
            action = "model_prompt.published"
            await self.audit.record(db, caller, action, prompt.task, version=prompt.version)
            return prompt

        return encode(pb.ModelPrompt, await self.idempotency.once(caller, publish, Prompt, write))

    @rpc(staff)
    async def GetModelUsage(
        self, request: pb.GetModelUsageRequest, caller: Caller
    ) -> pb.ModelUsage:
        session_id = parse_id(request.session_id, "session")
        async with self.engine.autocommit() as db:
            await self.check_session(db, caller, session_id)
            calls = await store.calls(db, session_id)
        usage = store.Usage.of([attempt for call in calls for attempt in call.attempts])
        return encode(pb.ModelUsage, usage, calls=calls)


def _read(kind: type[Write], request: Any) -> Write:
    request.request_id = str(keyed_id(request.request_id, "models"))
    return decode(kind, request)
