"""A response of server-sent events that costs little while nothing happens.

FastAPI's own keeps four tasks and the whole of its request's stack, about 60 kB. This one is sent
by the door, once all of that has unwound.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from fastapi import Response
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

Item = TypeVar("Item")

_PUT_OFF = "coverline.event_stream"
_PING_SECONDS = 25  # Some proxies give up on a response that is quiet for 30 s.


def event(data: BaseModel | int | str, name: str | None = None, number: int | None = None) -> bytes:
    text = data.model_dump_json() if isinstance(data, BaseModel) else str(data)
    return format_sse_event(data_str=text, event=name, id=None if number is None else str(number))


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(
        self,
        opening: AbstractAsyncContextManager[AsyncIterator[Item]],
        tell: Callable[[Item], bytes],
    ) -> None:
        """Entering `opening` may refuse, and is done while a status can still be sent."""
        self._opening: AbstractAsyncContextManager[AsyncIterator[Any]] = opening
        self._tell: Callable[[Any], bytes] = tell
        self.status_code, self.background = 200, None
        self.init_headers({"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, _receive: Receive, _send: Send) -> None:
        scope[_PUT_OFF] = self

    @staticmethod
    async def send_if_put_off(scope: Scope, receive: Receive, send: Send) -> None:
        if response := scope.pop(_PUT_OFF, None):
            for name in [name for name in scope if name.startswith("fastapi")]:
                del scope[name]  # What its dependencies needed, which is now 4 kB of nothing.
            await response._send(receive, send)

    async def _send(self, receive: Receive, send: Send) -> None:
        async with self._opening as items:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            tasks = [*map(asyncio.create_task, (self._pour(items, send), _ping(receive, send)))]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            await asyncio.gather(*done)
        await send({"type": "http.response.body"})

    async def _pour(self, items: AsyncIterator[Any], send: Send) -> None:
        async for item in items:
            await _write(send, self._tell(item))


async def _ping(receive: Receive, send: Send) -> None:
    """Until the client leaves."""
    while True:
        try:
            async with asyncio.timeout(_PING_SECONDS):
                if (await receive())["type"] == "http.disconnect":
                    return
        except TimeoutError:
            await _write(send, KEEPALIVE_COMMENT)


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})
