"""Puts a question to a route's candidates in turn, until one answers. It stores nothing."""

import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, TypeVar

from opentelemetry.trace import SpanKind
from pydantic import ValidationError

from orchestrator.llm.breaker import Breaker
from orchestrator.llm.metrics import note_attempts
from orchestrator.llm.providers import FailureKind, ModelFailure, Provider, Providers, estimate_cost
from orchestrator.llm.routes import Candidate, Task
from servicekit import telemetry
from servicekit.types.record import Record

Output = TypeVar("Output", bound=Record)
Result = TypeVar("Result")

# What a provider says that it billed is not trusted to be a sane number.
_MOST_TOKENS = 10_000_000
# Tenants share the breaker, so nothing counts that one tenant's prompt or text could cause.
_OUTAGES = {FailureKind.TIMEOUT, FailureKind.RATE_LIMITED, FailureKind.UNAVAILABLE}


@dataclass(frozen=True, slots=True)
class Ask(Generic[Output, Result]):
    """A question for a model, and the guard that its answer has to pass."""

    task: Task
    data: Mapping[str, Any]
    schema: dict[str, Any]
    output: type[Output]
    guard: Callable[[Output], Result | None]
    max_tokens: int

    @property
    def text(self) -> str:
        return json.dumps(self.data, ensure_ascii=False)


class Attempt(Record):
    provider: Provider
    model: str
    outcome: str
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: Decimal | None = None
    latency_ms: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


def closed_object(title: str | None = None, /, **properties: dict[str, Any]) -> dict[str, Any]:
    """A schema in the subset that every provider can hold a model to."""
    named = {"title": title} if title else {}
    shape = {"type": "object", "properties": properties, "required": list(properties)}
    return named | shape | {"additionalProperties": False}


def one_of(values: Iterable[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(dict.fromkeys(values))}


@dataclass(frozen=True, slots=True)
class FallbackChain:
    providers: Providers
    breaker: Breaker
    timeout_seconds: float
    total_seconds: float

    async def run(
        self,
        ask: Ask[Output, Result],
        instructions: str,
        candidates: Iterable[Candidate],
        *,
        tokens_left: float,
        may_go_to: Callable[[Provider], bool],
    ) -> tuple[list[Attempt], Output | None]:
        attempts: list[Attempt] = []
        output = None
        deadline = time.monotonic() + self.total_seconds
        # Three bytes a token is on the high side for English, and about right for Korean.
        at_most = (
            len((instructions + ask.text + json.dumps(ask.schema)).encode()) // 3 + ask.max_tokens
        )
        for candidate in candidates:
            seconds = min(self.timeout_seconds, deadline - time.monotonic())
            if not may_go_to(candidate.provider):
                excuse = "NO_TRANSFER_BASIS"
            elif sum(attempt.tokens for attempt in attempts) + at_most > tokens_left:
                excuse = "OVER_BUDGET"
            elif seconds <= 0:
                excuse = "OUT_OF_TIME"
            elif not self.breaker.allows(candidate):
                excuse = "CIRCUIT_OPEN"
            else:
                attempt, output = await self._try(candidate, ask, instructions, seconds)
                attempts.append(attempt)
                if output is not None:
                    break
                continue
            attempts.append(Attempt(**vars(candidate), outcome=excuse))
        note_attempts(ask.task, attempts)
        return attempts, output

    async def _try(
        self, candidate: Candidate, ask: Ask[Output, Result], instructions: str, seconds: float
    ) -> tuple[Attempt, Output | None]:
        began, output, outcome = time.monotonic(), None, "ANSWERED"
        name = f"model {ask.task}"
        with telemetry.span(name, kind=SpanKind.CLIENT, **vars(candidate)) as span:
            try:
                completion = await self.providers.complete(
                    candidate.provider,
                    candidate.model,
                    system=instructions,
                    user=ask.text,
                    schema=ask.schema,
                    max_tokens=ask.max_tokens,
                    timeout_seconds=seconds,
                )
                billed = completion.input_tokens, completion.output_tokens
                output = ask.output.model_validate_json(json.dumps(completion.output))
            except ModelFailure as failure:
                outcome, billed = failure.kind, (failure.input_tokens, failure.output_tokens)
            except ValidationError:
                outcome = FailureKind.MALFORMED
            span.set_attribute("outcome", str(outcome))
        if outcome not in _OUTAGES:
            self.breaker.succeeded(candidate)
        elif outcome != FailureKind.TIMEOUT or seconds == self.timeout_seconds:  # Not cut short.
            self.breaker.failed(candidate)

        sent, received = (min(max(count, 0), _MOST_TOKENS) for count in billed)
        cost = estimate_cost(candidate.provider, candidate.model, sent, received) if sent else None
        attempt = Attempt(
            **vars(candidate),
            outcome=outcome,
            input_tokens=sent,
            output_tokens=received,
            cost_usd=cost,
            latency_ms=round((time.monotonic() - began) * 1000),
        )
        return attempt, output
