"""The one question that these tests ask."""

import pytest

from orchestrator.llm.providers import DEFAULT_MODELS, Completion, ModelFailure, Provider, Providers

SYSTEM = "Read what the customer wrote."
USER = "오사카 for a week, with my grandmother."
SCHEMA = {
    "title": "Trip",
    "type": "object",
    "properties": {
        "places": {"type": "array", "items": {"type": "string"}},
        "objective": {"type": "string", "enum": ["TRAVEL", "DEVICE"]},
        "alone": {"type": "boolean"},
        "days": {"type": "integer"},
    },
    "required": ["places", "objective", "alone", "days"],
    "additionalProperties": False,
}
TRIP = {"places": ["오사카"], "objective": "TRAVEL", "alone": False, "days": 7}


async def ask(
    providers: Providers, provider: Provider, model: str | None = None, seconds: float = 60
) -> Completion:
    return await providers.complete(
        provider,
        DEFAULT_MODELS[provider] if model is None else model,
        system=SYSTEM,
        user=USER,
        schema=SCHEMA,
        max_tokens=200,
        timeout_seconds=seconds,
    )


async def failure(
    providers: Providers, provider: Provider, model: str | None = None, seconds: float = 60
) -> ModelFailure:
    with pytest.raises(ModelFailure) as raised:
        await ask(providers, provider, model, seconds)
    return raised.value
