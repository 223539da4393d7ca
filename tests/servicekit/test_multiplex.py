"""Many streams over one call, against real servers whose one stream counts from its cursor."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from types import SimpleNamespace
from uuid import uuid4

import pytest

from cli.stack.ports import free_port
from coverline.common.v1.multiplex_pb2 import MultiplexRequest, StreamOpening
from coverline.common.v1.multiplex_pb2_grpc import MultiplexServiceStub
from coverline.orchestrator.v1 import lifecycle_pb2 as pb
from servicekit import client, server
from servicekit.auth import Caller, Role, staff
from servicekit.errors import Refusal, not_ready
from servicekit.multiplex import MOST_STREAMS, WINDOW, serving
from servicekit.multiplex.calling import Multiplexer
from servicekit.settings import GrpcSettings
from servicekit.status import parsed_refusal

SERVICE = pb.DESCRIPTOR.services_by_name["LifecycleService"]
METHOD = SERVICE.methods_by_name["StreamLifecycleEvents"]
LAST = 1_000


@dataclass
class Counting:
    made: Counter = field(default_factory=Counter)  # By cursor.
    ended: asyncio.Queue = field(default_factory=asyncio.Queue)

    @server.rpc(staff)
    async def ListLifecycleEvents(self, _request, _caller):
        return pb.ListLifecycleEventsResponse()

    @server.rpc(staff)
    async def StreamLifecycleEvents(self, request, _caller):
        after = request.after_sequence
        try:
            if after > LAST:
                raise not_ready("CURSOR_UNKNOWN", "Too far.")
            for sequence in range(after + 1, LAST + 1):
                self.made[after] += 1
                yield pb.LifecycleEvent(sequence=sequence)
        finally:
            self.ended.put_nowait(after)


async def authenticate(token):
    return Caller(uuid4(), Role[token], uuid4())


@asynccontextmanager
async def replica(port, **settings):
    counting = Counting()
    own = GrpcSettings(port=port, gateway_key_digest="00" * 32, **settings)
    async with server.serving(own, authenticate, {SERVICE: counting}):
        yield counting


@pytest.fixture
async def rig():
    port = free_port()
    async with (
        AsyncExitStack() as running,
        client.channel(f"127.0.0.1:{port}") as channel,
    ):
        counting, streams = await running.enter_async_context(replica(port)), Multiplexer(channel)

        @asynccontextmanager
        async def follow(after, token="AGENT"):
            request = pb.StreamLifecycleEventsRequest(after_sequence=after)
            with closing(await streams.open(METHOD, request, token)) as events:
                yield events

        yield SimpleNamespace(
            counting=counting, streams=streams, follow=follow, channel=channel, stop=running.aclose
        )
        streams.hang_up()


async def numbers(events):
    return [event.sequence async for event in events]


async def test_streams_share_calls_and_each_gets_its_own_messages_in_order(rig, monkeypatch):
    calls, serve = [], serving.serve
    monkeypatch.setattr(serving, "serve", lambda *given: calls.append(given) or serve(*given))
    cursors = range(LAST - MOST_STREAMS - 1, LAST)

    async with AsyncExitStack() as held:
        opened = [await held.enter_async_context(rig.follow(after)) for after in cursors]
        heard = await asyncio.gather(*map(numbers, opened))

    assert heard == [list(range(after + 1, LAST + 1)) for after in cursors]
    assert len(calls) == 2


async def test_an_old_call_takes_no_new_stream(rig, monkeypatch):
    monkeypatch.setattr("servicekit.multiplex.calling._BOARDING_SECONDS", 0)
    async with rig.follow(0), rig.follow(1):
        assert [len(call.streams) for call in rig.streams._calls] == [1, 1]


async def test_a_stream_that_is_not_read_waits_and_holds_up_no_other(rig):
    async with rig.follow(0) as slow, rig.follow(1) as quick:
        assert len(await numbers(quick)) == LAST - 1
        assert rig.counting.made[0] == WINDOW
        assert len(await numbers(slow)) == LAST


async def test_a_stream_is_refused_or_left_alone_and_the_others_go_on(rig):
    async with rig.follow(0) as kept:
        for token, reason in (None, "TOKEN_REQUIRED"), ("CUSTOMER", "NOT_ALLOWED"):
            with pytest.raises(Refusal) as refused:
                async with rig.follow(1, token):
                    pass
            assert refused.value.reason == reason
        async with rig.follow(2):
            pass
        assert await asyncio.wait_for(rig.counting.ended.get(), 30) == 2
        async with rig.follow(LAST + 1) as events:
            with pytest.raises(Refusal, match="Too far"):
                await anext(events)

        assert len(await numbers(kept)) == LAST


async def test_a_replica_that_stops_ends_its_streams(rig):
    async with rig.follow(0) as events:
        await rig.stop()
        with pytest.raises(Refusal) as refused:
            await numbers(events)
    assert refused.value.reason == "STOPPING"


async def test_a_call_that_was_lost_unnoticed_is_replaced(rig):
    async with rig.follow(0):
        [call] = rig.streams._calls
        call.outbox.put_nowait(None)  # The server will end it before it reads the next opening.
        async with rig.follow(LAST - 1) as events:
            assert await numbers(events) == [LAST]


async def test_hanging_up_ends_every_stream_and_refuses_new_ones(rig):
    async with rig.follow(0) as events:
        rig.streams.hang_up()
        with pytest.raises(Refusal):
            await numbers(events)
    with pytest.raises(Refusal, match="stopping"):
        async with rig.follow(0):
            pass


async def test_only_a_streaming_method_can_be_opened(rig):
    call = MultiplexServiceStub(rig.channel).Multiplex()
    unary = StreamOpening(method=f"{SERVICE.full_name}.ListLifecycleEvents")
    await call.write(MultiplexRequest(stream=1, open=unary))
    assert parsed_refusal((await call.read()).status).reason == "NO_SUCH_STREAM"
    call.cancel()


@pytest.mark.parametrize(
    "requests",
    [
        [MultiplexRequest(stream=MOST_STREAMS + 1, open={})],
        [MultiplexRequest(stream=1, open={})] * 2,
        [MultiplexRequest(stream=1, more=True)],
    ],
)
async def test_a_caller_that_misnumbers_its_streams_is_refused(rig, requests):
    method = MultiplexServiceStub(rig.channel).Multiplex
    with pytest.raises(Refusal) as refused:
        async for _ in client.stream(method, iter(requests), None, deadline=30):
            pass
    assert [violation.field for violation in refused.value.violations] == ["stream"]
