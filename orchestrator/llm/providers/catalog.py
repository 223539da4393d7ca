"""What is known about each provider before its SDK is imported."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

Provider = Literal["openai", "anthropic", "google", "bedrock"]
PROVIDERS: tuple[Provider, ...] = get_args(Provider)

DEFAULT_MODELS: Mapping[Provider, str] = {
    "openai": "gpt-6-luna",
    "anthropic": "claude-haiku-4-5",
    "google": "gemini-3.5-flash-lite",
    "bedrock": "global.anthropic.claude-haiku-4-5-20251001-v1:0",
}

_SWITCHED_ON_BY: Mapping[Provider, tuple[str, ...]] = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "google": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    # Plain AWS credentials are on many machines whose owners never meant to pay for a model.
    "bedrock": (
        "AWS_BEARER_TOKEN_BEDROCK",
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
        "COVERLINE_BEDROCK_REGION",
    ),
}

_NAME_IN_BODY = r"[!-~]+"
_NAME_IN_PATH = r"[a-z0-9]+([.:-][a-z0-9]+)*"
_MODEL_NAMES: Mapping[Provider, str] = {
    "openai": _NAME_IN_BODY,
    "anthropic": _NAME_IN_BODY,
    "google": _NAME_IN_PATH,
    # These words make the integration look the name up through another API.
    "bedrock": rf"(?!.*application-inference-profile){_NAME_IN_PATH}",
}


def configured_in(environ: Mapping[str, str]) -> list[Provider]:
    return [each for each in PROVIDERS if any(map(environ.get, _SWITCHED_ON_BY[each]))]


def is_model_name(provider: Provider, model: str) -> bool:
    """A tenant chooses the name and two providers put it in the URL, so it must be only a name."""
    return len(model) <= 200 and re.fullmatch(_MODEL_NAMES[provider], model) is not None
