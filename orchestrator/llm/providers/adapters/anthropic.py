"""Anthropic's Messages API."""

from collections.abc import Mapping
from functools import lru_cache

import anthropic
import httpx2
from langchain_anthropic import ChatAnthropic
from pydantic import SecretStr

from orchestrator.llm.providers.adapters import chat
from orchestrator.llm.providers.contract import Ask, Completion, FailureKind, Request
from orchestrator.llm.providers.transport import failure_of_status


def connect(environ: Mapping[str, str], http: httpx2.AsyncClient) -> Ask:
    key = environ["ANTHROPIC_API_KEY"]
    url = environ.get("ANTHROPIC_BASE_URL") or "https://api.anthropic.com"
    sdk = anthropic.AsyncAnthropic(
        api_key=key,
        base_url=url,
        max_retries=0,
        http_client=http,
        open_telemetry=False,  # Our spans hold IDs and enums only; the SDK's make no such promise.
    )

    @lru_cache(chat.CACHED_MODELS)
    def model(name: str) -> ChatAnthropic:
        return ChatAnthropic(model=name, api_key=SecretStr(key), base_url=url, async_client=sdk)

    async def ask(request: Request) -> Completion:
        wanted = {"type": "json_schema", "schema": request.schema}
        try:
            with chat.unobserved():
                reply = await model(request.model).ainvoke(
                    chat.messages(request),
                    output_config={"format": wanted},
                    max_tokens=request.max_tokens,
                )
        except anthropic.APIStatusError as error:
            raise failure_of_status(error.status_code) from error
        if reply.response_metadata.get("finish_reason") == "schema_enforcement_failed":
            raise chat.unusable(reply, FailureKind.MALFORMED)
        return chat.completion(reply)

    _ = sdk.messages.with_raw_response  # The SDK imports most of itself on first use.
    return ask
