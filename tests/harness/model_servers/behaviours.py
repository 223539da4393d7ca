"""What a stand-in records, and what a test can tell it to do."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from orchestrator.llm.providers import Provider

Json = dict[str, Any]

# What every reply from a model is billed.
INPUT_TOKENS = 120
OUTPUT_TOKENS = 30


@dataclass(frozen=True, slots=True)
class Received:
    provider: Provider
    model: str
    system: str
    user: str
    schema: Json
    max_tokens: int
    headers: Mapping[str, str]
    body: Json


@dataclass(frozen=True, slots=True)
class Answer:
    """This object, or what a function (plain or async) makes of the request."""

    output: Json | Callable[[Received], Json | Awaitable[Json]]
    delay_seconds: float = 0


@dataclass(frozen=True, slots=True)
class Text:
    """A well-formed reply in which the model wrote exactly this."""

    text: str


@dataclass(frozen=True, slots=True)
class Refuse:
    """The model, or a filter, declines to answer."""


@dataclass(frozen=True, slots=True)
class Truncate:
    """The model runs out of tokens after this much."""

    text: str = '{"text": "Your cover inclu'


@dataclass(frozen=True, slots=True)
class Status:
    """The provider's own error document. As real ones can, it quotes the prompt."""

    code: int


@dataclass(frozen=True, slots=True)
class Hang:
    """Nothing, until the caller hangs up."""


@dataclass(frozen=True, slots=True)
class Drip:
    """A body that keeps coming and never ends, which defeats a timeout per read."""


@dataclass(frozen=True, slots=True)
class Body:
    """Exactly this response, whatever the provider's format."""

    content: bytes | Json = field(repr=False)
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)


Behaviour = Answer | Text | Refuse | Truncate | Status | Hang | Drip | Body

MALFORMED_BODY = Body(b'{"id": "<html>Bad gateway')
ENORMOUS_BODY = Body(b'{"padding": "' + b"x" * 8_000_000 + b'"}')
NESTED_BODY = Body(b'{"a":' * 50_000 + b"1" + b"}" * 50_000)
