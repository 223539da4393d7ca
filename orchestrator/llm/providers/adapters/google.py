"""Google's Gemini Developer API."""

from collections.abc import Mapping

import httpx2
from google.genai import Client
from google.genai.errors import APIError
from google.genai.types import HttpOptions
from langchain_core.messages import AIMessage
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_google_genai.chat_models import ChatGoogleGenerativeAIError

from orchestrator.llm.providers.adapters import chat
from orchestrator.llm.providers.catalog import DEFAULT_MODELS
from orchestrator.llm.providers.contract import Ask, Completion, FailureKind, Request
from orchestrator.llm.providers.transport import failure_of_status

# The SDK knows these filters, and the integration does not yet.
_FILTERS = ("ESCALATION", "MODEL_ARMOR", "PUP_LIMITED_DISABLED")


def connect(environ: Mapping[str, str], http: httpx2.AsyncClient) -> Ask:
    key = environ.get("GOOGLE_API_KEY") or environ["GEMINI_API_KEY"]
    url = environ.get("GOOGLE_GEMINI_BASE_URL") or "https://generativelanguage.googleapis.com"
    template = ChatGoogleGenerativeAI(
        model=DEFAULT_MODELS["google"],
        api_key=key,
        base_url=url,
        vertexai=False,
        use_interactions_api=False,  # Otherwise the model's name chooses the API.
        max_retries=1,  # It counts attempts.
        temperature=None,
    )
    # The constructor always builds a client of its own, so ours goes in afterwards, and each
    # model is a copy.
    options = HttpOptions(base_url=url, httpx_async_client=http)
    template.client = Client(api_key=key, vertexai=False, http_options=options)

    async def ask(request: Request) -> Completion:
        try:
            with chat.unobserved():
                reply = await template.model_copy(update={"model": request.model}).ainvoke(
                    chat.messages(request),
                    response_mime_type="application/json",
                    response_json_schema=request.schema,
                    max_output_tokens=request.max_tokens,
                )
        except (APIError, ChatGoogleGenerativeAIError) as error:
            original = error.__cause__ or error
            if isinstance(original, APIError):
                raise failure_of_status(original.code) from error
            raise
        if _blocked(reply):
            raise chat.unusable(reply, FailureKind.REFUSED)
        return chat.completion(reply)

    return ask


def _blocked(reply: AIMessage) -> bool:
    """A blocked prompt is a success with no candidates, and so with no finish reason."""
    feedback = reply.response_metadata.get("prompt_feedback", {})
    reason = reply.response_metadata.get("finish_reason")
    return bool(feedback.get("block_reason")) or reason in _FILTERS
