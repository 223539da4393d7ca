"""The client's end of Multiplex calls."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any, Self

import grpc
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from coverline.common.v1.multiplex_pb2 import MultiplexRequest, MultiplexResponse, StreamOpening
from coverline.common.v1.multiplex_pb2_grpc import MultiplexServiceStub
from servicekit import client
from servicekit.errors import Code, Refusal, unavailable
from servicekit.multiplex import MOST_STREAMS, WINDOW
from servicekit.status import parsed_refusal, serialized

log = logging.getLogger(__name__)

# A client that is still there reconnects and carries on from its last event.
_CALL_SECONDS = 3_600
_BOARDING_SECONDS = 60  # So that each stream has most of that hour, and new replicas get a share.
_CUT_OFF = serialized(unavailable("UNAVAILABLE", "A service did not answer. Try again."))


class Multiplexer:
    """Fills one call after another, and the channel gives each to the next replica."""

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._method = MultiplexServiceStub(channel).Multiplex
        self._calls: list[_Call] = []
        self._has_hung_up = False

    async def open(self, method: Any, request: Message, token: str | None) -> "Stream":
        """`method` is its descriptor. Raises a Refusal unless the caller is let in."""
        opening = StreamOpening(
            method=method.full_name,
            metadata=dict(client.metadata_of(token)),
            request=request.SerializeToString(),
        )
        kind, call = GetMessageClass(method.output_type), self._with_room()
        try:
            return await call.open(opening, kind)
        except Refusal as refusal:
            if refusal.code is not Code.UNAVAILABLE:
                raise
        call.is_retired = True  # Its replica is stopping, full or gone. Another may not be.
        return await self._with_room().open(opening, kind)

    def hang_up(self) -> None:
        """Ends every stream, and opens no more."""
        self._has_hung_up = True
        for call in self._calls:
            call.end()

    def _with_room(self) -> "_Call":
        if self._has_hung_up:
            raise unavailable("STOPPING", "This replica is stopping. Call again.")
        if not (self._calls and self._calls[-1].takes_another()):
            self._calls = [call for call in self._calls if call.streams] + [_Call(self._method)]
        return self._calls[-1]


@dataclass(slots=True)
class Stream:
    """A method's responses. Reading raises a Refusal if it ends badly. It must be closed."""

    _call: "_Call"
    _number: int
    _kind: type[Message]
    _inbox: list[MultiplexResponse] = field(default_factory=list)  # A window at most.
    _arrived: asyncio.Event = field(default_factory=asyncio.Event)
    _taken: int = 0

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        if not (news := await self.next_news()).HasField("message"):
            raise StopAsyncIteration
        self._taken += 1
        if self._taken % WINDOW == 0:
            self._call.outbox.put_nowait(MultiplexRequest(stream=self._number, more=True))
        return self._kind.FromString(news.message)

    def close(self) -> None:
        self._call.close(self._number)

    def receive(self, news: MultiplexResponse) -> None:
        self._inbox.append(news)
        self._arrived.set()

    async def next_news(self) -> MultiplexResponse:
        """The last is its status, which stays to be read again."""
        while not self._inbox:
            self._arrived.clear()
            await self._arrived.wait()
        if refusal := parsed_refusal(self._inbox[0].status):
            raise refusal
        return self._inbox[0] if self._inbox[0].HasField("status") else self._inbox.pop(0)


class _Call:
    def __init__(self, method: Any) -> None:
        self.is_retired = False
        self.streams: dict[int, Stream] = {}
        self.outbox = asyncio.Queue[MultiplexRequest | None]()
        self._opened, self._began = 0, time.monotonic()
        self._listening = asyncio.create_task(self._listen(method))

    def takes_another(self) -> bool:
        is_young = time.monotonic() - self._began < _BOARDING_SECONDS
        return is_young and self._opened < MOST_STREAMS and not self.is_retired

    async def open(self, opening: StreamOpening, kind: type[Message]) -> Stream:
        number = self._opened = self._opened + 1
        stream = self.streams[number] = Stream(self, number, kind)
        self.outbox.put_nowait(MultiplexRequest(stream=number, open=opening))
        try:
            await stream.next_news()
        except BaseException:
            stream.close()
            raise
        return stream

    def close(self, number: int) -> None:
        del self.streams[number]
        if self.streams:
            self.outbox.put_nowait(MultiplexRequest(stream=number, cancel=True))
        else:
            self.end()

    def end(self) -> None:
        self.is_retired = True
        self._listening.cancel()
        self.outbox.put_nowait(None)
        for stream in self.streams.values():
            stream.receive(MultiplexResponse(status=_CUT_OFF))

    async def _requests(self) -> AsyncIterator[MultiplexRequest]:
        while (request := await self.outbox.get()) is not None:
            yield request

    async def _listen(self, method: Any) -> None:
        responses = client.stream(method, self._requests(), None, deadline=_CALL_SECONDS)
        try:
            async with aclosing(responses):
                async for news in responses:
                    if news.stream in self.streams:
                        self.streams[news.stream].receive(news)
        except Refusal as refusal:
            log.info("shared call ended", extra={"reason": refusal.reason})
        finally:
            self.end()
