"""Starts the providers that the operator configured, and holds every call to the same terms."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from typing import Any

import httpx2

from orchestrator.llm.providers.catalog import (
    DEFAULT_MODELS,
    Provider,
    configured_in,
    is_model_name,
)
from orchestrator.llm.providers.contract import Ask, Completion, FailureKind, ModelFailure, Request
from orchestrator.llm.providers.cost import estimate_cost
from orchestrator.llm.providers.transport import failure_behind, http_client
from servicekit.errors import Misconfigured

# Between them they log prompts and answers when debugging, and a provider's words as warnings.
_SDK_LOGGERS = (
    "anthropic",
    "botocore",
    "google_genai",
    "httpcore2",
    "httpx2",
    "langchain_anthropic",
    "langchain_aws",
    "langchain_google_genai",
    "langchain_openai",
    "openai",
)

# Claude's structured output does not take `maxItems`.
_NO_ARRAY_BOUNDS = {"anthropic", "bedrock"}


class Providers:
    def __init__(self, adapters: Mapping[Provider, Ask]) -> None:
        self._adapters = adapters
        self.configured: frozenset[Provider] = frozenset(adapters)

    async def complete(
        self,
        provider: Provider,
        model: str,
        *,
        system: str,
        user: str,
        schema: dict[str, Any],
        max_tokens: int,
        timeout_seconds: float,
    ) -> Completion:
        """Sends one request, and raises only `ModelFailure`. The output's shape is not checked."""
        if provider not in self.configured:
            raise ModelFailure(FailureKind.NOT_CONFIGURED)
        if not is_model_name(provider, model):
            raise ModelFailure(FailureKind.REJECTED, "not a model's name")
        deadline = asyncio.get_running_loop().time() + timeout_seconds
        if provider in _NO_ARRAY_BOUNDS:
            schema = _unbounded(schema)
        request = Request(model, system, user, schema, max_tokens, deadline)
        try:
            async with asyncio.timeout_at(deadline):
                return await self._adapters[provider](request)
        except Exception as error:
            found = failure_behind(error)
        # A new one, raised out here, is not chained to an SDK's error, which can quote the prompt.
        raise ModelFailure(found.kind, found.detail, found.input_tokens, found.output_tokens)


@asynccontextmanager
async def connected(environ: Mapping[str, str] = os.environ) -> AsyncIterator[Providers]:
    """Sends nothing to any provider. Raises `Misconfigured` if one of them cannot be started."""
    adapters: dict[Provider, Ask] = {}
    async with AsyncExitStack() as clients:
        for provider in configured_in(environ):
            # A pool each, so that a provider that hangs takes no connections from its fallback.
            http = await clients.enter_async_context(await asyncio.to_thread(http_client))
            adapters[provider] = await asyncio.to_thread(_start, provider, environ, http)
        yield Providers(adapters)


def _unbounded(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    return {key: _unbounded(inner) for key, inner in schema.items() if key != "maxItems"}


def _start(provider: Provider, environ: Mapping[str, str], http: httpx2.AsyncClient) -> Ask:
    """Seconds of imports, which must not happen on the event loop."""
    try:
        adapter = import_module(f"{__package__}.adapters.{provider}")
    except ModuleNotFoundError as error:
        raise Misconfigured(
            f"The model provider {provider} is configured, but {error.name} is not installed. "
            f"Install the extra coverline[{provider}]: in a clone, pip install '.[{provider}]'."
        ) from error
    ask: Ask = adapter.connect(environ, http)
    estimate_cost(provider, DEFAULT_MODELS[provider], 0, 0)  # Loads the price list.
    for name in _SDK_LOGGERS:
        logging.getLogger(name).setLevel(logging.CRITICAL)
    return ask
