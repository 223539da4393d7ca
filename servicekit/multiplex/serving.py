"""The server's end of a Multiplex call."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from google.protobuf.message import Message

from coverline.common.v1.multiplex_pb2 import MultiplexRequest, MultiplexResponse, StreamOpening
from servicekit.errors import Code, Refusal, invalid
from servicekit.multiplex import MOST_STREAMS, WINDOW
from servicekit.shape import parsed
from servicekit.status import serialized


class Outlet(Protocol):
    """Where a stream's responses go."""

    async def admit(self) -> None: ...

    async def write(self, response: Message) -> None: ...


# Runs a streaming method to its end, given its request, its metadata and its caller's address.
Streaming = Callable[[bytes, Mapping[str, str], str, Outlet], Awaitable[None]]


@dataclass(slots=True)
class _Stream:
    number: int
    outbox: asyncio.Queue[MultiplexResponse]
    more: asyncio.Event = field(default_factory=asyncio.Event)
    written: int = 0

    async def admit(self) -> None:
        await self.tell(admitted=True)

    async def write(self, response: Message) -> None:
        await self.tell(message=response.SerializeToString())
        self.written += 1
        if self.written % WINDOW == 0:
            await self.more.wait()
            self.more.clear()

    async def tell(self, **news: Any) -> None:
        await self.outbox.put(MultiplexResponse(stream=self.number, **news))


async def serve(
    methods: Mapping[str, Streaming], requests: AsyncIterator[bytes], context: Any
) -> None:
    # gRPC takes one write at a time, and one that is cancelled would still be under way.
    outbox = asyncio.Queue[MultiplexResponse](MOST_STREAMS)
    streams: dict[int, tuple[_Stream, asyncio.Task[None]]] = {}

    async def speak() -> None:
        while True:
            await context.write(await outbox.get())

    async def run(stream: _Stream, opening: StreamOpening) -> None:
        refusal = None
        try:
            if (method := methods.get(opening.method)) is None:
                raise Refusal(Code.UNIMPLEMENTED, "NO_SUCH_STREAM", "No such streaming method.")
            await method(opening.request, dict(opening.metadata), context.peer(), stream)
        except Refusal as error:
            refusal = error
        await stream.tell(status=serialized(refusal))

    await context.send_initial_metadata(())  # Or a refusal could race the first write to send it.
    speaking = asyncio.create_task(speak())
    try:
        async for sent in requests:
            request = parsed(MultiplexRequest, sent, is_trusted=False)
            number = request.stream
            if request.HasField("open") == (number in streams) or not 0 < number <= MOST_STREAMS:
                raise invalid("stream", f"Must be from 1 to {MOST_STREAMS}, and be opened once.")
            if request.HasField("open"):
                stream = _Stream(number, outbox)
                streams[number] = stream, asyncio.create_task(run(stream, request.open))
            elif request.more:
                streams[number][0].more.set()
            elif request.cancel:
                streams[number][1].cancel()
    finally:
        tasks = [speaking, *(task for _, task in streams.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
