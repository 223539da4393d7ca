"""OpenAI, and any server that speaks its Chat Completions API."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import httpx2
import openai
from langchain_openai import ChatOpenAI
from openai.types.chat import ChatCompletion
from pydantic import SecretStr

from orchestrator.llm.providers.adapters import chat
from orchestrator.llm.providers.contract import Ask, Completion, FailureKind, ModelFailure, Request
from orchestrator.llm.providers.transport import failure_of_status

# A filter that stops the prompt, and not the answer, is reported as a bad request.
_FILTER_CODES = ("content_filter", "content_policy_violation", "invalid_prompt")


def connect(environ: Mapping[str, str], http: httpx2.AsyncClient) -> Ask:
    key = environ.get("OPENAI_API_KEY") or "none"  # The SDK insists, and a local server ignores it.
    url = environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1"
    sdk = openai.AsyncOpenAI(api_key=key, base_url=url, max_retries=0, http_client=http)

    @lru_cache(chat.CACHED_MODELS)
    def model(name: str) -> ChatOpenAI:
        return ChatOpenAI(
            model=name,
            api_key=SecretStr(key),
            base_url=url,
            root_async_client=sdk,
            async_client=sdk.chat.completions,
            client=sdk.chat.completions,  # Never called; without one, it builds a blocking client.
            use_responses_api=False,  # Otherwise the model's name chooses the API.
        )

    async def ask(request: Request) -> Completion:
        llm = model(request.model)
        try:
            with chat.unobserved():
                reply = await llm.ainvoke(
                    chat.messages(request),
                    response_format=_strictly(request.schema),
                    max_tokens=request.max_tokens,
                    **_least_reasoning(llm),
                )
        except openai.LengthFinishReasonError as error:
            raise _stopped(FailureKind.TRUNCATED, error.completion) from error
        except openai.ContentFilterFinishReasonError as error:
            raise _stopped(FailureKind.REFUSED, error.completion) from error
        except openai.APIStatusError as error:
            if error.code in _FILTER_CODES:
                raise ModelFailure(FailureKind.REFUSED) from error
            raise failure_of_status(error.status_code) from error
        return chat.completion(reply)

    model("warm-up")  # The SDK imports most of itself on first use.
    return ask


def _strictly(schema: dict[str, Any]) -> dict[str, Any]:
    named = {"name": schema["title"], "schema": schema, "strict": True}
    return {"type": "json_schema", "json_schema": named}


def _least_reasoning(llm: ChatOpenAI) -> dict[str, Any]:
    """Reasoning is on by default and counts against `max_tokens`, leaving none for the answer."""
    levels = (llm.profile or {}).get("reasoning_effort_levels")
    return {"reasoning_effort": levels[0]} if levels else {}


def _stopped(kind: FailureKind, reply: ChatCompletion | None) -> ModelFailure:
    usage = reply.usage if reply else None
    billed = (usage.prompt_tokens, usage.completion_tokens) if usage else (0, 0)
    return ModelFailure(kind, "", *map(chat.token_count, billed))
