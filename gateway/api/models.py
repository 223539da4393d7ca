"""Model routes, prompts and usage. Each route is one call to the orchestrator."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from coverline.orchestrator.v1 import models_pb2 as pb
from gateway.api.headers import IdempotencyKey, Token
from gateway.api.strict_json import StrictJsonRoute
from gateway.backend import Services
from gateway.commands import Command
from gateway.views import Resource
from servicekit.client import call
from servicekit.wire import encode, plain

router = APIRouter(prefix="/api", route_class=StrictJsonRoute, tags=["models"])


class Candidate(Command):
    """A model to try. Its address and key are the operator's to set."""

    provider: str
    """openai (or any server compatible with it), anthropic, google or bedrock."""
    model: str


class NewRoute(Command):
    candidates: list[Candidate]
    """At most five, tried in order. After the last, or with none, the built-in serves."""


class NewPrompt(Command):
    text: str
    """The instructions, in up to 8,000 characters."""


class ModelRoute(Resource):
    task: str
    candidates: list[Candidate]
    prompt_version: int


class ModelRoutes(Resource):
    routes: list[ModelRoute]
    configured_providers: list[str]
    """A candidate of any other provider is passed over."""


class ModelPrompt(Resource):
    task: str
    version: int
    """Version 0 is the one built into this release."""
    text: str


class ModelPrompts(Resource):
    prompts: list[ModelPrompt]
    next_page_token: str | None = None


class Tokens(Resource):
    input_tokens: int
    output_tokens: int
    cost_usd: str | None = None
    """A decimal estimate from list prices. A model with none adds nothing."""


class ModelAttempt(Tokens):
    provider: str
    model: str
    outcome: str
    """ANSWERED, or why this candidate failed or was passed over."""
    latency_ms: int


class ModelCall(Resource):
    call_id: str
    task: str
    prompt_version: int
    attempts: list[ModelAttempt]
    used: bool
    """Whether any of the answer got past the guards. If not, the built-in served."""
    create_time: datetime


class ModelUsage(Tokens):
    calls: list[ModelCall]


@router.get("/model-routes")
async def list_model_routes(token: Token, services: Services) -> ModelRoutes:
    """For staff: every task's route."""
    request = pb.ListModelRoutesRequest()
    return ModelRoutes(**plain(await call(services.models.ListModelRoutes, request, token)))


@router.put("/model-routes/{task}")
async def update_model_route(
    task: str, route: NewRoute, token: Token, services: Services, key: IdempotencyKey = None
) -> ModelRoute:
    """For an admin. Sessions that have already started keep the route that they had."""
    request = encode(pb.UpdateModelRouteRequest, route, task=task, request_id=key)
    return ModelRoute(**plain(await call(services.models.UpdateModelRoute, request, token)))


@router.get("/model-prompts/{task}")
async def list_model_prompts(
    task: str,
    token: Token,
    services: Services,
    page_size: Annotated[int, Query(ge=0, lt=2**31, description="At most 500 are sent.")] = 100,
    page_token: Annotated[str, Query(description="From the previous page.")] = "",
) -> ModelPrompts:
    """For staff: a task's prompts, newest first."""
    request = pb.ListModelPromptsRequest(task=task, page_size=page_size, page_token=page_token)
    return ModelPrompts(**plain(await call(services.models.ListModelPrompts, request, token)))


@router.post("/model-prompts/{task}", status_code=201)
async def publish_model_prompt(
    task: str, prompt: NewPrompt, token: Token, services: Services, key: IdempotencyKey = None
) -> ModelPrompt:
    """For an admin: the task's next prompt, for sessions that start from now on."""
    request = encode(pb.PublishModelPromptRequest, prompt, task=task, request_id=key)
    return ModelPrompt(**plain(await call(services.models.PublishModelPrompt, request, token)))


@router.get("/sessions/{session_id}/model-usage")
async def get_model_usage(session_id: str, token: Token, services: Services) -> ModelUsage:
    """For staff: each call that the session made, its fallbacks, and what it all cost."""
    request = pb.GetModelUsageRequest(session_id=session_id)
    return ModelUsage(**plain(await call(services.models.GetModelUsage, request, token)))
