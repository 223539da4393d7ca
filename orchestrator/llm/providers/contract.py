"""What goes to a provider, and what can come back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


@dataclass(frozen=True, slots=True)
class Request:
    model: str
    system: str = field(repr=False)
    user: str = field(repr=False)
    schema: dict[str, Any]
    max_tokens: int
    deadline: float  # On the event loop's clock.


@dataclass(frozen=True, slots=True)
class Completion:
    output: dict[str, Any] = field(repr=False)
    input_tokens: int
    output_tokens: int


Ask = Callable[[Request], Awaitable[Completion]]


class FailureKind(StrEnum):
    TIMEOUT = "TIMEOUT"
    RATE_LIMITED = "RATE_LIMITED"
    UNAVAILABLE = "UNAVAILABLE"
    REJECTED = "REJECTED"  # The key, the model's name or the request.
    REFUSED = "REFUSED"  # By the model or by a content filter.
    TRUNCATED = "TRUNCATED"
    MALFORMED = "MALFORMED"
    NOT_CONFIGURED = "NOT_CONFIGURED"


class ModelFailure(Exception):
    """A call that gave no usable answer. It is safe to log: `detail` is never a provider's text."""

    def __init__(
        self, kind: FailureKind, detail: str = "", input_tokens: int = 0, output_tokens: int = 0
    ) -> None:
        super().__init__(f"{kind}: {detail}" if detail else str(kind))
        self.kind = kind
        self.detail = detail
        self.input_tokens = input_tokens
        self.output_tokens = output_tokens
