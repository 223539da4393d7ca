"""What the LangChain integrations have in common: how to ask, and how to read the reply."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.runnables.config import var_child_runnable_config
from langsmith import tracing_context
from pydantic_core import from_json, to_json

from orchestrator.llm.providers.contract import Completion, FailureKind, ModelFailure, Request

# Tenants name the models, so there is no end to how many there may be.
CACHED_MODELS = 64

_MAX_TOKENS = 10_000_000
_UNFINISHED = {
    "refusal": FailureKind.REFUSED,
    "content_filter": FailureKind.REFUSED,
    "length": FailureKind.TRUNCATED,
    "context_exceeded": FailureKind.TRUNCATED,
    "error": FailureKind.MALFORMED,
}


def messages(request: Request) -> list[BaseMessage]:
    return [SystemMessage(request.system), HumanMessage(request.user)]


@contextmanager
def unobserved() -> Iterator[None]:
    """Hides a call from LangSmith and from a calling graph, which would stream unchecked words."""
    outer = var_child_runnable_config.set(None)
    try:
        with tracing_context(enabled=False, parent=False):
            yield
    finally:
        var_child_runnable_config.reset(outer)


def completion(reply: AIMessage) -> Completion:
    """LangChain's own parsers are not used: they would quietly finish JSON that was cut off."""
    if kind := _UNFINISHED.get(reply.response_metadata.get("normalized_finish_reason", "")):
        raise unusable(reply, kind)
    text = to_json(reply.tool_calls[0]["args"]) if reply.tool_calls else reply.text
    try:
        # Unlike the json module, this refuses NaN, half a surrogate pair and deep nesting.
        output = from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError):
        output = None
    if not isinstance(output, dict):
        raise unusable(reply, FailureKind.MALFORMED, "not a JSON object")
    return Completion(output, *_billed(reply))


def unusable(reply: AIMessage, kind: FailureKind, detail: str = "") -> ModelFailure:
    return ModelFailure(kind, detail, *_billed(reply))


def token_count(reported: Any) -> int:
    """Counts go into budgets and columns, and no SDK checks them."""
    if type(reported) is not int or not 0 <= reported <= _MAX_TOKENS:
        raise ModelFailure(FailureKind.MALFORMED, "impossible token count")
    return reported


def _billed(reply: AIMessage) -> tuple[int, int]:
    if not (usage := reply.usage_metadata):
        return 0, 0
    return token_count(usage["input_tokens"]), token_count(usage["output_tokens"])
