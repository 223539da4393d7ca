"""Which models serve each task, and with what instructions."""

import asyncio

from fastapi import APIRouter, Response

from coverline.orchestrator.v1 import models_pb2 as pb
from coverline.orchestrator.v1.models_pb2_grpc import ModelServiceStub
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from servicekit.errors import ServiceError, not_found

router = APIRouter(prefix="/models")

_PROVIDERS = ("openai", "anthropic", "google", "bedrock")
_MOST_CANDIDATES = 5
_PROMPTS_A_PAGE = 10


@router.get("")
async def models_page(visit: SignedIn) -> Response:
    return visit.render("models/routes.html", routes=await _routes(visit))


@router.get("/{task}")
async def task_page(visit: SignedIn, task: str) -> Response:
    return await _draw(visit, task)


@router.post("/{task}/route")
async def save_route(visit: SignedIn, task: str) -> Response:
    rows = {
        f"row.{row}": pb.ModelCandidate(
            provider=visit.posted.get(f"row.{row}.provider", ""),
            model=visit.posted.get(f"row.{row}.model", "").strip(),
        )
        for row in range(_MOST_CANDIDATES)
    }
    filled = {row: each for row, each in rows.items() if each.provider or each.model}
    if errors := {
        f"{row}.{part}": visit.words(f"console.models.no_{part}")
        for row, each in filled.items()
        for part in ("provider", "model")
        if not getattr(each, part)
    }:
        return await _draw(visit, task, errors=errors)
    request = pb.UpdateModelRouteRequest(
        request_id=visit.request_id, task=task, candidates=filled.values()
    )
    try:
        await visit.call(visit.stub(ModelServiceStub).UpdateModelRoute, request)
    except ServiceError as refusal:
        # The service counts only the rows that were filled in.
        boxes = {f"candidates.{index}": f"{row}.model" for index, row in enumerate(filled)}
        unfit = visit.words("console.models.unfit_model")
        errors = {boxes[field]: unfit for field, _ in refusal.violations if field in boxes}
        return await _draw(visit, task, refusal, errors)
    return visit.redirect(f"{ROOT}/models/{task}", "console.models.route_saved")


@router.post("/{task}/prompts")
async def publish_prompt(visit: SignedIn, task: str) -> Response:
    request = pb.PublishModelPromptRequest(
        request_id=visit.request_id, task=task, text=visit.posted.get("text", "")
    )
    try:
        await visit.call(visit.stub(ModelServiceStub).PublishModelPrompt, request)
    except ServiceError as refusal:
        return await _draw(visit, task, refusal)
    return visit.redirect(f"{ROOT}/models/{task}", "console.models.published")


async def _routes(visit: Visit) -> pb.ListModelRoutesResponse:
    return await visit.call(
        visit.stub(ModelServiceStub).ListModelRoutes, pb.ListModelRoutesRequest()
    )


async def _prompts(
    visit: Visit, task: str, size: int, page_token: str = ""
) -> pb.ListModelPromptsResponse:
    request = pb.ListModelPromptsRequest(task=task, page_size=size, page_token=page_token)
    return await visit.call(visit.stub(ModelServiceStub).ListModelPrompts, request)


async def _draw(
    visit: Visit,
    task: str,
    refusal: ServiceError | None = None,
    errors: dict[str, str] | None = None,
) -> Response:
    routes = await _routes(visit)
    route = next((route for route in routes.routes if route.task == task), None)
    if route is None:
        raise not_found("task")
    latest, history = await asyncio.gather(
        _prompts(visit, task, 1),
        _prompts(visit, task, _PROMPTS_A_PAGE, visit.request.query_params.get("page_token", "")),
    )
    return visit.render(
        "models/task.html",
        refusal=refusal,
        errors=errors,
        route=route,
        configured=routes.configured_providers,
        providers=_PROVIDERS,
        most_candidates=_MOST_CANDIDATES,
        latest=latest.prompts[0],
        history=history,
    )
