"""What the operator's variables switch on, what a route cannot change, and what a call costs."""

import sys
from decimal import Decimal

import pytest

from orchestrator.llm.providers import (
    DEFAULT_MODELS,
    FailureKind,
    Provider,
    Providers,
    connected,
    estimate_cost,
)
from servicekit.errors import Misconfigured
from tests.harness.model_servers import Answer, ModelServers, model_servers
from tests.llm.providers.asking import TRIP, ask, failure


async def test_plain_aws_variables_and_empty_keys_configure_nothing() -> None:
    environ = {"AWS_ACCESS_KEY_ID": "id", "AWS_REGION": "us-east-1", "OPENAI_API_KEY": ""}
    async with connected(environ) as providers:
        assert providers.configured == frozenset()
        assert (await failure(providers, "bedrock")).kind is FailureKind.NOT_CONFIGURED


async def test_a_local_server_needs_no_key(servers: ModelServers) -> None:
    servers.next("openai", Answer(TRIP))
    async with connected({"OPENAI_BASE_URL": servers.environ["OPENAI_BASE_URL"]}) as providers:
        assert providers.configured == {"openai"}
        assert (await ask(providers, "openai", "Qwen/Qwen3-8B:q4")).output == TRIP


async def test_bedrock_takes_an_api_key(servers: ModelServers) -> None:
    aws = {name: value for name, value in servers.environ.items() if name.startswith("AWS_")}
    servers.next("bedrock", Answer(TRIP))
    async with connected(aws | {"AWS_BEARER_TOKEN_BEDROCK": "token"}) as providers:
        await ask(providers, "bedrock")
    assert servers.requests[0].headers["authorization"] == "Bearer token"


async def test_bedrock_needs_a_region() -> None:
    with pytest.raises(Misconfigured, match="COVERLINE_BEDROCK_REGION"):
        async with connected({"AWS_BEARER_TOKEN_BEDROCK": "token"}):
            pass


async def test_a_missing_extra_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delitem(sys.modules, "orchestrator.llm.providers.adapters.anthropic", False)
    monkeypatch.setitem(sys.modules, "langchain_anthropic", None)
    with pytest.raises(Misconfigured, match=r"coverline\[anthropic\]"):
        async with connected({"ANTHROPIC_API_KEY": "key"}):
            pass


async def test_a_server_that_has_stopped_is_unavailable() -> None:
    async with model_servers() as stopped:
        environ = stopped.environ
    async with connected(environ) as providers:
        kinds = [(await failure(providers, each)).kind for each in providers.configured]
    assert kinds == [FailureKind.UNAVAILABLE] * 4


@pytest.mark.parametrize("provider", ["google", "bedrock"])
@pytest.mark.parametrize("name", ["", "..", "../files", "a/b", "a?b", "a#b", "a%2Fb", "a\n"])
async def test_a_name_cannot_change_the_url(
    providers: Providers, servers: ModelServers, provider: Provider, name: str
) -> None:
    assert (await failure(providers, provider, name)).kind is FailureKind.REJECTED
    assert servers.requests == []


@pytest.mark.parametrize("name", ["gpt-5.2-codex", "deep-research-pro", "unheard-of"])
async def test_a_name_cannot_choose_another_api(
    providers: Providers, servers: ModelServers, provider: Provider, name: str
) -> None:
    servers.next(provider, Answer(TRIP))
    assert (await ask(providers, provider, name)).output == TRIP
    assert servers.requests[0].model == name


def test_every_default_model_is_cheap(provider: Provider) -> None:
    cost = estimate_cost(provider, DEFAULT_MODELS[provider], 1000, 200)
    assert cost is not None
    assert 0 < cost < Decimal("0.005")


def test_input_and_output_have_their_own_prices() -> None:
    assert estimate_cost("anthropic", "claude-haiku-4-5", 1000, 100) == Decimal("0.0015")


def test_an_unknown_model_has_no_price(provider: Provider) -> None:
    assert estimate_cost(provider, "SmolLM2-360M-Instruct", 1000, 100) is None
