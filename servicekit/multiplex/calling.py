"""The client's end of Multiplex calls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from itertools import count
from typing import Any

import grpc
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from coverline.common.v1.multiplex_pb2 import MultiplexRequest, MultiplexResponse, StreamOpening
from coverline.common.v1.multiplex_pb2_grpc import MultiplexServiceStub
from servicekit import client
from servicekit.errors import Code, Refusal, unavailable
from servicekit.multiplex import MOST_STREAMS, WINDOW
from servicekit.status import parsed_refusal, serialized

# A client that is still there reconnects and carries on from its last event.
_CALL_SECONDS = 3_600
_CUT_OFF = serialized(unavailable("UNAVAILABLE", "A service did not answer. Try again."))

Inbox = asyncio.Queue[MultiplexResponse]


class Multiplexer:
    """Fills one call after another, and the channel gives each to the next replica."""

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._method = MultiplexServiceStub(channel).Multiplex
        self._calls: list[_Call] = []
        self._has_hung_up = False

    @asynccontextmanager
    async def stream(
        self, method: Any, request: Message, token: str | None
    ) -> AsyncIterator[AsyncIterator[Any]]:
        """`method` is its descriptor. Entering and reading raise a Refusal, and leaving cancels."""
        opening = StreamOpening(
            method=method.full_name,
            metadata=dict(client.metadata_of(token)),
            request=request.SerializeToString(),
        )
        kind = GetMessageClass(method.output_type)
        async with AsyncExitStack() as held:
            call = self._with_room()
            try:
                responses = await held.enter_async_context(call.stream(opening, kind))
            except Refusal as refusal:
                if refusal.code is not Code.UNAVAILABLE:
                    raise
                call.has_room = False  # Its replica is stopping, full or gone. Another may not be.
                responses = await held.enter_async_context(self._with_room().stream(opening, kind))
            yield responses

    def hang_up(self) -> None:
        """Ends every stream, and opens no more."""
        self._has_hung_up = True
        for call in self._calls:
            call.end()

    def _with_room(self) -> "_Call":
        if self._has_hung_up:
            raise unavailable("STOPPING", "This replica is stopping. Call again.")
        if not (self._calls and self._calls[-1].has_room):
            self._calls = [call for call in self._calls if call.inboxes] + [_Call(self._method)]
        return self._calls[-1]


class _Call:
    def __init__(self, method: Any) -> None:
        self.has_room = True
        self.inboxes: dict[int, Inbox] = {}
        self._numbers = count(1)
        self._outbox = asyncio.Queue[MultiplexRequest | None]()
        self._listening = asyncio.create_task(self._listen(method))

    @asynccontextmanager
    async def stream(
        self, opening: StreamOpening, kind: type[Message]
    ) -> AsyncIterator[AsyncIterator[Message]]:
        number = next(self._numbers)
        self.has_room = number < MOST_STREAMS
        inbox = self.inboxes[number] = Inbox()
        self._outbox.put_nowait(MultiplexRequest(stream=number, open=opening))
        try:
            await _next_in(inbox)
            yield self._responses(number, inbox, kind)
        finally:
            del self.inboxes[number]
            if self.inboxes:
                self._outbox.put_nowait(MultiplexRequest(stream=number, cancel=True))
            else:
                self.end()

    def end(self) -> None:
        self.has_room = False
        self._listening.cancel()
        self._outbox.put_nowait(None)
        for inbox in self.inboxes.values():
            inbox.put_nowait(MultiplexResponse(status=_CUT_OFF))

    async def _responses(
        self, number: int, inbox: Inbox, kind: type[Message]
    ) -> AsyncIterator[Message]:
        taken = 0
        while (news := await _next_in(inbox)).HasField("message"):
            taken += 1
            if taken % WINDOW == 0:
                self._outbox.put_nowait(MultiplexRequest(stream=number, more=True))
            yield kind.FromString(news.message)

    async def _requests(self) -> AsyncIterator[MultiplexRequest]:
        while (request := await self._outbox.get()) is not None:
            yield request

    async def _listen(self, method: Any) -> None:
        responses = client.stream(method, self._requests(), None, deadline=_CALL_SECONDS)
        try:
            with suppress(Refusal):
                async with aclosing(responses):
                    async for news in responses:
                        if news.stream in self.inboxes:
                            self.inboxes[news.stream].put_nowait(news)
        finally:
            self.end()


async def _next_in(inbox: Inbox) -> MultiplexResponse:
    news = await inbox.get()
    if refusal := parsed_refusal(news.status):
        raise refusal
    return news
