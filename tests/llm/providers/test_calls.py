"""Each provider's real SDK, against a stand-in that speaks its wire format."""

import asyncio
import gzip
import logging
from typing import Any

import pytest
from langchain_core.runnables import RunnableLambda

from orchestrator.llm.providers import DEFAULT_MODELS, Completion, FailureKind, Provider, Providers
from tests.harness import model_servers as then
from tests.harness.model_servers import INPUT_TOKENS, OUTPUT_TOKENS, ModelServers
from tests.llm.providers.asking import SCHEMA, SYSTEM, TRIP, USER, ask, failure

ANSWERED = Completion(TRIP, INPUT_TOKENS, OUTPUT_TOKENS)
UNBILLED = {
    "400": (then.Status(400), FailureKind.REJECTED),
    "401": (then.Status(401), FailureKind.REJECTED),
    "404": (then.Status(404), FailureKind.REJECTED),
    "408": (then.Status(408), FailureKind.TIMEOUT),
    "429": (then.Status(429), FailureKind.RATE_LIMITED),
    "500": (then.Status(500), FailureKind.UNAVAILABLE),
    "529": (then.Status(529), FailureKind.UNAVAILABLE),
    "proxy's page": (then.Body(b"<h1>Bad gateway</h1>", 502), FailureKind.UNAVAILABLE),
    "redirect": (then.Body({}, 307, {"Location": "/elsewhere"}), FailureKind.REJECTED),
    "malformed": (then.MALFORMED_BODY, FailureKind.MALFORMED),
    "empty": (then.Body({}), FailureKind.MALFORMED),
    "enormous": (then.ENORMOUS_BODY, FailureKind.MALFORMED),
    "enormous answer": (then.Answer({"text": "x" * 2_000_000}), FailureKind.MALFORMED),
    "nested": (then.NESTED_BODY, FailureKind.MALFORMED),
    "compressed": (
        then.Body(gzip.compress(b"{}"), headers={"Content-Encoding": "gzip"}),
        FailureKind.MALFORMED,
    ),
}
BILLED = {
    "refusal": (then.Refuse(), FailureKind.REFUSED),
    "cut off": (then.Truncate(), FailureKind.TRUNCATED),
    "cut off but valid": (then.Truncate("{}"), FailureKind.TRUNCATED),
    "prose": (then.Text("Osaka is lovely."), FailureKind.MALFORMED),
    "unfinished": (then.Text('{"days": 1'), FailureKind.MALFORMED),
    "list": (then.Text("[{}]"), FailureKind.MALFORMED),
    "NaN": (then.Text('{"days": NaN}'), FailureKind.MALFORMED),
    "surrogate": (then.Text(r'{"text": "\ud800"}'), FailureKind.MALFORMED),
    "deep": (then.Text('{"a":' * 500 + "1" + "}" * 500), FailureKind.MALFORMED),
}


async def test_an_answer_comes_back_with_its_tokens(
    providers: Providers, servers: ModelServers, provider: Provider
) -> None:
    servers.next(provider, then.Answer(TRIP, delay_seconds=0.01))
    assert await ask(providers, provider) == ANSWERED
    [sent] = servers.requests
    assert (sent.provider, sent.model) == (provider, DEFAULT_MODELS[provider])
    assert (sent.system, sent.user, sent.schema, sent.max_tokens) == (SYSTEM, USER, SCHEMA, 200)
    assert f"{provider}-key" in " ".join(sent.headers.values())


@pytest.mark.parametrize("case", UNBILLED | BILLED)
async def test_a_failure_is_named_after_one_request_and_quotes_nothing(
    providers: Providers,
    servers: ModelServers,
    provider: Provider,
    case: str,
    caplog: pytest.LogCaptureFixture,
) -> None:
    caplog.set_level(logging.DEBUG)
    behaviour, kind = (UNBILLED | BILLED)[case]
    servers.always(provider, behaviour)
    failed = await failure(providers, provider)
    billed = (INPUT_TOKENS, OUTPUT_TOKENS) if case in BILLED else (0, 0)
    assert (failed.kind, failed.input_tokens, failed.output_tokens) == (kind, *billed)
    assert len(servers.requests) == 1
    assert failed.__cause__ is failed.__context__ is None
    assert not any(word in f"{failed!r} {caplog.text}" for word in ("grandmother", "lovely"))


@pytest.mark.parametrize("stall", [then.Hang(), then.Drip()], ids=["hang", "drip"])
async def test_a_stalled_call_times_out_and_the_next_one_works(
    providers: Providers, servers: ModelServers, provider: Provider, stall: then.Behaviour
) -> None:
    servers.always(provider, stall)
    assert (await failure(providers, provider, seconds=0.15)).kind is FailureKind.TIMEOUT
    servers.always(provider, then.Answer(TRIP))
    assert await ask(providers, provider) == ANSWERED


async def test_two_hundred_calls_wait_together_and_leave_the_default_threads_free(
    providers: Providers, servers: ModelServers, provider: Provider
) -> None:
    everyone = asyncio.Barrier(200)

    async def once_all_have_arrived(_: then.Received) -> dict[str, Any]:
        await everyone.wait()
        return await asyncio.to_thread(dict, TRIP)

    servers.always(provider, then.Answer(once_all_have_arrived))
    calls = [ask(providers, provider) for _ in range(everyone.parties)]
    assert await asyncio.gather(*calls) == [ANSWERED] * everyone.parties


async def test_a_calling_graph_sees_nothing_of_the_call(
    providers: Providers, servers: ModelServers, provider: Provider
) -> None:
    async def node(_: None) -> Completion:
        return await ask(providers, provider)

    servers.always(provider, then.Answer(TRIP))
    events = [event["event"] async for event in RunnableLambda(node).astream_events(None)]
    assert events == ["on_chain_start", "on_chain_stream", "on_chain_end"]


@pytest.mark.parametrize(
    ("provider", "body"),
    [
        ("openai", then.Body({"error": {"code": "content_filter"}}, 400)),
        ("openai", then.Body({"choices": [{"message": {}, "finish_reason": "content_filter"}]})),
        ("google", then.Body({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}})),
        ("google", then.Body({"candidates": [{"finishReason": "MODEL_ARMOR"}]})),
    ],
)
async def test_a_filter_is_a_refusal(
    providers: Providers, servers: ModelServers, provider: Provider, body: then.Body
) -> None:
    servers.next(provider, body)
    assert (await failure(providers, provider)).kind is FailureKind.REFUSED


@pytest.mark.parametrize("count", [-5, 10**12])
async def test_an_impossible_token_count_is_not_believed(
    providers: Providers, servers: ModelServers, count: int
) -> None:
    choice = {"message": {"role": "assistant", "content": "{}"}, "finish_reason": "stop"}
    usage = {"prompt_tokens": count, "completion_tokens": 1}
    servers.next("openai", then.Body({"choices": [choice], "usage": usage}))
    failed = await failure(providers, "openai")
    assert (failed.kind, failed.input_tokens) == (FailureKind.MALFORMED, 0)


async def test_a_bedrock_model_without_json_output_is_made_to_call_a_tool(
    providers: Providers, servers: ModelServers
) -> None:
    servers.next("bedrock", then.Answer(TRIP))
    assert await ask(providers, "bedrock", "us.amazon.nova-micro-v1:0") == ANSWERED
    [sent] = servers.requests
    assert sent.body["toolConfig"]["toolChoice"] == {"tool": {"name": "Trip"}}
    assert sent.schema["properties"] == SCHEMA["properties"]
