"""What a call cost, by the list prices that ship inside genai-prices."""

from decimal import Decimal

from orchestrator.llm.providers.catalog import Provider


def estimate_cost(
    provider: Provider, model: str, input_tokens: int, output_tokens: int
) -> Decimal | None:
    """In US dollars, before any discount for cached input. None if the model has no list price."""
    from genai_prices import Usage, calc_price  # Slow: `connected` imports it ahead, off the loop.

    usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens)
    seller = "aws" if provider == "bedrock" else provider
    try:
        return calc_price(usage, model, provider_id=seller).total_price
    except LookupError:
        return None
