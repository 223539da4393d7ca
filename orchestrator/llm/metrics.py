"""Metrics of the attempts that are made to ask a model."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from servicekit.telemetry import metrics

if TYPE_CHECKING:
    from orchestrator.llm.fallback import Attempt

_ATTEMPTS = metrics.counter("coverline.model.attempts", "{attempt}", "Also those passed over.")
_TOKENS = metrics.counter("coverline.model.tokens", "{token}", "Tokens billed.")
_COST = metrics.counter("coverline.model.cost.usd", "{USD}", "Estimated from list prices.")
_ANSWERS = metrics.duration("coverline.model.answer.duration", "Calls that a model answered.")

_MOST_MODELS = 50
_named: set[str] = set()


def note_attempts(task: str, attempts: Iterable["Attempt"]) -> None:
    for each in attempts:
        labels = {"task": str(task), "provider": str(each.provider), "model": _label(each.model)}
        _ATTEMPTS.add(1, labels | {"outcome": str(each.outcome)})
        _TOKENS.add(each.input_tokens, labels | {"direction": "input"})
        _TOKENS.add(each.output_tokens, labels | {"direction": "output"})
        _COST.add(float(each.cost_usd or 0), labels)
        if each.outcome == "ANSWERED":
            _ANSWERS.record(each.latency_ms / 1_000, labels)


def _label(model: str) -> str:
    """A model's name as a metric label. Admins can type any name, so the labels are bounded."""
    if len(_named) < _MOST_MODELS:
        _named.add(model)
    return model if model in _named else "other"
