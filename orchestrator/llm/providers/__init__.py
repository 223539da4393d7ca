"""One way to ask any provider's model for a JSON object. See docs/models.md."""

from orchestrator.llm.providers.catalog import DEFAULT_MODELS, PROVIDERS, Provider, is_model_name
from orchestrator.llm.providers.connection import Providers, connected
from orchestrator.llm.providers.contract import Completion, FailureKind, ModelFailure
from orchestrator.llm.providers.cost import estimate_cost

__all__ = [
    "DEFAULT_MODELS",
    "PROVIDERS",
    "Completion",
    "FailureKind",
    "ModelFailure",
    "Provider",
    "Providers",
    "connected",
    "estimate_cost",
    "is_model_name",
]
