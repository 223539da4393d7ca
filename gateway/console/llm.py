"""Which models serve each task, and with what instructions."""

import asyncio

from fastapi import APIRouter, Response

from coverline.orchestrator.v1 import models_pb2 as pb
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError, not_found

router = APIRouter(prefix="/models")

_PROVIDERS = ("openai", "anthropic", "google", "bedrock")
_MOST_CANDIDATES = 5
_PROMPTS_A_PAGE = 10


@router.get("")
async def models_page(ctx: SignedIn) -> Response:
    return ctx.render("models/routes.html", routes=await _routes(ctx))


@router.get("/{task}")
async def task_page(ctx: SignedIn, task: str) -> Response:
    return await _draw(ctx, task)


@router.post("/{task}/route")
async def save_route(ctx: SignedIn, task: str) -> Response:
    rows = {
        f"row.{row}": pb.ModelCandidate(
            provider=ctx.posted.get(f"row.{row}.provider", ""),
            model=ctx.posted.get(f"row.{row}.model", "").strip(),
        )
        for row in range(_MOST_CANDIDATES)
    }
    filled = {row: each for row, each in rows.items() if each.provider or each.model}
    if field_errors := {
        f"{row}.{part}": ctx.words(f"console.models.no_{part}")
        for row, each in filled.items()
        for part in ("provider", "model")
        if not getattr(each, part)
    }:
        return await _draw(ctx, task, field_errors=field_errors)
    request = pb.UpdateModelRouteRequest(
        request_id=ctx.request_id, task=task, candidates=filled.values()
    )
    try:
        await ctx.call(ctx.clients.models.UpdateModelRoute, request)
    except ServiceError as error:
        # The service counts only the rows that were filled in.
        boxes = {f"candidates.{index}": f"{row}.model" for index, row in enumerate(filled)}
        unfit = ctx.words("console.models.unfit_model")
        field_errors = {boxes[field]: unfit for field, _ in error.violations if field in boxes}
        return await _draw(ctx, task, error, field_errors)
    return ctx.redirect(f"{ROOT}/models/{task}", "console.models.route_saved")


@router.post("/{task}/prompts")
async def publish_prompt(ctx: SignedIn, task: str) -> Response:
    request = pb.PublishModelPromptRequest(
        request_id=ctx.request_id, task=task, text=ctx.posted.get("text", "")
    )
    try:
        await ctx.call(ctx.clients.models.PublishModelPrompt, request)
    except ServiceError as error:
        return await _draw(ctx, task, error)
    return ctx.redirect(f"{ROOT}/models/{task}", "console.models.published")


async def _routes(ctx: StaffContext) -> pb.ListModelRoutesResponse:
    return await ctx.call(ctx.clients.models.ListModelRoutes, pb.ListModelRoutesRequest())


async def _prompts(
    ctx: StaffContext, task: str, size: int, page_token: str = ""
) -> pb.ListModelPromptsResponse:
    request = pb.ListModelPromptsRequest(task=task, page_size=size, page_token=page_token)
    return await ctx.call(ctx.clients.models.ListModelPrompts, request)


async def _draw(
    ctx: StaffContext,
    task: str,
    error: ServiceError | None = None,
    field_errors: dict[str, str] | None = None,
) -> Response:
    routes = await _routes(ctx)
    route = next((route for route in routes.routes if route.task == task), None)
    if route is None:
        raise not_found("task")
    latest, history = await asyncio.gather(
        _prompts(ctx, task, 1),
        _prompts(ctx, task, _PROMPTS_A_PAGE, ctx.request.query_params.get("page_token", "")),
    )
    return ctx.render(
        "models/task.html",
        error=error,
        field_errors=field_errors,
        route=route,
        configured=routes.configured_providers,
        providers=_PROVIDERS,
        most_candidates=_MOST_CANDIDATES,
        latest=latest.prompts[0],
        history=history,
    )
